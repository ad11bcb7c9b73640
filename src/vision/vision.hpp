#pragma once

#include "vision/icon_reader.hpp"
#include "vision/text_reader.hpp"

namespace tapwright {

/// What reads pixels. Both must outlive it. With no icon reader, only text is seen.
struct Vision {
  Vision(TextReader& text_reader, IconReader* icon_reader = nullptr) : text(text_reader), icons(icon_reader) {}

  TextReader& text;
  IconReader* icons;
};

}  // namespace tapwright
