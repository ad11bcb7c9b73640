// The engine's timing, against a scripted device and a clock that only moves when the engine waits.
#include "engine/engine.hpp"

#include <gtest/gtest.h>

#include "engine/typist.hpp"
#include "rigs/scripted.hpp"

namespace tapwright::rigs {
namespace {

using namespace std::chrono_literals;

class EngineTest : public testing::Test {
 protected:
  StepResult perform(std::string_view step) { return engine.perform(Sentence(step, built_in_phrasebook())); }

  /// A button that is there from a given time on.
  void show_button_from(Duration time, const std::string& words) {
    device.show = [=, this] {
      Sketch sketch;
      if (clock.elapsed >= time) sketch.button(words, 100, 100);
      return sketch;
    };
  }

  ManualClock clock;
  ScriptedDevice device;
  ScriptedReader reader;
  Secrets secrets;
  Engine engine{device, reader, built_in_phrasebook(), clock, secrets, {}};
};

TEST_F(EngineTest, WaitsForATargetAndTapsItOnceWithoutOcr) {
  show_button_from(4s, "Save");
  EXPECT_TRUE(perform("Tap Save").outcome.passed());
  ASSERT_EQ(device.inputs.size(), 1U);
  EXPECT_EQ(std::get<input::Press>(device.inputs[0]).at, (Point{120, 110}));
  EXPECT_LT(clock.elapsed, 5s);
  EXPECT_TRUE(reader.regions_read.empty());
}

TEST_F(EngineTest, AnAbsenceOnAPageThatIsLoadingMeetsNoConditionForSuccess) {
  const char* step = R"(If "Error" is not shown, the task has succeeded)";
  device.show = [] {
    Sketch sketch;
    sketch.text("Loading…", 100, 100);
    return sketch;
  };
  EXPECT_EQ(perform(step).outcome.verdict, Verdict::undecided);
  show_button_from(0s, "Done");
  EXPECT_EQ(perform(step).outcome.verdict, Verdict::pass);
}

TEST_F(EngineTest, AStandingConditionHasItsVariablesFilledIn) {
  Engine own{device, reader, built_in_phrasebook(), clock, secrets, {.variables = [](const auto&) { return "Offer"; }}};
  device.show = [&] {
    Sketch sketch;
    if (device.inputs.empty()) sketch.text("Offer", 0, 0);
    sketch.button("Close", 100, 100);
    return sketch;
  };
  EXPECT_TRUE(own.perform({R"(Whenever "${ad}" appears, tap "Close")", built_in_phrasebook()}).outcome.passed());
  EXPECT_EQ(device.inputs.size(), 1U);
}

TEST_F(EngineTest, AStepHasOneDeadlineHoweverManyClausesItHas) {
  device.show = [&] {
    Sketch sketch;
    if (clock.elapsed > 7s) sketch.button("First", 0, 0);
    if (clock.elapsed > 14s) sketch.button("Second", 0, 100);
    return sketch;
  };
  EXPECT_EQ(perform(R"(Tap "First", then tap "Second")").outcome.verdict, Verdict::fail);
  EXPECT_EQ(device.inputs.size(), 1U);
  EXPECT_LT(clock.elapsed, 11s);
}

TEST_F(EngineTest, WaitUntilIsGivenLongerOrWhatItAsksFor) {
  show_button_from(25s, "Ready");
  EXPECT_EQ(perform("Wait up to 2 seconds for \"Ready\"").outcome.verdict, Verdict::fail);
  EXPECT_LT(clock.elapsed, 3s);
  EXPECT_TRUE(perform("Wait until \"Ready\" appears").outcome.passed());
}

TEST_F(EngineTest, ATargetThatNeverHoldsStillIsNotTapped) {
  int reads = 0;
  device.show = [&] {
    Sketch sketch;
    sketch.button("Save", ++reads % 300, 100);
    return sketch;
  };
  const Outcome outcome = perform("Tap Save").outcome;
  EXPECT_EQ(outcome.verdict, Verdict::undecided);
  EXPECT_EQ(outcome.reason, "“Save” was found, but it never held still");
  EXPECT_TRUE(device.inputs.empty());
}

TEST_F(EngineTest, AFailureSaysWhatWasSoughtWhatWasNearestAndWhatToTry) {
  show_button_from(0s, "Send later");
  const Outcome outcome = perform("Tap \"Send\"").outcome;
  EXPECT_EQ(outcome.verdict, Verdict::fail);
  EXPECT_EQ(outcome.reason, "“Send” was not found");
  EXPECT_EQ(outcome.nearest,
            std::vector<std::string>{"the button “Send later” at [100, 100, 200, 120] has more words than these"});
  EXPECT_EQ(outcome.advice, "If “Send later” is what you mean, write it so.");
  EXPECT_TRUE(device.inputs.empty());
}

TEST_F(EngineTest, TheScreenDecidesBetweenReadings) {
  show_button_from(0s, "Save and go back");
  const StepResult result = perform("Tap Save and go back");
  ASSERT_EQ(result.parts.size(), 1U);
  EXPECT_EQ(result.parts[0].understood, "tap “Save and go back”");
}

TEST_F(EngineTest, ALostDeviceIsUndecidedAndEndsTheCase) {
  device.lost = true;
  const StepResult result = perform("The page does not show \"Error\"");
  EXPECT_EQ(result.outcome.verdict, Verdict::undecided);
  EXPECT_EQ(result.outcome.reason, "the cable was pulled");
  EXPECT_FALSE(result.can_continue);
}

TEST(ReadsBack, AllowsFormattingButNoLostOrAddedCharacter) {
  EXPECT_TRUE(reads_back("13800138000", "138 0013 8000"));
  EXPECT_TRUE(reads_back("555-123-4567", "(555) 123 4567"));
  EXPECT_TRUE(reads_back("1200", "$1,200.00"));
  EXPECT_TRUE(reads_back("ab12", "AB12"));
  EXPECT_FALSE(reads_back("1.5", "15"));
  EXPECT_FALSE(reads_back("-5", "5"));
  EXPECT_FALSE(reads_back("5", "-5"));
  EXPECT_FALSE(reads_back("100", "1.00"));
  EXPECT_TRUE(reads_back("01022024", "01.02.2024"));
  EXPECT_FALSE(reads_back("a b", "ab"));
  EXPECT_FALSE(reads_back("hello", "helo"));
  EXPECT_FALSE(reads_back("new", "oldnew"));
  EXPECT_FALSE(reads_back("", "old"));
}

}  // namespace
}  // namespace tapwright::rigs
