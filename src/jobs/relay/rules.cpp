#include "jobs/relay/rules.hpp"

#include <algorithm>
#include <set>

#include "base/encoding.hpp"
#include "base/scan.hpp"
#include "base/text.hpp"
#include "base/yaml.hpp"
#include "language/list_marker.hpp"
#include "resources/relay_wording.hpp"

namespace tapwright::relay {
namespace {

using Sources = std::map<Path, std::string>;
constexpr std::size_t most_files = 100;

/// By name, each as a pattern.
using WordLists = std::map<std::string, std::string>;

/// As whole words, which may be inflected.
std::string pattern_of_words(const std::string& words) {
  const std::u32string characters = to_code_points(words);
  if (characters.empty()) return "";
  const std::string literal = replace_all(replace_all(Regex::literal(words), "-", " "), " ", "[ -]?");
  return std::format(" ?{}{}{}", is_word_part(characters.front()) ? "(?<![a-z])" : "", literal,
                     is_word_part(characters.back()) ? "(?:s|es|d|ed|ing)?(?![a-z])" : "");
}

/// "a|b c|d * <e>": any of those, with anything for the star and one of a list's words for its name.
Result<std::string> pattern_of_keywords(const std::string& keywords, const WordLists& lists) {
  static const Regex special = Regex::compile(R"(\*|\.\.\.|<(?<name>[^<>]+)>)").value();
  std::vector<std::string> choices;
  for (std::string rest : split(simplified(fold(keywords)), '|')) {
    std::string pattern;
    while (const auto match = special.find(rest)) {
      const std::string name = match->groups.empty() ? "" : match->groups.at("name");
      if (!name.empty() && !lists.contains(name))
        return error(ErrorKind::input, "<{}> is not one of the `words`", name);
      pattern += pattern_of_words(trim(rest.substr(0, match->begin))) + (name.empty() ? ".*?" : lists.at(name));
      rest.erase(0, match->end);
    }
    pattern += pattern_of_words(trim(rest));
    if (replace_all(pattern, ".*?", "").empty())
      return error(ErrorKind::input, "one choice in {} has no word", in_quotes(keywords));
    choices.push_back(std::move(pattern));
  }
  return "(?:" + join(choices, "|") + ")";
}

Status add_keywords(const YamlNode& entry, std::vector<Regex>& into, const WordLists& lists) {
  TW_LET(texts, entry.as_list());
  for (std::size_t i = 0; i < texts.size(); ++i) {
    auto regex = pattern_of_keywords(texts[i], lists).and_then(Regex::compile);
    if (!regex) return (entry.children.empty() ? entry : entry.children[i]).fault(regex.error().message);
    into.push_back(std::move(*regex));
  }
  return {};
}

Status read_steps(const YamlNode& entry, std::vector<std::string>& into) {
  TW_LET(texts, entry.as_list());
  for (const std::string& line : split(join(texts, "\n"), '\n')) {
    const std::string step = split_list_marker(trim(line), static_cast<int>(into.size()) + 1).text;
    if (!step.empty() && !step.starts_with('#')) into.push_back(step);
  }
  return into.empty() ? Status(entry.fault("there are no steps")) : Status();
}

std::string flattened(const YamlNode& node) {
  std::string text = node.key + "\x1f" + node.text;
  for (const YamlNode& child : node.children) text += "(" + flattened(child) + ")";
  return text;
}

Status read_part(const YamlNode& entry, const WordLists& lists, Rule& rule) {
  if (entry.key == "name") return entry.as_text().transform([&](const std::string& name) { rule.name = name; });
  if (entry.key == "type") return entry.read_name(rule.type);
  if (entry.key == "keywords" || entry.key == "unless")
    return add_keywords(entry, entry.key == "unless" ? rule.exceptions : rule.keywords, lists);
  if (entry.key == "regex") return add_patterns(entry, rule.patterns);
  if (entry.key == "like") return entry.as_list().transform([&](const auto& texts) { rule.examples = texts; });
  if (entry.key == "steps") return read_steps(entry, rule.steps);
  if (entry.key == "priority") {
    rule.priority = to_integer(entry.text).value_or(0);
    return to_integer(entry.text) ? Status() : entry.fault("“priority” needs a whole number");
  }
  TW_LET(entries, entry.entries());
  for (const YamlNode& one : entries)
    TW_TRY(entry.key == "capture"
               ? one.read_name(rule.captures[one.key])
               : read_steps(one, rule.variants.emplace_back(one.key, std::vector<std::string>()).second));
  return {};
}

Result<Rule> read_rule(const YamlNode& node, const WordLists& lists) {
  TW_LET(entries, node.entries({"name", "type", "priority", "keywords", "like", "regex", "unless", "capture", "steps",
                                "devices"}));
  std::string whole = flattened(node);
  for (const auto& [name, pattern] : lists) whole += whole.contains("<" + name + ">") ? pattern : "";
  Rule rule{.place = node.place, .version = sha256(whole).substr(0, 8)};
  for (const YamlNode& entry : entries) TW_TRY(read_part(entry, lists, rule));
  if (rule.name.empty()) return node.fault("the rule needs a name");
  if (rule.keywords.empty() && rule.examples.empty() && rule.patterns.empty())
    return node.fault("the rule needs `keywords`, `like` or `regex`");
  if (rule.type == PromptType::unknown || rule.steps.empty() != (rule.type == PromptType::information))
    return node.fault("a rule needs steps, unless its type is information, and then it has none");
  return rule;
}

Status read_pairs(const YamlNode& entry, Wording& into) {
  if (entry.shape == YamlNode::Shape::text)
    return entry.fault(std::format("{} needs a list of pairs, such as [[on, off]]", in_quotes(entry.key)));
  for (const YamlNode& item : entry.children) {
    TW_LET(pair, item.as_list());
    if (pair.size() != 2) return item.fault(std::format("each entry of {} is a list of two", in_quotes(entry.key)));
    if (entry.key == "opposites") {
      into.opposites.emplace_back(fold(pair[0]), fold(pair[1]));
      continue;
    }
    auto regex = Regex::compile(pair[0]);
    if (!regex) return item.fault(regex.error().message);
    into.rewrites.emplace_back(std::move(*regex), pair[1]);
  }
  return {};
}

Status read_wording(const YamlNode& entry, Wording& into) {
  const std::map<std::string, std::vector<Regex>*> lists{
      {"ignore", &into.ignored},    {"quotes", &into.quotes},      {"asides", &into.asides},
      {"echo", &into.echoes},       {"question", &into.questions}, {"background", &into.background},
      {"negation", &into.negations}};
  if (lists.contains(entry.key)) return add_patterns(entry, *lists.at(entry.key));
  if (entry.key != "buttons") return read_pairs(entry, into);
  TW_LET(entries, entry.entries({"yes", "no", "other"}));
  for (const YamlNode& one : entries) {
    TW_LET(labels, one.as_list());
    std::ranges::transform(labels, labels.begin(), letters_and_digits);
    std::vector<std::string>& list = one.key == "yes" ? into.yes : one.key == "no" ? into.no : into.other_buttons;
    list.insert_range(list.begin(), labels);
  }
  return {};
}

class Loader {
 public:
  explicit Loader(Sources& sources) : sources_(sources) {}

  Result<RuleBook> load(const Path& file) {
    TW_TRY(add(std::string(resources::relay_wording), "built-in"));
    if (!file.empty()) TW_TRY(add_file(file));
    return std::move(book_);
  }

 private:
  Status add_file(const Path& file) {
    std::error_code ignored;
    if (!added_.insert(std::filesystem::weakly_canonical(file, ignored)).second) return {};
    if (added_.size() > most_files) return error(ErrorKind::input, "more than {} files are included", most_files);
    const Result<std::string> text = read_text_file(file, 4 * megabyte);
    sources_[file] = text.value_or("");
    if (text && trim(*text).empty()) return error(ErrorKind::input, "{} is empty", file.string());
    return text.and_then([&](const std::string& own) { return add(own, file); });
  }

  /// A file's own rule takes the place of an included one of the same name.
  Status add_rules(const YamlNode& entry) {
    if (entry.shape != YamlNode::Shape::list)
      return entry.fault("“rules” needs a list, with a dash before each rule's name");
    std::set<std::string> names;
    for (const YamlNode& node : entry.children) {
      TW_LET(rule, read_rule(node, lists_));
      if (!names.insert(rule.name).second)
        return node.fault(std::format("there is a rule called {} already", in_quotes(rule.name)));
      std::erase_if(book_.rules, [&](const Rule& other) { return other.name == rule.name; });
      book_.rules.push_back(std::move(rule));
    }
    return {};
  }

  Status add_words(const YamlNode& entry) {
    TW_LET(entries, entry.entries());
    for (const YamlNode& one : entries) {
      TW_LET(texts, one.as_list());
      const auto pattern = pattern_of_keywords(join(texts, "|"), lists_);
      if (!pattern || pattern->size() > megabyte / 16)
        return one.fault(pattern ? "the list is too long" : pattern.error().message);
      lists_[simplified(fold(one.key))] = *pattern;
    }
    return {};
  }

  Status add_entry(const YamlNode& entry, const Path& folder) {
    if (entry.key == "rules") return add_rules(entry);
    if (entry.key == "words") return add_words(entry);
    if (entry.key == "on_failure") return entry.read_name(book_.on_failure);
    if (entry.key == "defaults") return entry.read_map(book_.defaults);
    if (entry.key != "include") return read_wording(entry, book_.wording);
    TW_LET(names, entry.as_list());
    for (const std::string& name : names) {
      if (const Status added = add_file((folder / replace_all(name, "\\", "/")).lexically_normal()); !added)
        return entry.fault(added.error().message);
    }
    return {};
  }

  Status add(const std::string& text, const Path& file) {
    TW_LET(document, parse_yaml(text, file.string()));
    TW_LET(entries,
           document.entries({"include", "words", "rules", "on_failure", "defaults", "buttons", "ignore", "quotes",
                             "asides", "question", "echo", "background", "negation", "opposites", "rewrites"}));
    std::ranges::stable_sort(entries, {}, [](const YamlNode& entry) {
      return entry.key == "include" ? 0 : entry.key == "words" ? 1 : 2;
    });
    for (const YamlNode& entry : entries) TW_TRY(add_entry(entry, file.parent_path()));
    return {};
  }

  Sources& sources_;
  std::set<Path> added_;
  WordLists lists_;
  RuleBook book_;
};

}  // namespace

Result<RuleBook> RuleBook::load(const Path& file) {
  Sources unused;
  return Loader(unused).load(file);
}

Result<LiveRules> LiveRules::open(const Path& file) {
  LiveRules rules;
  rules.file_ = file;
  TW_LET(book, Loader(rules.sources_).load(file));
  rules.book_ = std::move(book);
  return rules;
}

Result<bool> LiveRules::reload() {
  const auto is_as_it_was = [](const auto& source) {
    return read_text_file(source.first, 4 * megabyte).value_or("") == source.second;
  };
  if (std::ranges::all_of(sources_, is_as_it_was)) return false;
  sources_.clear();
  TW_LET(book, Loader(sources_).load(file_));
  book_ = std::move(book);
  return true;
}

}  // namespace tapwright::relay
