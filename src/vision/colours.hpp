#pragma once

#include "base/image.hpp"
#include "base/names.hpp"

namespace tapwright {

enum class Colour { red, orange, yellow, green, blue, purple, pink, black, grey, white };
template <>
inline constexpr auto enum_names<Colour> =
    std::array{"red", "orange", "yellow", "green", "blue", "purple", "pink", "black", "grey", "white"};

/// Whether a person could call what is drawn there that colour: by its fill if it is filled, and otherwise by its ink.
bool has_colour(const Image& image, Box box, Colour colour);

}  // namespace tapwright
