#pragma once

#include <algorithm>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "base/names.hpp"
#include "language/pattern.hpp"
#include "language/tagger.hpp"
#include "language/text_encoder.hpp"

namespace tapwright {

/// The lists of words that the program consults. data/phrasebook says what each is for.
enum class WordList {
  barriers,
  compounds,
  negations,
  denials,
  passwords,
  real_time,
  loading,
  accept,
  dismiss,
  title_keys,
  headings,
  fillers,
  submitting,
  errors,
  successes,
  page_types,
  demands,
  qualifiers,
  verbs,
  addresses,
  expecting,
  absences,
  joints,
  undoing,
  priority_keys,
  tag_keys,
  data_keys,
  limit_keys,
  step_keys,
  result_keys,
  id_keys,
  note_keys
};
template <>
inline constexpr auto enum_names<WordList> = std::array{
    "barriers",      "compounds",  "negations", "denials",    "passwords",  "real_time",   "loading",   "accept",
    "dismiss",       "title_keys", "headings",  "fillers",    "submitting", "errors",      "successes", "page_types",
    "demands",       "qualifiers", "verbs",     "addresses",  "expecting",  "absences",    "joints",    "undoing",
    "priority_keys", "tag_keys",   "data_keys", "limit_keys", "step_keys",  "result_keys", "id_keys",   "note_keys"};

/// An icon's names, folded.
struct IconMeaning {
  /// As the icon library has it.
  std::string name;
  /// What testers call it.
  std::vector<std::string> said;
  /// What developers call it, and the characters that draw it.
  std::vector<std::string> clues;
};

/// Everything that Tapwright knows of language: a grammar, lists of words and the names of icons.
class Phrasebook {
 public:
  /// The built-in one, with a project's own files added to it.
  static Result<Phrasebook> load(std::span<const Path> extra_files = {});

  /// Empty for a name that no rule has.
  std::span<const Production> rule(const std::string& name) const;
  /// Folded.
  std::span<const std::string> words(WordList list) const { return lists_.at(static_cast<std::size_t>(list)); }
  /// Whether the text has one of the list's words, as a word of its own.
  bool mentions(WordList list, std::string_view text) const;
  /// Whether the folded word is one of the list's.
  bool lists(WordList list, std::string_view folded) const { return std::ranges::contains(words(list), folded); }
  /// The icons that these words can name.
  std::vector<const IconMeaning*> icons_called(std::string_view words) const;
  /// Null if there is none by that name.
  const IconMeaning* icon_named(const std::string& name) const;
  /// The first of the words that mean the same as these letters and digits; empty if they are not listed.
  std::string_view first_synonym(const std::string& letters) const;
  TextEncoder& encoder() const { return *encoder_; }
  Tagger& tagger() const { return *tagger_; }

 private:
  Status add(const std::string& yaml, const std::string& source);
  Status check_references(const Pattern& pattern) const;

  std::map<std::string, std::vector<Production>> rules_;
  std::array<std::vector<std::string>, enum_names<WordList>.size()> lists_;
  std::map<std::string, IconMeaning> icons_;
  std::map<std::string, std::string> synonyms_;
  std::shared_ptr<TextEncoder> encoder_;
  std::shared_ptr<Tagger> tagger_;
};

/// The references that stand for the tester's own words rather than for a rule.
enum class Slot {
  quoted,
  label,
  cjk_label,
  value,
  latin_value,
  number,
  numbered,
  address,
  known,
  known_action,
  gloss,
  common_noun,
  stray,
  chatter,
  amount_written,
  tagged
};
template <>
inline constexpr auto enum_names<Slot> = std::array{
    "quoted", "label",        "cjk_label", "value",       "latin_value", "number",  "numbered",       "address",
    "known",  "known_action", "gloss",     "common_noun", "stray",       "chatter", "amount_written", "tagged"};

}  // namespace tapwright
