#include "base/yaml.hpp"

#include <algorithm>
#include <set>

#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/yaml.h>

#include "base/scan.hpp"
#include "base/spelling.hpp"
#include "base/text.hpp"

namespace tapwright {
namespace {

/// Aliases let a small file stand for a vast or endless one.
constexpr std::size_t most_bytes = std::size_t{256} << 20;
/// Beside its texts, so that there can be half a million.
constexpr std::size_t cost_of_node = 512;
constexpr int deepest = 64;
constexpr const char* too_deep = "the file is too deeply nested";

class Reader {
 public:
  Reader(const std::string& text, std::string source) : lines_(split(text, '\n')), source_(std::move(source)) {}

  Result<YamlNode> convert(const YAML::Node& node, const YAML::Node& placed_by, int depth = 0) {
    YamlNode converted{.place = place_of(placed_by.Mark())};
    spent_ += cost_of_node + node.Scalar().size() + placed_by.Scalar().size();
    if (spent_ > most_bytes) return converted.fault("the file is too large, with its aliases written out");
    if (depth > deepest) return converted.fault(too_deep);
    if (const char* trap = trap_in(node, placed_by)) return converted.fault(trap);
    if (node.IsScalar()) {
      converted.shape = YamlNode::Shape::text;
      converted.text = node.Scalar();
    }
    if (!node.IsSequence() && !node.IsMap()) return converted;
    converted.shape = node.IsMap() ? YamlNode::Shape::map : YamlNode::Shape::list;
    std::set<std::string> keys;
    for (const auto& entry : node) {
      TW_LET(child, node.IsMap() ? convert(entry.second, entry.first, depth + 1) : convert(entry, entry, depth + 1));
      if (node.IsMap()) child.key = trim(entry.first.Scalar());
      if (node.IsMap() && !keys.insert(child.key).second) {
        return child.fault(std::format("{} is given twice", in_quotes(child.key)));
      }
      converted.children.push_back(std::move(child));
    }
    return converted;
  }

  std::unexpected<Error> explain(const YAML::Exception& failure) const {
    if (dynamic_cast<const YAML::DeepRecursion*>(&failure) != nullptr) {
      YAML::Mark mark = failure.mark;
      // It is past the end if the brackets are never closed.
      while (mark.line > 0 && line_at(mark.line).empty()) --mark.line;
      return error(ErrorKind::input, "{}: {}", place_of(mark), too_deep);
    }
    if (failure.msg == YAML::ErrorMsg::EOF_IN_SCALAR) {
      const auto is_open = [](const std::string& line) { return std::ranges::count(line, '"') % 2 == 1; };
      auto line = std::ranges::find_if(lines_, is_open);
      if (line == lines_.end())
        line = std::ranges::find_if(lines_, [](const std::string& one) { return one.contains(" '"); });
      return error(ErrorKind::input, "{}:{}: a quotation mark is never closed", source_, line - lines_.begin() + 1);
    }
    // The parser trips on the line after one that it has taken for plain text.
    for (const int line : {failure.mark.line - 1, failure.mark.line}) {
      if (const char* slip = slip_in(line_at(line)))
        return error(ErrorKind::input, "{}:{}: {}", source_, line + 1, slip);
    }
    return error(ErrorKind::input, "{}: this is not valid YAML: {}", place_of(failure.mark), failure.msg);
  }

  std::string place_of(const YAML::Mark& mark) const {
    return std::format("{}:{}", source_, std::max(1, mark.line + 1));
  }

 private:
  std::string_view line_at(int index) const {
    return index >= 0 && index < std::ssize(lines_) ? std::string_view(lines_[static_cast<std::size_t>(index)]) : "";
  }

  /// Valid YAML that does not mean what its writer thinks. Null if it is none.
  const char* trap_in(const YAML::Node& node, const YAML::Node& placed_by) const {
    if (node.Tag().size() > 1 && node.Tag().starts_with('!')) return "a value that starts with ! needs quotation marks";
    if (!node.IsScalar() || node.Tag() != "?") return nullptr;
    const std::string& text = node.Scalar();
    if (text.starts_with("“") && text.ends_with("”") && text.rfind("“") == 0)
      return "curly quotation marks would be part of the value; use straight ones";
    const bool is_run_together = node.Mark().line > placed_by.Mark().line && !line_at(node.Mark().line).contains(text);
    return is_run_together ? "the lines below would be joined into one; put a | after the colon, or a dash before each"
                           : nullptr;
  }

  static const char* slip_in(std::string_view line) {
    if (line.substr(0, line.find_first_not_of(" \t")).contains('\t')) return "indent with spaces, not tabs";
    const std::string text = trim(line);
    const bool has_no_key =
        !text.contains(": ") && !text.ends_with(':') && !text.starts_with('-') && !text.starts_with('#');
    if (has_no_key && (text.contains(':') || text.contains("：")) && !text.contains('"'))
      return "a name needs a plain colon and a space after it";
    const bool goes_on = (text.starts_with("- \"") || text.contains(": \"")) && !text.ends_with('"') &&
                         text.find_first_of("#{[") == std::string::npos;
    return goes_on ? "a value that starts with a quotation mark must end with it; put single ones around the whole"
                   : nullptr;
  }

  std::vector<std::string> lines_;
  std::string source_;
  std::size_t spent_ = 0;
};

}  // namespace

Result<YamlNode> parse_yaml(const std::string& text, const std::string& source) {
  Reader reader(text, source);
  try {
    // yaml-cpp overlooks an open quotation mark if the file ends with a line break.
    std::vector<YAML::Node> documents = YAML::LoadAll(text + (text.ends_with('\n') ? "#" : "\n#"));
    std::erase_if(documents, [](const YAML::Node& document) { return document.IsNull(); });
    if (documents.size() > 1)
      return error(ErrorKind::input, "{}: a second document starts here", reader.place_of(documents[1].Mark()));
    const YAML::Node root = documents.empty() ? YAML::Node() : documents.front();
    return reader.convert(root, root);
  } catch (const YAML::Exception& failure) {
    return reader.explain(failure);
  }
}

std::unexpected<Error> YamlNode::fault(std::string_view message) const {
  return error(ErrorKind::input, "{}: {}", place, message);
}

std::unexpected<Error> YamlNode::fault_among(const std::vector<std::string>& choices) const {
  return fault(std::format("{} needs one of {}{}", in_quotes(key), join(choices, ", "), suggestion_for(text, choices)));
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
    const std::vector<std::string> all(known_keys.begin(), known_keys.end());
    const std::string suggestion = suggestion_for(child.key, all);
    return child.fault(std::format("{} is not known here{}", in_quotes(child.key),
                                   suggestion.empty() ? "; use one of " + join(all, ", ") : suggestion));
  }
  return children;
}

}  // namespace tapwright
