#include "jobs/audit/knowledge.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "resources/audit_knowledge.hpp"

namespace tapwright::audit {
namespace {

Result<Function> read_function(const YamlNode& node) {
  Function function{.name = node.key};
  TW_LET(entries, node.entries({"effect", "words", "icons", "about"}));
  for (YamlNode& entry : entries) {
    TW_LET(texts, entry.as_list());
    if (entry.key == "effect") TW_TRY(entry.read_name(function.effect));
    if (entry.key == "icons") function.icons = texts;
    if (entry.key == "about") function.about = texts;
    if (entry.key != "words") continue;
    entry = {.shape = YamlNode::Shape::text, .text = std::format("^(?:{})$", join(texts, "|")), .place = entry.place};
    TW_TRY(add_patterns(entry, function.words));
  }
  return function;
}

Status add(const std::string& text, const std::string& source, Knowledge& into) {
  const std::map<std::string_view, std::vector<Regex>*> lists{{"vague", &into.vague},
                                                              {"detours", &into.detours},
                                                              {"errors", &into.errors},
                                                              {"showing_errors", &into.showing_errors},
                                                              {"leaks", &into.leaks},
                                                              {"totals", &into.totals},
                                                              {"responds", &into.responds},
                                                              {"values", &into.values},
                                                              {"dragged", &into.dragged},
                                                              {"tallies", &into.tallies},
                                                              {"as_expected", &into.as_expected}};
  std::vector<std::string_view> keys{"functions", "hazards"};
  for (const auto& [key, list] : lists) keys.push_back(key);
  TW_LET(document, parse_yaml(text, source));
  TW_LET(sections, document.entries(keys));
  std::vector<Function> functions;
  for (const YamlNode& section : sections) {
    if (section.key != "functions") {
      TW_TRY(section.key == "hazards" ? into.safety.add(section) : add_patterns(section, *lists.at(section.key)));
      continue;
    }
    TW_LET(entries, section.entries());
    for (const YamlNode& entry : entries) {
      TW_LET(function, read_function(entry));
      functions.push_back(std::move(function));
    }
  }
  into.functions.insert_range(into.functions.begin(), functions);
  return {};
}

}  // namespace

Result<Knowledge> Knowledge::load(std::span<const Path> extra_files) {
  TW_LET(safety, Safety::built_in());
  Knowledge knowledge{.safety = std::move(safety)};
  TW_TRY(add(std::string(resources::audit_knowledge), "the built-in knowledge", knowledge));
  for (const Path& file : extra_files) {
    TW_LET(text, read_text_file(file, 4 * megabyte));
    TW_TRY(add(text, file.string(), knowledge));
  }
  return knowledge;
}

const Knowledge& Knowledge::built_in() {
  static const Knowledge knowledge = load().value();
  return knowledge;
}

const Function* Knowledge::function_called(const std::string& label) const {
  // A count, an arrow or a word for the kind of control is no part of what it does.
  static const Regex trimmings =
      Regex::compile(R"((?<=\p{L})\W*(?:\d[\d/ +]*)?\W*$|(?<=\p{L}) (?:button|icon)$|按钮$|^[^\w+]+(?=\p{L}))").value();
  const std::string words = trimmings.replace(simplified(fold(label)));
  const auto found =
      std::ranges::find_if(functions, [&](const Function& one) { return matches_any(one.words, words); });
  return found != functions.end() ? &*found : nullptr;
}

}  // namespace tapwright::audit
