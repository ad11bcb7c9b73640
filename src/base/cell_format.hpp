#pragma once

#include <string>
#include <string_view>

namespace tapwright {

/// The code of a spreadsheet's built-in number format; empty for General and for one that is not known.
std::string_view built_in_format(int id);

/// A number as a spreadsheet shows it under a format code, such as `0.00`, `0%`, `000000` or `yyyy/m/d`.
std::string format_cell(double number, std::string_view code, bool counts_from_1904 = false);

}  // namespace tapwright
