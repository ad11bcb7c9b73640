#pragma once

#include <span>
#include <vector>

#include "base/image.hpp"

namespace tapwright {

struct NumberedBox {
  int number = 0;
  Box box;
};

/// Where each number's tag goes: against its box, clear of the other tags, and over as little as possible.
std::vector<Box> place_tags(std::span<const NumberedBox> boxes, Size screen);

/// The picture with each box outlined and numbered, each tag in its box's colour.
Image draw_marks(const Image& image, std::span<const NumberedBox> boxes);

/// The picture with those boxes filled with grey.
Image painted_over(const Image& image, std::span<const Box> boxes);

}  // namespace tapwright
