#pragma once

#include <optional>
#include <string>

#include "language/intent.hpp"

namespace tapwright {

/// The one number in a text such as "¥1,200.50" or "3 件". Nothing if it has none or several, or a word such as 万
/// scales it.
std::optional<double> amount_in(std::string_view text);

/// Whether both are amounts whose numbers can be compared.
bool are_in_one_unit(std::string_view a, std::string_view b);

/// Both folded. A bare number is also what "¥120.00" or "120 元" reads, and so is "120元".
bool is_same_amount(const std::string& expected, const std::string& value);

bool compares(double own, Comparison comparison, double other);

}  // namespace tapwright
