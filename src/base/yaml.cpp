#include "base/yaml.hpp"

#include <algorithm>
#include <set>

#include <yaml-cpp/yaml.h>

#include "base/scan.hpp"
#include "base/text.hpp"

namespace tapwright {
namespace {

/// Aliases let a small file stand for a vast or endless one.
constexpr std::size_t most_bytes = std::size_t{256} << 20;
/// Beside its texts, so that there can be half a million.
constexpr std::size_t cost_of_node = 512;
constexpr int deepest = 64;

Result<YamlNode> convert(const YAML::Node& node, const YAML::Node& placed_by, const std::string& source, int depth,
                         std::size_t& spent) {
  YamlNode converted{.place = std::format("{}:{}", source, std::max(1, placed_by.Mark().line + 1))};
  spent += cost_of_node + node.Scalar().size() + placed_by.Scalar().size();
  if (spent > most_bytes || depth > deepest) return converted.fault("the file is too large or too deeply nested");
  if (node.IsScalar()) {
    converted.shape = YamlNode::Shape::text;
    converted.text = node.Scalar();
  }
  if (!node.IsSequence() && !node.IsMap()) return converted;
  converted.shape = node.IsMap() ? YamlNode::Shape::map : YamlNode::Shape::list;
  std::set<std::string> keys;
  for (const auto& entry : node) {
    TW_LET(child, node.IsMap() ? convert(entry.second, entry.first, source, depth + 1, spent)
                               : convert(entry, entry, source, depth + 1, spent));
    if (node.IsMap()) child.key = trim(entry.first.Scalar());
    if (node.IsMap() && !keys.insert(child.key).second) {
      return child.fault(std::format("{} is given twice", in_quotes(child.key)));
    }
    converted.children.push_back(std::move(child));
  }
  return converted;
}

}  // namespace

Result<YamlNode> parse_yaml(const std::string& text, const std::string& source) {
  try {
    std::vector<YAML::Node> documents = YAML::LoadAll(text);
    std::erase_if(documents, [](const YAML::Node& document) { return document.IsNull(); });
    if (documents.size() > 1) {
      return error(ErrorKind::input, "{}:{}: a second document starts here", source, documents[1].Mark().line + 1);
    }
    const YAML::Node root = documents.empty() ? YAML::Node() : documents.front();
    std::size_t spent = 0;
    return convert(root, root, source, 0, spent);
  } catch (const YAML::Exception& failure) {
    const char* hint = text.contains('\t') ? " (indent with spaces, not tabs)" : "";
    return error(ErrorKind::input, "{}:{}: this is not valid YAML: {}{}", source, failure.mark.line + 1, failure.msg,
                 hint);
  }
}

std::unexpected<Error> YamlNode::fault(std::string_view message) const {
  return error(ErrorKind::input, "{}: {}", place, message);
}

std::unexpected<Error> YamlNode::fault_among(const std::vector<std::string>& choices) const {
  return fault(std::format("{} needs one of {}", in_quotes(key), join(choices, ", ")));
}

Result<std::string> YamlNode::as_text() const {
  if (shape != Shape::text) return fault(std::format("{} needs a single value", in_quotes(key)));
  return text;
}

Result<std::vector<std::string>> YamlNode::as_list() const {
  if (shape == Shape::text) return std::vector{text};
  std::vector<std::string> texts;
  for (const YamlNode& child : children) {
    if (shape == Shape::map || child.shape != Shape::text) {
      return child.fault(std::format("{} needs a list of texts", in_quotes(key)));
    }
    texts.push_back(child.text);
  }
  return texts;
}

Result<bool> YamlNode::as_flag() const {
  const std::string folded = fold(text);
  if (folded == "true" || folded == "yes" || folded == "on" || folded == "1") return true;
  if (folded == "false" || folded == "no" || folded == "off" || folded == "0") return false;
  return fault(std::format("{} needs true or false", in_quotes(key)));
}

Status YamlNode::read_map(std::map<std::string, std::string>& into) const {
  TW_LET(all, entries());
  for (const YamlNode& one : all) {
    TW_LET(value, one.as_text());
    into[one.key] = value;
  }
  return {};
}

Result<int> YamlNode::as_count(int most) const {
  const int count = to_integer(fold(text)).value_or(-1);
  if (count < 0 || count > most)
    return fault(std::format("{} needs a whole number from 0 to {}", in_quotes(key), most));
  return count;
}

Result<std::vector<YamlNode>> YamlNode::entries(const std::vector<std::string_view>& known_keys) const {
  if (shape != Shape::map && shape != Shape::nothing) {
    return fault("expected lines of the form `name: value`, with a space after the colon");
  }
  for (const YamlNode& child : children) {
    if (known_keys.empty() || std::ranges::contains(known_keys, child.key)) continue;
    const auto distance = [&](std::string_view known) {
      return edit_distance(to_code_points(fold(child.key)), to_code_points(known));
    };
    const std::string_view nearest = *std::ranges::min_element(known_keys, {}, distance);
    const std::vector<std::string> all(known_keys.begin(), known_keys.end());
    return child.fault(std::format(
        "{} is not known here; {}", in_quotes(child.key),
        distance(nearest) <= 2 ? std::format("did you mean {}?", nearest) : "use one of " + join(all, ", ")));
  }
  return children;
}

}  // namespace tapwright
