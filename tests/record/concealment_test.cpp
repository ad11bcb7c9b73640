#include "record/concealment.hpp"

#include <gtest/gtest.h>

#include "rigs/sketch.hpp"
#include "vision/pixels.hpp"

namespace tapwright::rigs {
namespace {

class Concealment : public testing::Test {
 protected:
  Concealment() { secrets.add("Password-of-Ann77"); }

  Box painted(const Screen& screen) {
    return changed_region(screen.frame(), concealed_frame(screen, secrets, reader), screen.bounds());
  }

  static constexpr Box place{20, 300, 220, 340};
  Secrets secrets;
  ScriptedReader reader;
};

TEST_F(Concealment, ByATreeOnlyWhatHoldsTheSecretIsPainted) {
  Sketch sketch;
  sketch.text("Password", 20, 100);
  const int field = sketch.add(Role::field, place);
  EXPECT_TRUE(painted({textured_frame(), sketch.tree()}).empty());
  sketch[field].value = "Password-of-Ann77";
  EXPECT_EQ(painted({textured_frame(), sketch.tree()}), place.grown(2));
  sketch[field].value = "PASSWORD-OF-ANN77";
  EXPECT_EQ(painted({textured_frame(), sketch.tree()}), place.grown(2));
  EXPECT_TRUE(reader.regions_read.empty());
}

TEST_F(Concealment, ByPixelsItMayBeMisreadOrPartlyHidden) {
  for (const auto& [read, is_secret] : {std::pair("Key: Passw0rd-of-Arn77", true),
                                        {"word-of-Ann7", true},
                                        {"Your own key: Password-of-A…", true},
                                        {"Password", false},
                                        {"Forgot your password?", false}}) {
    reader.lines = {{read, place}};
    EXPECT_EQ(painted({textured_frame(), std::nullopt}), is_secret ? place.grown(2) : Box()) << read;
  }
}

}  // namespace
}  // namespace tapwright::rigs
