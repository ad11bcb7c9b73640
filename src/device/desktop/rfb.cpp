#include "device/desktop/rfb.hpp"

#include <algorithm>
#include <bit>

#include <opencv2/imgproc.hpp>
#include <openssl/evp.h>

#include "base/bytes.hpp"
#include "base/files.hpp"

namespace tapwright::desktop {
namespace {

enum Encoding : std::int32_t {
  raw = 0,
  copy_rect = 1,
  zrle = 16,
  desktop_size = -223,
  cursor = -239,
  unicode_clipboard = -1063131698
};
enum ClipboardFlag : std::uint32_t { text_format = 1, abilities = 1U << 24, notify = 1U << 27, provide = 1U << 28 };

constexpr std::int64_t most_pixels = 64'000'000;

std::unexpected<Error> garbled() { return error(ErrorKind::device, "sent a garbled picture"); }

std::string as_16(int value) { return as_big_endian<std::uint16_t>(value); }
int u16(std::string_view bytes, std::size_t at) { return big_endian<std::uint16_t>(bytes, at); }

/// The tiles of a ZRLE rectangle, once it is unpacked. Reading past the end gives zeros, and is remembered.
class Tiles {
 public:
  explicit Tiles(std::string_view bytes) : bytes_(bytes) {}

  bool draw(const cv::Mat& area) {
    constexpr int side = 64;
    for (int y = 0; y < area.rows && sound_; y += side) {
      for (int x = 0; x < area.cols && sound_; x += side) {
        cv::Mat_<cv::Vec3b> tile = area(cv::Rect(x, y, std::min(side, area.cols - x), std::min(side, area.rows - y)));
        draw_tile(tile);
      }
    }
    return sound_;
  }

 private:
  std::uint8_t byte() {
    sound_ = sound_ && at_ < bytes_.size();
    return sound_ ? static_cast<std::uint8_t>(bytes_[at_++]) : 0;
  }
  cv::Vec3b colour() { return cv::Vec3b{byte(), byte(), byte()}; }

  void draw_tile(cv::Mat_<cv::Vec3b>& tile) {
    const unsigned kind = byte();
    const unsigned colours = kind & 127U;
    std::generate_n(palette_.begin(), colours, [&] { return colour(); });
    if (kind == 0) {
      for (cv::Vec3b& pixel : tile) pixel = colour();
    } else if (kind == 1) {
      tile = palette_[0];
    } else if (kind <= 16) {
      draw_packed(tile, colours == 2 ? 1 : colours <= 4 ? 2 : 4);
    } else if (kind >= 128) {
      draw_runs(tile, colours > 0);
    } else {
      sound_ = false;
    }
  }

  void draw_packed(cv::Mat_<cv::Vec3b>& tile, int bits) {
    for (int y = 0; y < tile.rows; ++y) {
      unsigned packed = 0;
      for (int x = 0; x < tile.cols; ++x) {
        if (x * bits % 8 == 0) packed = byte();
        tile(y, x) = palette_[(packed >> (8 - bits - (x * bits % 8))) & ((1U << bits) - 1)];
      }
    }
  }

  void draw_runs(cv::Mat_<cv::Vec3b>& tile, bool has_palette) {
    auto next = tile.begin();
    for (std::size_t left = tile.total(); left > 0 && sound_;) {
      const unsigned index = has_palette ? byte() : 128;
      const cv::Vec3b fill = has_palette ? palette_[index & 127U] : colour();
      std::size_t length = 1;
      for (unsigned more = index >= 128 ? 255 : 0; more == 255; length += more) more = byte();
      sound_ = sound_ && length <= left;
      for (length = std::min(length, left); length > 0; --length, --left) *next++ = fill;
    }
  }

  std::string_view bytes_;
  std::size_t at_ = 0;
  bool sound_ = true;
  std::array<cv::Vec3b, 128> palette_{};
};

Status skip(const ByteSource& read, std::size_t count) {
  if (count > 64 * megabyte) return garbled();
  return status_of(read(count));
}

}  // namespace

std::string answer_challenge(std::string_view challenge, std::string_view password) {
  // Triple DES with one key three times is plain DES, which OpenSSL no longer offers by default.
  std::array<unsigned char, 24> key{};
  for (std::size_t i = 0; i < key.size(); ++i) {
    const unsigned byte = i % 8 < password.size() ? static_cast<unsigned char>(password[i % 8]) : 0;
    for (unsigned bit = 0; bit < 8; ++bit) key[i] |= static_cast<unsigned char>(((byte >> bit) & 1U) << (7 - bit));
  }
  const std::unique_ptr<EVP_CIPHER_CTX, decltype(&EVP_CIPHER_CTX_free)> cipher(EVP_CIPHER_CTX_new(),
                                                                               EVP_CIPHER_CTX_free);
  std::string answer(challenge.size() + 8, '\0');
  int length = 0;
  EVP_EncryptInit_ex(cipher.get(), EVP_des_ede3_ecb(), nullptr, key.data(), nullptr);
  EVP_EncryptUpdate(cipher.get(), reinterpret_cast<unsigned char*>(answer.data()), &length,
                    reinterpret_cast<const unsigned char*>(challenge.data()), static_cast<int>(challenge.size()));
  answer.resize(challenge.size());
  return answer;
}

std::string format_request() {
  // 32 bits a pixel, little-endian and true colour, so that its bytes are blue, green, red and one to spare.
  std::string request{0, 0, 0, 0, 32, 24, 0, 1};
  request += as_16(255) + as_16(255) + as_16(255) + std::string{16, 8, 0, 0, 0, 0};
  // Taking the pointer's shape keeps it out of the picture.
  constexpr std::array encodings{zrle, copy_rect, raw, desktop_size, cursor, unicode_clipboard};
  request += std::string{2, 0} + as_16(encodings.size());
  for (const std::int32_t encoding : encodings) request += as_big_endian<std::uint32_t>(encoding);
  return request;
}

std::string update_request(Size size, bool incremental) {
  return std::string{3, static_cast<char>(incremental), 0, 0, 0, 0} + as_16(size.width) + as_16(size.height);
}

std::string clipboard_messages(const std::string& text) {
  const auto message = [](std::uint32_t flags, const std::string& data) {
    return std::string{6, 0, 0, 0} + as_big_endian<std::uint32_t>(-4 - std::ssize(data)) +
           as_big_endian<std::uint32_t>(flags) + data;
  };
  if (text.empty()) return message(notify, "");
  const std::string content = as_big_endian<std::uint32_t>(text.size() + 1) + text + '\0';
  // A zlib stream of one stored block, left open as servers expect.
  const std::string packed = std::string{0x78, 1, 0} + as_little_endian<std::uint16_t>(content.size()) +
                             as_little_endian<std::uint16_t>(~content.size()) + content;
  return message(abilities | notify | provide | text_format, as_big_endian<std::uint32_t>(0)) +
         message(notify | text_format, "") + message(provide | text_format, packed);
}

Result<Framebuffer> Framebuffer::of(Size size) {
  Framebuffer framebuffer;
  TW_TRY(framebuffer.resize(size));
  return framebuffer;
}

Status Framebuffer::resize(Size size) {
  if (Box::of(size).empty() || Box::of(size).area() > most_pixels) {
    return error(ErrorKind::device, "has a screen of {}×{}, which cannot be used", size.width, size.height);
  }
  pixels_ = std::make_shared<cv::Mat>(cv::Mat::zeros(size.height, size.width, CV_8UC3));
  return {};
}

Size Framebuffer::size() const { return {pixels_->cols, pixels_->rows}; }

Image Framebuffer::picture() const { return Image(pixels_->clone()); }

Result<Box> Framebuffer::apply_message(const ByteSource& read) {
  TW_LET(type, read(1));
  if (type[0] == 2) return Box();  // a bell
  if (type[0] == 3) {              // its clipboard
    TW_LET(header, read(7));
    const std::int64_t length = std::bit_cast<std::int32_t>(big_endian<std::uint32_t>(header, 3));
    takes_unicode_clipboard_ = takes_unicode_clipboard_ || length < 0;
    return skip(read, static_cast<std::size_t>(std::abs(length))).transform([] { return Box(); });
  }
  if (type[0] != 0) return garbled();
  TW_LET(header, read(3));
  Box drawn;
  for (int left = u16(header, 1); left > 0; --left) {
    TW_LET(box, apply_rectangle(read));
    drawn = hull(drawn, box);
  }
  return drawn;
}

Result<Box> Framebuffer::apply_rectangle(const ByteSource& read) {
  TW_LET(header, read(12));
  const cv::Rect rect(u16(header, 0), u16(header, 2), u16(header, 4), u16(header, 6));
  const std::size_t count = static_cast<std::size_t>(rect.width) * static_cast<std::size_t>(rect.height);
  const auto encoding = std::bit_cast<std::int32_t>(big_endian<std::uint32_t>(header, 8));
  if (encoding == desktop_size) return resize({rect.width, rect.height}).transform([&] { return Box::of(size()); });
  if (encoding == cursor) {
    const auto mask = static_cast<std::size_t>((rect.width + 7) / 8) * static_cast<std::size_t>(rect.height);
    return skip(read, (4 * count) + mask).transform([] { return Box(); });
  }
  const auto fits = [&](const cv::Rect& part) { return part.br().x <= pixels_->cols && part.br().y <= pixels_->rows; };
  if (!fits(rect)) return garbled();
  cv::Mat area = (*pixels_)(rect);
  if (encoding == raw) {
    TW_LET(bytes, read(4 * count));
    if (count > 0) cv::cvtColor(cv::Mat(rect.size(), CV_8UC4, bytes.data()), area, cv::COLOR_BGRA2BGR);
  } else if (encoding == copy_rect) {
    TW_LET(corner, read(4));
    const cv::Rect source(u16(corner, 0), u16(corner, 2), rect.width, rect.height);
    if (!fits(source)) return garbled();
    if (count > 0) (*pixels_)(source).clone().copyTo(area);
  } else if (encoding == zrle) {
    const std::size_t limit = (5 * count) + 4096;
    TW_LET(length, read(4));
    if (big_endian<std::uint32_t>(length) > 2 * limit) return garbled();
    TW_LET(packed, read(big_endian<std::uint32_t>(length)));
    const auto bytes = inflater_.feed(packed, limit);
    if (!bytes || !Tiles(*bytes).draw(area)) return garbled();
  } else {
    return garbled();
  }
  return Box{rect.x, rect.y, rect.br().x, rect.br().y};
}

}  // namespace tapwright::desktop
