#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include <unicode/normalizer2.h>
#include <unicode/translit.h>
#include <unicode/uchar.h>
#include <unicode/ulocdata.h>
#include <unicode/uniset.h>
#include <unicode/unistr.h>
#include <unicode/uscript.h>
#include <unicode/utf8.h>

namespace tapwright {
namespace {

icu::UnicodeString to_icu(std::string_view text) {
  return icu::UnicodeString::fromUTF8({text.data(), static_cast<int32_t>(text.size())});
}

std::u32string code_points_of(const icu::UnicodeString& text) {
  std::u32string result;
  for (int32_t i = 0; i < text.length(); i = text.moveIndex32(i, 1)) result += static_cast<char32_t>(text.char32At(i));
  return result;
}

bool is_zero_width(char32_t c) { return c == U'\u200b' || c == U'\ufeff' || c == U'\u00ad' || c == U'\u2060'; }

char32_t plain_form(char32_t c) {
  if (c < 0x80) return c;
  if (std::u32string_view(U"‘’").contains(c)) return U'\'';
  if (std::u32string_view(U"“”").contains(c)) return U'"';
  if (std::u32string_view(U"−‐").contains(c)) return U'-';
  return c;
}

}  // namespace

std::u32string to_code_points(std::string_view text) {
  std::u32string points;
  points.reserve(text.size());
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  for (std::size_t at = 0; at < text.size();) {
    UChar32 c = 0;
    U8_NEXT_OR_FFFD(bytes, at, text.size(), c);  // NOLINT(bugprone-inc-dec-in-conditions): in ICU's macro
    points += static_cast<char32_t>(c);
  }
  return points;
}

std::string to_utf8(std::u32string_view text) {
  std::string result;
  result.reserve(text.size());
  for (const char32_t c : text) {
    std::array<char, U8_MAX_LENGTH> bytes{};
    std::size_t length = 0;
    U8_APPEND_UNSAFE(bytes, length, U_IS_SURROGATE(c) || c > UCHAR_MAX_VALUE ? U'\ufffd' : c);
    result.append(bytes.data(), length);
  }
  return result;
}

std::size_t length_in_code_points(std::string_view text) {
  return static_cast<std::size_t>(to_icu(text).countChar32());
}

bool is_space(char32_t c) { return u_isUWhiteSpace(static_cast<UChar32>(c)) != 0; }
bool is_letter(char32_t c) { return u_isUAlphabetic(static_cast<UChar32>(c)) != 0; }
bool is_digit(char32_t c) { return u_isdigit(static_cast<UChar32>(c)) != 0; }
bool is_upper(char32_t c) { return u_isupper(static_cast<UChar32>(c)) != 0; }

bool is_cjk(char32_t c) {
  if (c < U'\u2e80') return false;
  UErrorCode status = U_ZERO_ERROR;
  const UScriptCode script = uscript_getScript(static_cast<UChar32>(c), &status);
  return script == USCRIPT_HAN || script == USCRIPT_HIRAGANA || script == USCRIPT_KATAKANA;
}

bool has_cjk(std::string_view text) { return std::ranges::any_of(to_code_points(text), is_cjk); }

bool is_word_part(char32_t c) { return (is_letter(c) || is_digit(c)) && !is_cjk(c); }

std::string trim(std::string_view text) {
  const std::u32string points = to_code_points(text);
  std::u32string_view rest = points;
  const auto is_blank = [](char32_t c) { return is_space(c) || is_zero_width(c); };
  while (!rest.empty() && is_blank(rest.front())) rest.remove_prefix(1);
  while (!rest.empty() && is_blank(rest.back())) rest.remove_suffix(1);
  return to_utf8(rest);
}

std::string collapse_spaces(std::string_view text) {
  std::u32string result;
  bool space_pending = false;
  for (const char32_t c : to_code_points(text)) {
    if (is_space(c)) {
      space_pending = !result.empty();
    } else if (!is_zero_width(c)) {
      if (std::exchange(space_pending, false)) result += U' ';
      result += c;
    }
  }
  return to_utf8(result);
}

std::string fold(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  static const icu::Normalizer2* const normalizer = icu::Normalizer2::getNFKCCasefoldInstance(status);
  std::u32string result;
  bool space_pending = false;
  for (const char32_t c : code_points_of(normalizer->normalize(to_icu(text), status))) {
    if (is_space(c)) {
      space_pending = !result.empty();
      continue;
    }
    if (std::exchange(space_pending, false) && !is_cjk(c) && !is_cjk(result.back())) result += U' ';
    result += plain_form(c);
  }
  return to_utf8(result);
}

std::string simplified(std::string_view text) {
  // Making the converter takes a while, and most Chinese needs none of it.
  static const icu::UnicodeSet& plain = *[] {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalULocaleDataPointer chinese(ulocdata_open("zh", &status));
    static icu::UnicodeSet common;
    ulocdata_getExemplarSet(chinese.getAlias(), common.toUSet(), 0, ULOCDATA_ES_STANDARD, &status);
    return &common;
  }();
  const auto is_unusual = [](char32_t c) { return is_cjk(c) && plain.contains(static_cast<UChar32>(c)) == 0; };
  if (std::ranges::none_of(to_code_points(text), is_unusual)) return std::string(text);
  UErrorCode status = U_ZERO_ERROR;
  thread_local const std::unique_ptr<icu::Transliterator> converter(
      icu::Transliterator::createInstance("Hant-Hans", UTRANS_FORWARD, status));
  icu::UnicodeString converted = to_icu(text);
  if (converter) converter->transliterate(converted);
  return to_utf8(code_points_of(converted));
}

std::string letters_and_digits(std::string_view text) {
  std::u32string points = to_code_points(fold(text));
  std::erase_if(points, [](char32_t c) { return !is_letter(c) && !is_digit(c); });
  return to_utf8(points);
}

std::size_t edit_distance(std::u32string_view a, std::u32string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  for (std::size_t j = 0; j < row.size(); ++j) row[j] = j;
  for (const char32_t c : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t best = std::min({row[j] + 1, row[j - 1] + 1, diagonal + (c == b[j - 1] ? 0 : 1)});
      diagonal = std::exchange(row[j], best);
    }
  }
  return row.back();
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.emplace_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.emplace_back(text);
  return parts;
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
  std::string result;
  for (const std::string& part : parts) {
    if (&part != parts.data()) result += separator;
    result += part;
  }
  return result;
}

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
  if (from.empty() || !text.contains(from)) return text;
  std::string result;
  std::size_t copied = 0;
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, copied)) {
    result.append(text, copied, at - copied).append(to);
    copied = at + from.size();
  }
  return result.append(text, copied);
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 120;
  const std::u32string points = to_code_points(replace_all(std::string(text), "\n", " "));
  return "“" + (points.size() > longest ? to_utf8(points.substr(0, longest)) + "…" : to_utf8(points)) + "”";
}

}  // namespace tapwright
