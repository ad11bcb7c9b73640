#include "device/desktop/rfb.hpp"

#include <random>

#include <gtest/gtest.h>
#include <opencv2/core.hpp>

#include "base/bytes.hpp"

namespace tapwright::desktop {
namespace {

using namespace std::string_literals;

std::string update(Box box, int encoding, const std::string& data) {
  std::string bytes = "\0\0\0\x01"s;
  for (const int field : {box.left, box.top, box.width(), box.height()}) bytes += as_big_endian<std::uint16_t>(field);
  return bytes + as_big_endian<std::uint32_t>(encoding) + data;
}

/// ZRLE's tiles, in a zlib block that is only stored.
std::string stored(const std::string& tiles) {
  const std::string block = "\x78\x01\0"s + as_little_endian<std::uint16_t>(tiles.size()) +
                            as_little_endian<std::uint16_t>(~tiles.size()) + tiles;
  return as_big_endian<std::uint32_t>(block.size()) + block;
}

Result<Box> apply_to(Framebuffer& screen, std::string bytes) {
  return screen.apply_message([&](std::size_t count) -> Result<std::string> {
    if (count > bytes.size()) return error(ErrorKind::device, "closed");
    std::string taken = bytes.substr(0, count);
    bytes.erase(0, count);
    return taken;
  });
}

TEST(Rfb, DrawsCopiesAndResizes) {
  Framebuffer screen = Framebuffer::of({8, 8}).value();
  ASSERT_TRUE(apply_to(screen, update({1, 1, 2, 2}, 0, "\x01\x02\x03\0"s)));
  ASSERT_TRUE(apply_to(screen, update({5, 6, 6, 7}, 1, "\0\x01\0\x01"s)));
  EXPECT_EQ(screen.picture().pixels().at<cv::Vec3b>(6, 5), cv::Vec3b(1, 2, 3));
  EXPECT_FALSE(apply_to(screen, update({7, 7, 9, 8}, 0, std::string(8, 'x'))));
  ASSERT_TRUE(apply_to(screen, update({0, 0, 20, 10}, -223, "")));
  EXPECT_EQ(screen.size(), (Size{20, 10}));
  EXPECT_FALSE(apply_to(screen, update({0, 0, 60'000, 60'000}, -223, "")));
}

TEST(Rfb, TilesOfNoiseAreRefusedOrStayInTheirRectangle) {
  std::mt19937 random(1);
  int drawn = 0;
  for (int round = 0; round < 2000; ++round) {
    std::string tiles(random() % 200, '\0');
    for (char& byte : tiles) byte = static_cast<char>(random() % 4 == 0 ? random() : random() % 5);
    Framebuffer screen = Framebuffer::of({8, 8}).value();
    drawn += apply_to(screen, update({1, 1, 7, 7}, 16, stored(tiles))) ? 1 : 0;
    cv::Mat pixels = screen.picture().pixels().clone();
    pixels(cv::Rect(1, 1, 6, 6)) = cv::Scalar::all(0);
    ASSERT_EQ(cv::norm(pixels), 0);
  }
  EXPECT_GT(drawn, 100);
  EXPECT_LT(drawn, 1900);
}

}  // namespace
}  // namespace tapwright::desktop
