#include "base/cell_format.hpp"

#include <algorithm>
#include <cctype>
#include <chrono>
#include <cmath>
#include <format>
#include <map>
#include <vector>

#include "base/text.hpp"

namespace tapwright {
namespace {

/// A run of one letter of a date, the digits of a number, or text to be shown.
struct Piece {
  char letter = 0;
  std::string text;
};
constexpr char digits = '0';
constexpr char half_of_day = 'p';

std::string_view take_through(std::string_view& code, char closing) {
  const std::size_t end = std::min(code.find(closing, 1), code.size());
  const std::string_view inside = code.substr(1, end - 1);
  code.remove_prefix(std::min(end + 1, code.size()));
  return inside;
}

Piece take_piece(std::string_view& code) {
  const auto take = [&](std::size_t length) {
    const std::string taken(code.substr(0, length));
    code.remove_prefix(taken.size());
    return taken;
  };
  const auto lower = static_cast<char>(std::tolower(static_cast<unsigned char>(code.front())));
  if (lower == '"') return {.text = std::string(take_through(code, '"'))};
  if (lower == '[') {
    const std::string_view inside = take_through(code, ']');
    return {.text = std::string(inside.starts_with('$') ? inside.substr(1, inside.find('-') - 1) : "")};
  }
  if (fold(code.substr(0, 5)) == "am/pm") return {half_of_day, take(5)};
  if (lower == '\\') return {.text = take(2).substr(1)};
  if (lower == '_' || lower == '*') return {.text = take(2).substr(0, 0)};
  if (std::string_view("0#?").contains(lower)) return {digits, take(code.find_first_not_of("0#?,."))};
  if (std::string_view("ymdhs").contains(lower)) return {lower, take(code.find_first_not_of(code.front()))};
  return {lower == '%' ? '%' : '\0', take(1)};
}

std::string as_date(double days, const std::vector<Piece>& pieces, bool counts_from_1904) {
  using namespace std::chrono;
  const sys_seconds moment =
      sys_days(counts_from_1904 ? 1904y / 1 / 1 : 1899y / 12 / 30) + seconds(std::llround(days * 86'400));
  const year_month_day date(floor<std::chrono::days>(moment));
  const hh_mm_ss time(moment - sys_days(date));
  const bool has_halves = std::ranges::contains(pieces, half_of_day, &Piece::letter);
  std::string shown;
  char last = 0;
  for (const auto& [letter, text] : pieces) {
    const bool is_minute = last == 'h' || (last == 0 && std::ranges::contains(pieces, 's', &Piece::letter));
    const std::map<char, long long> values{{'y', static_cast<int>(date.year()) % (text.size() > 2 ? 10'000 : 100)},
                                           {'m', is_minute ? time.minutes().count() : unsigned{date.month()}},
                                           {'d', unsigned{date.day()}},
                                           {'h', (has_halves ? make12(time.hours()) : time.hours()).count()},
                                           {'s', time.seconds().count()}};
    if (!values.contains(letter)) {
      shown += letter != half_of_day ? text : is_am(time.hours()) ? "AM" : "PM";
      continue;
    }
    shown += letter == 'm' && text.size() > 2
                 ? std::format("{:%b}", date.month())
                 : std::format("{:0{}}", values.at(letter), std::min<std::size_t>(text.size(), 2));
    last = letter;
  }
  return shown;
}

std::string as_digits(double number, std::string_view pattern) {
  const std::string_view whole = pattern.substr(0, pattern.find('.'));
  const std::string_view fraction = pattern.substr(whole.size());
  const std::size_t places = std::min<std::size_t>(fraction.empty() ? 0 : fraction.size() - 1, 15);
  const double scale = std::pow(10, places);
  std::string shown = std::format("{:.{}f}", std::round(std::abs(number) * scale) / scale, places);
  for (std::string_view rest = fraction; rest.ends_with('#') && shown.ends_with('0'); rest.remove_suffix(1))
    shown.pop_back();
  auto point = static_cast<std::ptrdiff_t>(std::min(shown.find('.'), shown.size()));
  for (; point < std::ranges::count(whole, '0'); ++point) shown.insert(0, "0");
  for (point -= 3; whole.contains(',') && point > 0; point -= 3) shown.insert(static_cast<std::size_t>(point), ",");
  return shown;
}

}  // namespace

std::string_view built_in_format(int id) {
  static const std::map<int, std::string_view> codes{{1, "0"},
                                                     {2, "0.00"},
                                                     {3, "#,##0"},
                                                     {4, "#,##0.00"},
                                                     {9, "0%"},
                                                     {10, "0.00%"},
                                                     {14, "yyyy-mm-dd"},
                                                     {15, "d-mmm-yy"},
                                                     {16, "d-mmm"},
                                                     {17, "mmm-yy"},
                                                     {18, "h:mm AM/PM"},
                                                     {19, "h:mm:ss AM/PM"},
                                                     {20, "h:mm"},
                                                     {21, "h:mm:ss"},
                                                     {22, "yyyy-mm-dd h:mm"},
                                                     {31, "yyyy年m月d日"},
                                                     {45, "mm:ss"},
                                                     {57, "yyyy年m月"},
                                                     {58, "m月d日"}};
  return codes.contains(id) ? codes.at(id) : "";
}

std::string format_cell(double number, std::string_view code, bool counts_from_1904) {
  std::vector<Piece> pieces;
  for (code = code.substr(0, code.find(';')); !code.empty() && !fold(code).contains("general");)
    pieces.push_back(take_piece(code));
  const bool is_date = std::ranges::any_of(pieces, [](const Piece& piece) { return piece.letter >= 'a'; });
  if (is_date && number >= 0 && number < 3e6) return as_date(number, pieces, counts_from_1904);
  if (is_date || std::ranges::count(pieces, digits, &Piece::letter) != 1) return std::format("{:.15g}", number);
  if (std::ranges::contains(pieces, '%', &Piece::letter)) number *= 100;
  std::string shown = number < 0 ? "-" : "";
  for (const auto& [letter, text] : pieces) shown += letter == digits ? as_digits(number, text) : text;
  return shown;
}

}  // namespace tapwright
