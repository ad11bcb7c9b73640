#include "locate/amounts.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "base/text.hpp"

namespace tapwright {
namespace {

struct Amount {
  std::string figure;
  /// Without spaces. The signs for yuan are one.
  std::string unit;
  bool is_signed = false;
};

std::optional<Amount> split_amount(std::string_view text) {
  const std::string folded = fold(text);
  std::size_t first = folded.find_first_of("0123456789");
  if (first == std::string::npos) return std::nullopt;
  const std::size_t end = folded.find_last_of("0123456789") + 1;
  // A comma that does not part thousands may be a decimal point.
  for (std::size_t at = folded.find(',', first); at < end; at = folded.find(',', at + 1)) {
    const std::size_t group_end = std::min(folded.find_first_not_of("0123456789", at + 1), end);
    const bool is_lakh = group_end == at + 3 && group_end < end && folded[group_end] == ',';
    if (group_end != at + 4 && !is_lakh) return std::nullopt;
  }
  const std::string figure = replace_all(folded.substr(first, end - first), ",", "");
  if (figure.find_first_not_of("0123456789.") != std::string::npos || std::ranges::count(figure, '.') > 1)
    return std::nullopt;
  const std::string after = trim(folded.substr(end));
  const auto is_scale = [&](std::string_view word) {
    return after == word || (word.size() > 1 && after.starts_with(word));
  };
  if (std::ranges::any_of(std::array{"万", "千", "亿", "k", "m", "w"}, is_scale)) return std::nullopt;
  const std::string before = folded.substr(0, first);
  const std::string unit = replace_all(replace_all(replace_all(before + after, " ", ""), "-", ""), "元", "¥");
  return Amount{(before.contains('-') ? "-" : "") + figure, unit, before.contains('+')};
}

bool changes_amount(const std::string& unit) {
  return !unit.empty() && std::string_view("% + < > ≤ ≥ ‰").contains(unit);
}

/// "1 item" and "2 items" count the same, and so do "¥90" and "¥80起".
std::string measure_of(const Amount& amount) {
  std::string unit = replace_all(amount.unit, "起", "");
  // A plus sign in front; "99+" is no exact amount.
  if (amount.is_signed) std::erase(unit, '+');
  if (unit.size() > 3) std::erase(unit, 's');
  return unit;
}

}  // namespace

bool are_in_one_unit(std::string_view a, std::string_view b) {
  const auto first = split_amount(a);
  return first && first.transform(measure_of) == split_amount(b).transform(measure_of);
}

std::optional<double> amount_in(std::string_view text) {
  return split_amount(text).transform([](const Amount& amount) { return std::strtod(amount.figure.c_str(), nullptr); });
}

bool is_same_amount(const std::string& expected, const std::string& value) {
  const auto own = split_amount(expected);
  const auto other = split_amount(value);
  if (!own || !other) return false;
  // "007" is a code, and not seven.
  const auto is_code = [](const Amount& amount) {
    return amount.figure.size() > 1 && amount.figure[0] == '0' && amount.figure[1] != '.';
  };
  const bool is_equal = is_code(*own) || is_code(*other) || own->figure.size() > 12
                            ? own->figure == other->figure
                            : amount_in(expected) == amount_in(value);
  return is_equal && (own->unit.empty() ? length_in_code_points(other->unit) <= 1 && !changes_amount(other->unit)
                                        : own->unit == other->unit);
}

bool compares(double own, Comparison comparison, double other) {
  const bool is_equal = std::abs(own - other) < 1e-6;
  switch (comparison) {
    case Comparison::exactly: return is_equal;
    case Comparison::at_least: return own > other || is_equal;
    case Comparison::at_most: return own < other || is_equal;
    case Comparison::more_than: return own > other && !is_equal;
    case Comparison::fewer_than: return own < other && !is_equal;
  }
  return false;
}

}  // namespace tapwright
