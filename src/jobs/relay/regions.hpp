#pragma once

#include <vector>

#include "base/files.hpp"
#include "base/geometry.hpp"

namespace tapwright::relay {

/// A part of the watched screen in which prompts come up.
struct Area {
  std::string name;
  Box box;
  /// Of the screen that it was drawn on.
  Size screen;

  /// Between two corners, whichever way they were dragged, and clamped to the screen. It is an error if little is left.
  static Result<Area> between(std::string name, Point one, Point other, Size screen);
  Box on(Size other_screen) const;
};

Result<std::vector<Area>> load_areas(const Path& file);
/// Replaces the one of its name, and keeps the others.
Status save_area(const Path& file, const Area& area);

}  // namespace tapwright::relay
