#include "locate/text_match.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace tapwright {
namespace {

constexpr std::size_t none = std::u32string_view::npos;

bool is_chinese_numeral(char32_t c) { return std::u32string_view(U"零一二两三四五六七八九十百千万亿").contains(c); }

/// The next two characters outwards from one end of a match.
struct Neighbours {
  char32_t first = U' ';
  char32_t second = U' ';
  bool in_another_piece = false;
};

template <class Iterator>
Neighbours neighbours(Iterator at, const Iterator& end) {
  Neighbours found{.in_another_piece = at != end && *at == Phrase::touching};
  for (char32_t* slot : {&found.first, &found.second}) {
    if (at != end && *at == Phrase::touching) ++at;
    if (at != end) *slot = *at++;
  }
  return found;
}

bool runs_into(char32_t edge, Neighbours outside, bool is_start) {
  // A count that touches a label, as a badge does, is not part of its word.
  const bool badge = outside.in_another_piece && is_digit(edge) != is_digit(outside.first);
  if (is_word_part(edge) && is_word_part(outside.first) && !badge) return true;
  if (is_chinese_numeral(edge) && is_chinese_numeral(outside.first)) return true;
  if (!is_digit(edge)) return false;
  if (std::u32string_view(U".,:-/").contains(outside.first) && is_digit(outside.second)) return true;
  if (is_start) return (outside.first == U'-' || outside.first == U'.') && !is_letter(outside.second);
  return std::u32string_view(U"百千万亿").contains(outside.first);
}

/// Where the text goes on after the sought words' character `i`, which is looked for at `at`; `none` if it is not
/// there.
std::size_t match_character(std::u32string_view words, std::size_t i, std::u32string_view text, std::size_t at,
                            bool ignore_spaces) {
  const char32_t wanted = words[i];
  const char32_t here = at < text.size() ? text[at] : U'\0';
  const bool is_gap = here == U' ' || here == Phrase::apart;
  const bool between_digits = i > 0 && is_digit(words[i - 1]) && is_digit(wanted == U' ' ? words[i + 1] : wanted);
  const bool lenient = ignore_spaces && !between_digits;
  if (wanted == U' ') {
    if (is_gap || (here == Phrase::touching && !between_digits)) return at + 1;
    return lenient ? at : none;
  }
  const bool inside_word = i > 0 && is_word_part(words[i - 1]) && is_word_part(wanted);
  if (here == Phrase::touching || (here == Phrase::apart && !inside_word) || (is_gap && lenient)) ++at;
  return at < text.size() && text[at] == wanted ? at + 1 : none;
}

Fit fit_with(std::u32string_view before, std::u32string_view after) {
  if (before.empty() && after.empty()) return Fit::exact;
  const auto is_decoration = [](std::u32string_view text) {
    int depth = 0;
    return std::ranges::all_of(text, [&](char32_t c) {
      depth += c == U'(' ? 1 : c == U')' ? -1 : 0;
      return depth > 0 || (!is_letter(c) && !is_digit(c));
    });
  };
  return is_decoration(before) && is_decoration(after) ? Fit::decorated : Fit::partial;
}

TextMatch describe_match(const Phrase& phrase, std::size_t begin, std::size_t end, const Phrasebook& book) {
  TextMatch match;
  std::size_t first = begin;
  std::size_t last = end;
  for (const Phrase::Piece& piece : phrase.pieces) {
    if (piece.end <= begin || piece.begin >= end) continue;
    match.pieces.push_back(piece.element);
    first = std::min(first, piece.begin);
    last = piece.end;
  }
  const std::u32string_view text = phrase.text;
  match.fit = fit_with(text.substr(first, begin - first), text.substr(end, last - end));
  std::u32string_view clause = text.substr(first, begin - first);
  clause.remove_prefix(clause.find_last_of(U".,;:!?。") + 1);
  match.denied = is_letter(text[begin]) && book.mentions(WordList::denials, to_utf8(clause));
  match.rest = to_utf8(text.substr(end, last - end));
  return match;
}

/// Each number becomes one mark, and each word loses a final "s".
std::u32string numberless(std::string_view text) {
  const std::u32string folded = to_code_points(fold(text));
  std::u32string result;
  for (std::size_t i = 0; i < folded.size(); ++i) {
    const bool plural = folded[i] == U's' && (i + 1 == folded.size() || !is_letter(folded[i + 1]));
    if (!is_digit(folded[i]) && !plural) result += folded[i];
    if (is_digit(folded[i]) && !result.ends_with(U'#')) result += U'#';
  }
  return result;
}

}  // namespace

SoughtText::SoughtText(std::string_view words, const Phrasebook& book)
    : words_(to_code_points(fold(words))), book_(book) {}

std::size_t SoughtText::match_at(std::u32string_view text, std::size_t begin, bool ignore_spaces) const {
  if (words_.empty() || text[begin] != words_.front()) return none;
  std::size_t at = begin;
  for (std::size_t i = 0; i < words_.size() && at != none; ++i) {
    at = match_character(words_, i, text, at, ignore_spaces);
  }
  if (at == none) return none;
  const std::u32string_view before = text.substr(0, begin);
  const std::u32string_view after = text.substr(at);
  const bool bounded = !runs_into(words_.front(), neighbours(before.rbegin(), before.rend()), true) &&
                       !runs_into(words_.back(), neighbours(after.begin(), after.end()), false);
  const bool negated = is_letter(words_.front()) && is_negated(before);
  return bounded && !negated ? at : none;
}

bool SoughtText::is_negated(std::u32string_view before) const {
  if (before.ends_with(U' ') || before.ends_with(U'-') || before.ends_with(Phrase::touching)) before.remove_suffix(1);
  return !before.empty() && std::ranges::any_of(book_.words(WordList::negations), [&](const std::string& listed) {
    const std::u32string word = to_code_points(listed);
    if (!before.ends_with(word)) return false;
    const bool is_suffix = word.contains(U'\'');
    return is_suffix || before.size() == word.size() || !is_word_part(word.front()) ||
           !is_word_part(before[before.size() - word.size() - 1]);
  });
}

std::vector<TextMatch> SoughtText::matches_on(const Screen& screen) const {
  std::vector<TextMatch> matches;
  for (const Phrase& phrase : screen.phrases()) {
    // OCR drops and invents spaces.
    const bool ignore_spaces = screen[phrase.pieces.front().element].source == Source::pixels;
    for (std::size_t begin = 0; begin < phrase.text.size(); ++begin) {
      const std::size_t end = match_at(phrase.text, begin, ignore_spaces);
      if (end == none) continue;
      matches.push_back(describe_match(phrase, begin, end, book_));
      begin = end - 1;
    }
  }
  return matches;
}

Fit SoughtText::fit_in(std::string_view text) const {
  if (text.empty()) return Fit::none;
  const std::u32string folded = to_code_points(fold(text));
  const std::u32string_view view = folded;
  Fit best = Fit::none;
  for (std::size_t begin = 0; begin < view.size(); ++begin) {
    if (const std::size_t end = match_at(view, begin, false); end != none) {
      best = std::max(best, fit_with(view.substr(0, begin), view.substr(end)));
    }
  }
  return best;
}

bool is_near_copy(std::string_view sought, std::string_view text) {
  const std::u32string own = to_code_points(fold(sought));
  const std::u32string other = to_code_points(fold(text));
  return own.size() >= 10 && own.size() == other.size() && 5 * edit_distance(own, other) <= own.size();
}

bool differs_only_in_number(std::string_view sought, std::string_view text) {
  const std::u32string pattern = numberless(sought);
  return pattern.contains(U'#') && std::ranges::any_of(pattern, is_letter) && numberless(text).contains(pattern);
}

}  // namespace tapwright
