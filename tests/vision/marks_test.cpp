#include "vision/marks.hpp"

#include <random>

#include <gtest/gtest.h>

namespace tapwright {
namespace {

TEST(Marks, OnACrowdedScreenNoTagHidesAnotherOrLeavesTheScreen) {
  std::mt19937 random(1);
  constexpr Size screen{1080, 2400};
  for (int round = 0; round < 10; ++round) {
    std::vector<NumberedBox> boxes;
    for (int number = 0; number < 150; ++number) {
      const Point corner{static_cast<int>(random() % 1020), static_cast<int>(random() % 2340)};
      boxes.push_back({number, Box{0, 0, 60, 60}.shifted(corner)});
    }
    const std::vector<Box> tags = place_tags(boxes, screen);
    for (std::size_t i = 0; i < tags.size(); ++i) {
      ASSERT_EQ(share_inside(tags[i], Box::of(screen)), 1);
      for (std::size_t j = 0; j < i; ++j) ASSERT_TRUE(intersection(tags[i], tags[j]).empty());
    }
  }
}

}  // namespace
}  // namespace tapwright
