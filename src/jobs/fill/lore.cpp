#include "jobs/fill/lore.hpp"

#include "base/text.hpp"
#include "resources/fill_lore.hpp"

namespace tapwright::fill {
namespace {

Result<std::vector<YamlNode>> by_value(const YamlNode& section) {
  return section.entries({enum_names<Value>.begin() + 1, enum_names<Value>.end()});
}

Value value_of(const YamlNode& entry) { return from_name<Value>(entry.key).value_or(Value::none); }

Status add_values(const YamlNode& section, std::map<Value, Texts>& into) {
  TW_LET(entries, by_value(section));
  for (const YamlNode& entry : entries) {
    TW_LET(texts, entry.as_list());
    into[value_of(entry)].insert_range(into[value_of(entry)].begin(), texts);
  }
  return {};
}

Status add_signs(const YamlNode& section, std::vector<std::pair<Value, Regex>>& into) {
  TW_LET(entries, by_value(section));
  for (const YamlNode& entry : entries) {
    std::vector<Regex> patterns;
    TW_TRY(add_patterns(entry, patterns));
    for (const Regex& pattern : patterns) into.emplace_back(value_of(entry), pattern);
  }
  return {};
}

Status add_facts(const YamlNode& section, Locale& into) {
  TW_LET(facts, section.entries());
  for (const YamlNode& fact : facts) {
    TW_LET(texts, fact.as_list());
    if (texts.empty()) return fact.fault("a fact needs at least one value");
    into.facts[fact.key] = texts;
  }
  return {};
}

/// A new one starts as a copy of English.
Status add_locales(const YamlNode& section, Lore& into) {
  TW_LET(locales, section.entries());
  for (const YamlNode& entry : locales) {
    const bool is_built_in = entry.key == "en" || entry.key == "zh";
    Locale& locale = into.locales.try_emplace(entry.key, is_built_in ? Locale() : into.locales.at("en")).first->second;
    TW_LET(parts, entry.entries({"facts", "values"}));
    for (const YamlNode& part : parts)
      TW_TRY(part.key == "values" ? add_values(part, locale.values) : add_facts(part, locale));
  }
  return {};
}

Status add_section(const YamlNode& section, Lore& into) {
  if (const auto wording = from_name<Wording>(section.key)) return add_patterns(section, into.wordings[*wording]);
  if (section.key == "locales") return add_locales(section, into);
  if (section.key == "declared" || section.key == "named")
    return add_signs(section, section.key == "named" ? into.named : into.declared);
  return add_values(section, section.key == "values" ? into.values : into.malformed);
}

Status add(const std::string& text, const std::string& source, Lore& into) {
  std::vector<std::string_view> keys{"locales", "values", "malformed", "declared", "named"};
  keys.append_range(enum_names<Wording>);
  TW_LET(document, parse_yaml(text, source));
  TW_LET(sections, document.entries(keys));
  for (const YamlNode& section : sections) TW_TRY(add_section(section, into));
  return {};
}

}  // namespace

Result<Lore> Lore::load(std::span<const Path> extra_files) {
  Lore lore;
  TW_TRY(add(std::string(resources::fill_lore), "the built-in knowledge of forms", lore));
  for (const Path& file : extra_files)
    TW_TRY(
        read_text_file(file, 4 * megabyte).and_then([&](const auto& text) { return add(text, file.string(), lore); }));
  return lore;
}

const Lore& Lore::built_in() {
  static const Lore lore = load().value();
  return lore;
}

bool Lore::says(Wording wording, const std::string& text) const {
  return matches_any(wordings.at(wording), simplified(fold(text)));
}

std::string Lore::part(Wording wording, const std::string& text, const std::string& group) const {
  for (const Regex& pattern : wordings.at(wording)) {
    if (auto found = pattern.find(text)) return found->groups[group];
  }
  return "";
}

}  // namespace tapwright::fill
