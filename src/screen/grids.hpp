#pragma once

#include "base/image.hpp"
#include "screen/element.hpp"

namespace tapwright {

/// Adds the tables, and the cards with rows, that are drawn as a box parted by lines. A `list`, or a `table` with a
/// header, is added only where both its ends are in view and it is clear which bands are entries, so it can be counted.
void add_grids(const Image& frame, Box clear, double point, std::vector<Element>& things);

}  // namespace tapwright
