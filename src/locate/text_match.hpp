#pragma once

#include <string>
#include <vector>

#include "language/phrasebook.hpp"
#include "screen/screen.hpp"

namespace tapwright {

enum class Fit {
  none,
  partial,    // the words are there, among others
  decorated,  // only punctuation or a note in brackets is added
  exact,
};

struct TextMatch {
  Fit fit = Fit::none;
  /// The elements that draw it.
  std::vector<int> pieces;
  /// Something earlier in its sentence may deny it, as in "could not be saved".
  bool denied = false;
  /// What follows it in its last piece, folded.
  std::string rest;
};

/// Words to look for. They match literally once folded, and never as part of a longer word or number or after a
/// negation: "3 items" is not in "13 items", nor "saved" in "not saved".
class SoughtText {
 public:
  SoughtText(std::string_view words, const Phrasebook& book);

  std::vector<TextMatch> matches_on(const Screen& screen) const;
  Fit fit_in(std::string_view text) const;

 private:
  /// Where a match that starts at `begin` ends; npos if there is none.
  std::size_t match_at(std::u32string_view text, std::size_t begin, bool ignore_spaces) const;
  bool is_negated(std::u32string_view before) const;

  std::u32string words_;
  const Phrasebook& book_;
};

/// Whether two texts differ only in their numbers and the plurals that go with those.
bool differs_only_in_number(std::string_view sought, std::string_view text);

/// Whether a long text is so nearly another that it was copied from the screen, and is no description.
bool is_near_copy(std::string_view sought, std::string_view text);

}  // namespace tapwright
