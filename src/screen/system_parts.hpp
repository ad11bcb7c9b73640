#pragma once

#include <span>

#include "device/tree.hpp"
#include "vision/text_reader.hpp"

namespace tapwright {

/// Adds to what is known the status bar, navigation bar and keyboard that the pixels show.
SystemUi find_system_parts(const Image& frame, std::span<const TextLine> lines, std::span<const Box> glyphs,
                           SystemUi known);

}  // namespace tapwright
