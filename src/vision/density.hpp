#pragma once

#include "base/geometry.hpp"

namespace tapwright {

constexpr bool is_phone_shaped(Size screen) {
  return screen.height * 2 > screen.width * 3 || (screen.width * 20 > screen.height * 39 && screen.height >= 700);
}

/// About how many pixels there are to a point, the unit that interfaces are designed in. Phones are all much the same
/// number of points wide.
constexpr double density_of(Size screen) {
  return std::max(1.0, is_phone_shaped(screen) ? std::min(screen.width, screen.height) / 390.0 : screen.width / 1600.0);
}

}  // namespace tapwright
