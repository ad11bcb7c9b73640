#include "base/image.hpp"

#include <mutex>
#include <vector>

#include <opencv2/core.hpp>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

namespace tapwright {

Image::Image() : Image(cv::Mat()) {}

Image::Image(cv::Mat pixels) : pixels_(std::make_shared<const cv::Mat>(std::move(pixels))) {
  // OpenCV's idle threads spin, on cores that the app under test needs.
  static std::once_flag once;
  std::call_once(once, cv::setNumThreads, 1);
}

Image Image::black(Size size) { return Image(cv::Mat(cv::Mat::zeros(size.height, size.width, CV_8UC3))); }

Result<Image> Image::decode(std::string_view bytes) {
  if (bytes.empty()) return error(ErrorKind::input, "is empty");
  try {
    const cv::_InputArray encoded(reinterpret_cast<const uchar*>(bytes.data()), static_cast<int>(bytes.size()));
    if (cv::Mat pixels = cv::imdecode(encoded, cv::IMREAD_COLOR); !pixels.empty()) return Image(std::move(pixels));
  } catch (const cv::Exception& refusal) {
    return error(ErrorKind::input, "cannot be decoded as an image: {}", refusal.err);
  }
  return error(ErrorKind::input, "is not a whole PNG, JPEG or WebP image");
}

Size Image::size() const { return {pixels_->cols, pixels_->rows}; }

Image Image::cropped(Box box) const {
  box = intersection(box, Box::of(size()));
  return Image((*pixels_)(cv::Rect(box.left, box.top, box.width(), box.height())).clone());
}

Image Image::shrunk_to(int width) const {
  if (pixels_->cols <= width) return *this;
  cv::Mat smaller;
  cv::resize(*pixels_, smaller, {width, std::max(1, pixels_->rows * width / pixels_->cols)}, 0, 0, cv::INTER_AREA);
  return Image(std::move(smaller));
}

std::string Image::encode(ImageFormat format, int quality) const {
  std::vector<uchar> bytes;
  switch (format) {
    case ImageFormat::png: cv::imencode(".png", *pixels_, bytes); break;
    case ImageFormat::jpeg: cv::imencode(".jpg", *pixels_, bytes, {cv::IMWRITE_JPEG_QUALITY, quality}); break;
    case ImageFormat::webp: cv::imencode(".webp", *pixels_, bytes, {cv::IMWRITE_WEBP_QUALITY, quality}); break;
  }
  return {bytes.begin(), bytes.end()};
}

}  // namespace tapwright
