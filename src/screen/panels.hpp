#pragma once

#include "base/image.hpp"
#include "screen/element.hpp"
#include "vision/shapes.hpp"

namespace tapwright {

/// Adds the buttons, fields and cards that boxes and underlines make with the text and icons in them.
void add_panels(const Image& frame, const Shapes& shapes, Box clear, Box dialog, std::vector<Element>& things);

/// A dialog, sheet or drawer that is bright while the page around it is dimmed; empty if there is none.
Box find_dialog(const Image& frame, const Shapes& shapes, const std::vector<Element>& things, Box clear);

}  // namespace tapwright
