#include "language/phrasebook.hpp"

#include <algorithm>
#include <ranges>
#include <regex>

#include "base/spelling.hpp"
#include "base/text.hpp"
#include "base/yaml.hpp"
#include "language/list_marker.hpp"
#include "resources/en_actions.hpp"
#include "resources/en_clauses.hpp"
#include "resources/en_expectations.hpp"
#include "resources/en_targets.hpp"
#include "resources/frame_phrasebook.hpp"
#include "resources/icon_phrasebook.hpp"
#include "resources/synonym_phrasebook.hpp"
#include "resources/zh_actions.hpp"
#include "resources/zh_clauses.hpp"
#include "resources/zh_expectations.hpp"
#include "resources/zh_targets.hpp"
#include "vision/weights.hpp"

namespace tapwright {
namespace {

Status append_folded(const YamlNode& node, std::vector<std::string>& words) {
  TW_LET(texts, node.as_list());
  for (const std::string& text : texts) {
    if (std::string folded = fold(text); !folded.empty()) words.push_back(std::move(folded));
  }
  return {};
}

Status append_productions(const YamlNode& node, std::vector<Production>& productions) {
  TW_LET(texts, node.as_list());
  for (const std::string& written : split(join(texts, "\n"), '\n')) {
    const std::string line = trim(written);
    if (line.empty() || line.starts_with("# ")) continue;
    auto production = parse_production(line);
    if (!production) return node.fault(std::format("in {}: {}", in_quotes(line), production.error().message));
    productions.push_back(std::move(*production));
  }
  return {};
}

/// A wording with `<name>` for each value, and the steps that it stands for.
Status append_routine(const YamlNode& node, std::vector<Production>& actions) {
  static const std::regex placeholder(R"(<\s*([^<>:\s]+)\s*>)");
  TW_LET(texts, node.as_list());
  auto production = parse_production(std::regex_replace(node.key, placeholder, "(<quoted:$$$1>|<value:$$$1>)") +
                                     " => do=routine cost=-4");
  if (!production) return node.fault(std::format("in {}: {}", in_quotes(node.key), production.error().message));
  // A number with nothing after it but a space may start a sentence, so none is expected.
  for (const std::string& line : split(join(texts, "\n"), '\n')) {
    const ListItem item = split_list_marker(trim(line), -1);
    if (!item.text.empty()) production->features.emplace_back("step", item.text);
  }
  if (production->features.back().first != "step") return node.fault(in_quotes(node.key) + " has no steps");
  production->features.emplace_back("name", node.key);
  actions.push_back(std::move(*production));
  return {};
}

Status append_synonyms(const YamlNode& node, std::map<std::string, std::string>& synonyms) {
  TW_LET(texts, node.as_list());
  const std::string first =
      synonyms.try_emplace(letters_and_digits(node.key), letters_and_digits(node.key)).first->second;
  for (const std::string& text : texts) synonyms[letters_and_digits(text)] = first;
  return {};
}

Status append_icon(const YamlNode& node, IconMeaning& icon) {
  icon.name = node.key;
  TW_LET(entries, node.entries({"said", "clues"}));
  for (const YamlNode& entry : entries) TW_TRY(append_folded(entry, entry.key == "said" ? icon.said : icon.clues));
  return {};
}

/// For a message, once the files are known to be sound.
std::string place_of(const std::string& rule, std::span<const Path> files) {
  for (const Path& file : files) {
    const YamlNode document =
        parse_yaml(read_text_file(file, megabyte).value_or(""), file.string()).value_or(YamlNode());
    for (const YamlNode& section : document.children) {
      const auto entry = std::ranges::find(section.children, rule, &YamlNode::key);
      if (section.key == "rules" && entry != section.children.end()) return entry->place;
    }
  }
  return "the phrasebook";
}

}  // namespace

Result<Phrasebook> Phrasebook::load(std::span<const Path> extra_files) {
  Phrasebook book;
  book.encoder_ = std::make_shared<TextEncoder>(default_models_folder());
  book.tagger_ = std::make_shared<Tagger>(default_models_folder(), book.encoder_);
  for (const std::string_view yaml :
       {resources::en_clauses, resources::en_actions, resources::en_expectations, resources::en_targets,
        resources::zh_clauses, resources::zh_actions, resources::zh_expectations, resources::zh_targets,
        resources::frame_phrasebook, resources::icon_phrasebook, resources::synonym_phrasebook}) {
    TW_TRY(book.add(std::string(yaml), "the built-in phrasebook"));
  }
  const auto built_in = std::views::keys(book.rules_) | std::ranges::to<std::vector>();
  std::string users;
  for (const Path& path : extra_files) {
    TW_LET(yaml, read_text_file(path, megabyte));
    TW_TRY(book.add(yaml, path.string()));
    users += yaml;
  }
  for (const auto& [name, productions] : book.rules_) {
    if (!std::ranges::binary_search(built_in, name) && !users.contains("<" + name)) {
      return error(ErrorKind::input, "{}: no other rule refers to {}, so it would never be used{}",
                   place_of(name, extra_files), in_quotes(name), suggestion_for(name, built_in));
    }
    for (const Production& production : productions) {
      if (const Status checked = book.check_references(production.pattern); !checked) {
        return error(ErrorKind::input, "{}: the rule {} {}", place_of(name, extra_files), in_quotes(name),
                     checked.error().message);
      }
    }
  }
  return book;
}

Status Phrasebook::add(const std::string& yaml, const std::string& source) {
  TW_LET(document, parse_yaml(yaml, source));
  TW_LET(sections, document.entries({"rules", "words", "icons", "synonyms", "steps"}));
  for (const YamlNode& section : sections) {
    const std::vector<std::string_view> lists(enum_names<WordList>.begin(), enum_names<WordList>.end());
    TW_LET(entries, section.entries(section.key == "words" ? lists : std::vector<std::string_view>()));
    for (const YamlNode& entry : entries) {
      if (section.key == "rules") TW_TRY(append_productions(entry, rules_[entry.key]));
      if (section.key == "steps") TW_TRY(append_routine(entry, rules_["action"]));
      if (section.key == "icons") TW_TRY(append_icon(entry, icons_[entry.key]));
      if (section.key == "synonyms") TW_TRY(append_synonyms(entry, synonyms_));
      if (section.key == "words") {
        TW_TRY(append_folded(entry, lists_.at(static_cast<std::size_t>(*from_name<WordList>(entry.key)))));
      }
    }
  }
  return {};
}

Status Phrasebook::check_references(const Pattern& pattern) const {
  if (pattern.kind == Pattern::Kind::reference && !rules_.contains(pattern.text) && !from_name<Slot>(pattern.text)) {
    return error(ErrorKind::input, "refers to <{}>, which is not a rule", pattern.text);
  }
  for (const Pattern& part : pattern.parts) TW_TRY(check_references(part));
  return {};
}

std::span<const Production> Phrasebook::rule(const std::string& name) const {
  const auto found = rules_.find(name);
  return found != rules_.end() ? std::span(found->second) : std::span<const Production>();
}

bool Phrasebook::mentions(WordList list, std::string_view text) const {
  const std::u32string folded = to_code_points(fold(text));
  const auto joins = [&](std::size_t at) {
    const auto spells = [](char32_t c) { return is_word_part(c) && !is_digit(c); };
    return at > 0 && at < folded.size() && spells(folded[at - 1]) && spells(folded[at]);
  };
  return std::ranges::any_of(words(list), [&](const std::string& listed) {
    const std::u32string word = to_code_points(listed);
    for (std::size_t at = folded.find(word); at != std::u32string::npos; at = folded.find(word, at + 1)) {
      if (!joins(at) && !joins(at + word.size())) return true;
    }
    return false;
  });
}

std::vector<const IconMeaning*> Phrasebook::icons_called(std::string_view words) const {
  const std::string folded = simplified(fold(words));
  const bool is_symbol = letters_and_digits(folded).empty();
  std::vector<const IconMeaning*> meanings;
  for (const auto& [name, icon] : icons_) {
    if (std::ranges::contains(icon.said, folded) || (is_symbol && std::ranges::contains(icon.clues, folded)))
      meanings.push_back(&icon);
  }
  return meanings;
}

const IconMeaning* Phrasebook::icon_named(const std::string& name) const {
  const auto found = icons_.find(name);
  return found != icons_.end() ? &found->second : nullptr;
}

std::string_view Phrasebook::first_synonym(const std::string& letters) const {
  const auto found = synonyms_.find(letters);
  return found != synonyms_.end() ? std::string_view(found->second) : "";
}

}  // namespace tapwright
