#pragma once

#include <string>

#include "base/image.hpp"

namespace tapwright {

/// The shape that is drawn in a box, whatever its size and colours, in hexadecimal digits. Empty if nothing is.
std::string outline_of(const Image& image, Box box);

/// False if either is empty or damaged.
bool are_alike(std::string_view outline, std::string_view other);

}  // namespace tapwright
