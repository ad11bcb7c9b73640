#pragma once

#include <opencv2/core.hpp>

#include "base/image.hpp"

namespace tapwright {

/// A view of the part of the region that lies in the image.
inline cv::Mat crop(const Image& image, Box region) {
  const Box inside = intersection(region, Box::of(image.size()));
  return image.pixels()(cv::Rect(inside.left, inside.top, inside.width(), inside.height()));
}

inline Box to_box(const cv::Rect& rect) { return {rect.x, rect.y, rect.x + rect.width, rect.y + rect.height}; }

}  // namespace tapwright
