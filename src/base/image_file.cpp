#include "base/image_file.hpp"

#include <algorithm>
#include <array>

#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

#include "base/bytes.hpp"
#include "base/text.hpp"

namespace tapwright {
namespace {

constexpr std::int64_t most_pixels = 40'000'000;

struct Header {
  std::int64_t width = 0;
  std::int64_t height = 0;
  bool is_whole = true;
};

/// A JPEG decoder fills in grey for whatever is missing, so the end has to be looked for.
Header read_jpeg_header(std::string_view bytes) {
  Header header{.is_whole = false};
  for (std::size_t at = 2; at + 9 <= bytes.size() && bytes[at] == '\xFF';
       at += 2 + big_endian<std::uint16_t>(bytes, at + 2)) {
    const auto marker = static_cast<unsigned char>(bytes[at + 1]);
    if (marker >= 0xC0 && marker <= 0xC2)
      header = {big_endian<std::uint16_t>(bytes, at + 7), big_endian<std::uint16_t>(bytes, at + 5), false};
    if (marker == 0xDA) return {header.width, header.height, bytes.substr(at).contains("\xFF\xD9")};
  }
  return header;
}

/// Before decoding, which for a small file could take gigabytes.
Header read_header(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xD8")) return read_jpeg_header(bytes);
  if (bytes.size() < 30) return {};
  if (bytes.starts_with("\x89PNG"))
    return {big_endian<std::uint32_t>(bytes, 16), big_endian<std::uint32_t>(bytes, 20), bytes.contains("IEND")};
  const auto field = [&](std::size_t at, int shift, int bits) {
    return (little_endian<std::uint32_t>(bytes, at) >> shift) & ((1U << bits) - 1);
  };
  if (bytes.substr(8, 8) == "WEBPVP8X") return {field(24, 0, 24) + 1, field(26, 8, 24) + 1};
  if (bytes.substr(8, 8) == "WEBPVP8L") return {field(21, 0, 14) + 1, field(21, 14, 14) + 1};
  return bytes.substr(8, 8) == "WEBPVP8 " ? Header{field(26, 0, 14), field(26, 16, 14)} : Header();
}

/// An icon's file is often one colour on nothing, so it is laid on whichever of black and white shows it.
Image flattened(const std::string& bytes, Image opaque) {
  const cv::Mat layers = cv::imdecode(std::vector<uchar>(bytes.begin(), bytes.end()), cv::IMREAD_UNCHANGED);
  if (layers.type() != CV_8UC4) return opaque;
  cv::Mat alpha;
  cv::extractChannel(layers, alpha, 3);
  const cv::Scalar mean = cv::mean(opaque.pixels(), alpha);
  const cv::Mat behind(layers.size(), CV_8UC3, cv::Scalar::all(mean[0] + mean[1] + mean[2] > 3 * 200 ? 0 : 255));
  alpha.convertTo(alpha, CV_32F, 1.0 / 255);
  cv::Mat pixels;
  cv::blendLinear(opaque.pixels(), behind, alpha, cv::Mat(1 - alpha), pixels);
  return Image(std::move(pixels));
}

}  // namespace

Result<Image> load_image(const Path& path) {
  TW_LET(bytes, read_file(path, 256 * megabyte));
  const Header header = read_header(bytes);
  const auto too_large = [&](std::int64_t width, std::int64_t height) {
    return error(ErrorKind::input, "{} is {}×{}, which is too large: the limit is {} megapixels", path.string(), width,
                 height, most_pixels / 1'000'000);
  };
  if (header.width > most_pixels / std::max<std::int64_t>(header.height, 1))
    return too_large(header.width, header.height);
  if (!header.is_whole)
    return error(ErrorKind::input, "{} is cut short or damaged: it is not a whole image", path.string());
  auto image = Image::decode(bytes);
  if (!image) return error(ErrorKind::input, "{} {}", path.string(), image.error().message);
  const Size size = image->size();
  if (Box::of(size).area() > most_pixels) return too_large(size.width, size.height);
  return std::max(size.width, size.height) <= 1024 ? flattened(bytes, *image) : *image;
}

bool is_picture(const Path& path) {
  constexpr std::array endings{".png", ".jpg", ".jpeg", ".webp", ".bmp"};
  return !path.filename().string().starts_with('.') && std::ranges::contains(endings, fold(path.extension().string()));
}

}  // namespace tapwright
