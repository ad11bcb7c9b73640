#include <gtest/gtest.h>
#include <opencv2/core.hpp>

#include "rigs/sketch.hpp"

namespace tapwright::rigs {
namespace {

TEST(Screen, DropsTextThatTheFrameDoesNotShow) {
  Sketch sketch;
  sketch.text("Ghost", 0, 0);
  sketch.text("Real", 0, 400);
  cv::Mat pixels = textured_frame().pixels().clone();
  pixels.rowRange(0, 100) = cv::Scalar::all(255);
  const Screen screen(Image(pixels), sketch.tree());
  EXPECT_EQ(screen[0].words, "Real");
}

TEST(Screen, KnowsEachElementsRowCardAndControl) {
  Sketch sketch;
  const int card = sketch.add(Role::card, {0, 0, 400, 200});
  const int row = sketch.row(0, card);
  sketch.text("Bob", 0, 10, row);
  const int button = sketch.button("Delete", 300, 10, row);
  const Screen screen = sketch.screen();
  EXPECT_EQ(screen[button + 1].control, button);
  EXPECT_EQ(screen[button + 1].row, row);
  EXPECT_EQ(screen[button + 1].card, card);
  EXPECT_EQ(screen[row].words, "Bob Delete");
}

TEST(Screen, FindsLabelsLeftOfAndAboveFieldsAndRightOfCheckboxes) {
  Sketch sketch;
  sketch.text("Name", 0, 0);
  const int name = sketch.add(Role::field, {100, 0, 200, 20});
  const int unlabelled = sketch.add(Role::field, {220, 0, 300, 20});
  sketch.text("Email", 0, 100);
  const int email = sketch.add(Role::field, {0, 125, 300, 145});
  const int box = sketch.add(Role::checkbox, {0, 200, 20, 220});
  sketch.text("Agree", 30, 200);
  const Screen screen = sketch.screen();
  EXPECT_EQ(screen[name].nearby_label, "Name");
  EXPECT_EQ(screen[unlabelled].nearby_label, "");
  EXPECT_EQ(screen[email].nearby_label, "Email");
  EXPECT_EQ(screen[box].nearby_label, "Agree");
}

TEST(Screen, JoinsPiecesThatReadAsOne) {
  Sketch sketch;
  sketch.text("Total", 0, 0);
  sketch.text("¥", 60, 0);
  sketch.text("120", 70, 0);
  sketch.text("Pay", 300, 0);
  const Screen screen = sketch.screen();
  ASSERT_EQ(screen.phrases().size(), 2U);
  EXPECT_EQ(screen.phrases()[0].text,
            U"total\x1f¥\x1e"
            U"120");
}

TEST(Screen, ReadsOnlyThePixelsThatAWebPagesTreeDoesNotExplain) {
  Sketch sketch;
  sketch.text("Title", 0, 0);
  EXPECT_FALSE(Screen(textured_frame(), sketch.tree()).has_unread_pixels());

  const int canvas = sketch.add(Role::canvas, {0, 100, 400, 300});
  sketch.text("Caption", 0, 280);
  ScriptedReader reader;
  reader.lines = {{"Score 3", {10, 110, 90, 130}}, {"Capti0n", {0, 280, 70, 300}}};
  Screen screen(textured_frame(), sketch.tree());
  ASSERT_TRUE(screen.read_pixels(reader));
  ASSERT_TRUE(screen.read_pixels(reader));
  EXPECT_EQ(reader.regions_read, (std::vector<Box>{{0, 100, 400, 300}}));
  EXPECT_EQ(screen[canvas].words, "Score 3");
  EXPECT_EQ(screen.elements().back().source, Source::pixels);
}

}  // namespace
}  // namespace tapwright::rigs
