#pragma once

#include <span>
#include <vector>

#include "base/image.hpp"

namespace tapwright {

/// What is drawn on a screen besides its text, by geometry alone.
struct Shapes {
  /// Pixels to a point, which is fewer than the screen has where a page is zoomed out to fit it.
  double point = 1;
  /// Rectangles of one colour, with round corners or not.
  std::vector<Box> panels;
  /// Thin level lines that are the top of nothing, and stronger than a list's dividers.
  std::vector<Box> underlines;
  /// The same, as faint as dividers.
  std::vector<Box> faint_underlines;
  /// Marks the size of an icon.
  std::vector<Box> glyphs;
  /// Parts of those, and marks that stand out from a photograph. Only one that is recognised counts.
  std::vector<Box> possible_glyphs;
  std::vector<Box> pictures;
  std::vector<Box> sliders;
};

Shapes find_shapes(const Image& image, std::span<const Box> text);

/// A line of text, cut wherever a gap is much wider than a space.
std::vector<Box> widely_spaced_parts(const Image& image, Box line);

/// The marks that stand apart at the start and at the end of a line of text; empty where there is none.
std::pair<Box, Box> marks_at_ends(const Image& image, Box line);

}  // namespace tapwright
