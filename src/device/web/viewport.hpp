#pragma once

#include <string_view>

#include "base/error.hpp"
#include "base/geometry.hpp"

namespace tapwright::web {

struct Viewport {
  /// In CSS pixels.
  Size size;
  double scale = 1;
  /// A phone or tablet rather than a window with a mouse.
  bool touch = false;

  bool operator==(const Viewport&) const = default;
};

/// `phone`, `desktop`, or `WxH` with an optional `@SCALE`, which has touch if it is under 1024 wide.
Result<Viewport> parse_viewport(std::string_view text);

}  // namespace tapwright::web
