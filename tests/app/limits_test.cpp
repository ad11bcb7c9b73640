#include <gmock/gmock.h>

#include "app/program.hpp"
#include "base/image.hpp"

namespace tapwright {
namespace {

std::string times(int count, std::string_view text) {
  std::string all;
  for (int i = 0; i < count; ++i) all += text;
  return all;
}

class Limits : public ProgramTest {
 protected:
#ifdef TAPWRIGHT_SANITIZED
  static constexpr const char* caps = ":";  // sanitizers reserve terabytes
#else
  static constexpr const char* caps = "ulimit -d 1500000 && ulimit -t 20";
#endif

  /// With 1.5 GB and 20 s of processor time, past which the system would end it.
  void expect_refusal(const std::string& file, const std::string& content, const std::vector<std::string>& arguments,
                      const std::string& cause) {
    write(file, content);
    const Finished finished = finish(start_after(caps, arguments));
    EXPECT_TRUE(finished.status == 2 || finished.status == 3) << file << " " << finished.status;
    EXPECT_THAT((finished.err + finished.out).substr(0, 20'000), testing::HasSubstr(cause)) << file;
  }
};

TEST_F(Limits, WhatIsTooLargeIsRefusedAtOnce) {
  expect_refusal("big.txt", times(600'000, "Tap Save\n"), {"check", "big.txt"}, "limit of 4 MB");
  expect_refusal("many.txt", times(100'000, "Tap Save\n"), {"check", "many.txt"}, "10,000 steps");
  expect_refusal("long.txt", "Tap " + times(1500, "a "), {"check", "long.txt"}, "too long");
  expect_refusal("wide.csv", "Steps" + times(300, ",x") + "\nTap Save", {"check", "wide.csv"}, "256 columns");
  expect_refusal("alias.yaml", "name: &a " + times(1'000'000, "x") + "\ncases: [" + times(100'000, "*a,") + "]",
                 {"check", "alias.yaml"}, "too large");
  expect_refusal("deep.yaml", "cases: " + times(100'000, "["), {"check", "deep.yaml"},
                 "deep.yaml:1: the file is too deeply nested");

  std::string picture = Image::black({64, 64}).encode(ImageFormat::png);
  write("small.png", picture);
  expect_refusal(
      "deep.xml",
      "<hierarchy>" + times(100'000, R"(<node bounds="[0,0][9,9]">)") + times(100'000, "</node>") + "</hierarchy>",
      {"see", "small.png", "--tree", "deep.xml"}, "nested");
  expect_refusal("flat.xml", "<hierarchy>" + times(300'000, R"(<node text="a" bounds="[0,0][9,9]"/>)") + "</hierarchy>",
                 {"see", "small.png", "--tree", "flat.xml"}, "50,000 nodes");
  picture.replace(16, 8, std::string("\0\0\x7f\0\0\0\x7f\0", 8));
  expect_refusal("vast.png", picture, {"see", "vast.png"}, "32512");
}

}  // namespace
}  // namespace tapwright
