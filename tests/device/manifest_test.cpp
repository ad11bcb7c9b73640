#include "device/android/manifest.hpp"

#include <random>

#include <gmock/gmock.h>

#include "rigs/phone/apk.hpp"

namespace tapwright::android {
namespace {

std::string manifest(bool in_utf8) {
  return rigs::manifest_with("com.shop", {".Home", "Cart", "org.kit.Login"}, in_utf8);
}

TEST(Manifests, GiveEachActivityItsWholeName) {
  for (const bool in_utf8 : {false, true}) {
    EXPECT_THAT(parse_activities(manifest(in_utf8)).value(),
                testing::ElementsAre("com.shop/com.shop.Home", "com.shop/com.shop.Cart", "com.shop/org.kit.Login"));
  }
}

TEST(Manifests, ADamagedOneNeverGivesMoreThanItHad) {
  EXPECT_FALSE(parse_activities("<manifest package='com.shop'/>"));
  EXPECT_FALSE(parse_activities(manifest(false).substr(0, 100)));
  for (unsigned seed = 0; seed < 2000; ++seed) {
    std::mt19937 random(seed);
    std::string bytes = manifest(seed % 2 == 0);
    for (int i = 0; i < 3; ++i) bytes[random() % bytes.size()] = static_cast<char>(random());
    EXPECT_LE(parse_activities(bytes).value_or(std::vector<std::string>()).size(), 4) << seed;
  }
}

}  // namespace
}  // namespace tapwright::android
