#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/geometry.hpp"

namespace cv {
class Mat;
}

namespace tapwright {

enum class ImageFormat { png, jpeg, webp };

/// A picture that never changes. Copies share its pixels.
class Image {
 public:
  Image();
  /// Takes 8-bit BGR pixels.
  explicit Image(cv::Mat pixels);

  static Image black(Size size);
  /// From PNG, JPEG or WebP. An error's message can follow the file's name.
  static Result<Image> decode(std::string_view bytes);

  Size size() const;
  bool empty() const { return size().width == 0; }
  const cv::Mat& pixels() const { return *pixels_; }

  /// The part of the box that lies in it.
  Image cropped(Box box) const;
  /// No wider than `width`, in proportion.
  Image shrunk_to(int width) const;
  /// `quality` runs from 1 to 100, and does not apply to PNG.
  std::string encode(ImageFormat format, int quality = 80) const;

 private:
  std::shared_ptr<const cv::Mat> pixels_;
};

}  // namespace tapwright
