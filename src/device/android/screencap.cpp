#include "device/android/screencap.hpp"

#include <opencv2/imgproc.hpp>

#include "base/bytes.hpp"
#include "base/compression.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

namespace tapwright::android {
namespace {

constexpr std::size_t longest_warning = 8192;
constexpr std::uint32_t longest_side = 16384;

struct Layout {
  int bytes_per_pixel;
  int conversion;
};

/// By Android's number for the pixel format.
std::optional<Layout> layout_of(std::uint32_t format) {
  switch (format) {
    case 1:
    case 2: return Layout{4, cv::COLOR_RGBA2BGR};
    case 3: return Layout{3, cv::COLOR_RGB2BGR};
    case 4: return Layout{2, cv::COLOR_BGR5652BGR};
    case 5: return Layout{4, cv::COLOR_BGRA2BGR};
    default: return std::nullopt;
  }
}

std::optional<Image> decode_raw(std::string_view bytes) {
  const auto width = little_endian<std::uint32_t>(bytes, 0);
  const auto height = little_endian<std::uint32_t>(bytes, 4);
  const auto layout = layout_of(little_endian<std::uint32_t>(bytes, 8));
  if (!layout || width == 0 || height == 0 || width > longest_side || height > longest_side) return std::nullopt;
  const std::size_t size = std::size_t{width} * height * static_cast<std::size_t>(layout->bytes_per_pixel);
  if (bytes.size() < size + 12) return std::nullopt;
  // Later releases add a fourth word: a small number for the colour space.
  const std::size_t header = bytes.size() >= size + 16 && little_endian<std::uint32_t>(bytes, 12) < 16 ? 16 : 12;
  const cv::Mat raw(static_cast<int>(height), static_cast<int>(width), CV_8UC(layout->bytes_per_pixel),
                    const_cast<char*>(bytes.data() + header));
  cv::Mat pixels;
  cv::cvtColor(raw, pixels, layout->conversion);
  return Image(std::move(pixels));
}

Result<Image> decode(std::string_view output, bool may_be_packed) {
  for (std::size_t start = 0; start < longest_warning && start + 16 <= output.size(); ++start) {
    const std::string_view rest = output.substr(start);
    if (rest.starts_with("\x89PNG\r\n")) return Image::decode(rest);
    if (may_be_packed && rest.starts_with("\x1f\x8b\x08")) {
      TW_LET(unpacked, gunzip(rest, 256 * megabyte));
      return decode(unpacked, false);
    }
    if (auto image = decode_raw(rest)) return *image;
    if (rest.front() == '\0') break;  // no warning has one
  }
  if (output.empty()) return error(ErrorKind::input, "is empty");
  if (output.contains('\0')) return error(ErrorKind::input, "is cut short, or in an unknown format");
  return error(ErrorKind::input, "is only the words {}", in_quotes(output));
}

}  // namespace

Result<Image> decode_screencap(std::string_view output) {
  return decode(output, true).transform_error([](const Error& failure) {
    return Error{ErrorKind::unsupported, "the screenshot " + failure.message};
  });
}

}  // namespace tapwright::android
