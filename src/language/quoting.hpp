#pragma once
// For putting any text into a step, so that it is read as that text and nothing more.

#include <string>
#include <string_view>

namespace tapwright {

/// In quotation marks that nothing in it can close.
std::string quotation(std::string_view text);

/// With nothing left in it that would be taken for a variable.
std::string literal(std::string text);

}  // namespace tapwright
