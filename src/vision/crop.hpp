#pragma once

#include <opencv2/core.hpp>

#include "base/image.hpp"

namespace tapwright {

inline cv::Rect to_rect(Box box) { return {box.left, box.top, box.width(), box.height()}; }

/// A view of the part of the region that lies in the image.
inline cv::Mat crop(const Image& image, Box region) {
  return image.pixels()(to_rect(intersection(region, Box::of(image.size()))));
}

inline Box to_box(const cv::Rect& rect) { return {rect.x, rect.y, rect.x + rect.width, rect.y + rect.height}; }

/// The greatest of each pixel's three values.
cv::Mat strongest_channel(const cv::Mat& pixels);

/// How far each pixel of a region is from the colour along the region's edge.
cv::Mat ink_in(const Image& image, Box region);

}  // namespace tapwright
