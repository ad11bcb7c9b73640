#pragma once

#include <string>
#include <string_view>

namespace tapwright {

/// Safe as text or as an attribute's value in HTML and XML.
std::string escape_markup(std::string_view text);

/// With U+FFFD for the control characters that XML forbids and that a terminal would obey. Line ends and tabs stay.
std::string printable(std::string_view text);

}  // namespace tapwright
