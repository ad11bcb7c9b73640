#include "language/gist.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace tapwright {
namespace {

constexpr std::size_t longest_phrase = 6;

/// Words and single Chinese characters, without punctuation.
std::vector<std::string> units_of(std::string_view words) {
  std::vector<std::string> units;
  bool in_word = false;
  for (const char32_t c : to_code_points(simplified(fold(words)))) {
    const bool is_part = is_word_part(c) || (c == U'\'' && in_word);
    if ((is_part && !in_word) || is_cjk(c)) units.emplace_back();
    if (is_part || is_cjk(c)) units.back() += to_utf8({&c, 1});
    in_word = is_part;
  }
  return units;
}

}  // namespace

Gist gist_of(std::string_view words, const Phrasebook& book) {
  const std::vector<std::string> units = units_of(words);
  Gist gist;
  for (std::size_t at = 0; at < units.size();) {
    std::size_t length = std::min(longest_phrase, units.size() - at);
    for (; length > 0; --length) {
      const std::string phrase = letters_and_digits(join(std::span(units).subspan(at, length), ""));
      const std::string_view term = book.first_synonym(phrase);
      if (!term.empty()) gist.terms.emplace(term);
      if (!term.empty() || std::ranges::contains(book.words(WordList::fillers), phrase)) break;
    }
    if (length == 0) {
      const std::string& unit = units[at];
      gist.terms.insert(
          unit.size() > 3 && unit.ends_with('s') && !unit.ends_with("ss") ? unit.substr(0, unit.size() - 1) : unit);
      gist.is_listed = false;
      gist.has_number = gist.has_number || std::ranges::any_of(to_code_points(unit), is_digit);
      gist.is_negated =
          gist.is_negated || unit.ends_with("n't") || std::ranges::contains(book.words(WordList::negations), unit);
    }
    at += std::max<std::size_t>(length, 1);
  }
  return gist;
}

}  // namespace tapwright
