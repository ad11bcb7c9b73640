#include "record/trace.hpp"

#include <gtest/gtest.h>
#include <opencv2/core.hpp>

#include "base/json.hpp"
#include "rigs/sketch.hpp"

namespace tapwright {
namespace {

class Trace : public testing::Test {
 protected:
  TraceWriter start() {
    return TraceWriter::start(
               {.title = "Login", .steps = {{1, 1, "Type hunter2"}, {2, 2, "Tap Go"}}, .folder = folder.path()},
               secrets)
        .value();
  }
  std::string text() const { return read_file(folder.path() / trace_file_name, megabyte).value(); }
  static StepRecord passed(int number) {
    return {.number = number, .text = "step", .outcome = Outcome{.verdict = Verdict::pass}};
  }

  TemporaryFolder folder = TemporaryFolder::make("test").value();
  Secrets secrets;
};

TEST_F(Trace, ReadsBackWhatWasWritten) {
  TraceWriter writer = start();
  StepRecord step = passed(1);
  step.parts = {{"tap “Go”", "the button", "a.jpg", "b.jpg", {780, 1688}, {{1, 2, 3, 4}, Point{2, 3}, Point{5, 6}}}};
  step.incidents = {{"uncaught_error", "boom\nat line 1"}};
  ASSERT_TRUE(writer.end_step(step));
  const CaseRecord read = read_trace(folder.path()).value();
  EXPECT_EQ(to_text(to_json(read.steps.at(0))), to_text(to_json(step)));
  EXPECT_EQ(to_text(to_json(read)), to_text(to_json(writer.record())));
}

TEST_F(Trace, CutOffAnywhereIsReadableAndNeverAPass) {
  TraceWriter writer = start();
  for (const int number : {1, 2}) ASSERT_TRUE(writer.begin_step(number) && writer.end_step(passed(number)));
  const std::string whole = text();
  EXPECT_EQ(read_trace(folder.path()).value().verdict(), Verdict::pass);
  for (std::size_t length = whole.find('\n'); length + 1 < whole.size(); ++length) {
    ASSERT_TRUE(write_file(folder.path() / trace_file_name, whole.substr(0, length)));
    EXPECT_EQ(read_trace(folder.path()).value().verdict(), Verdict::undecided) << length;
  }
}

TEST_F(Trace, ASecretLearntLateIsMaskedInEarlierEventsToo) {
  TraceWriter writer = start();
  secrets.add("hunter2");
  ASSERT_TRUE(writer.begin_step(2));
  EXPECT_FALSE(text().contains("hunter2"));
  EXPECT_EQ(writer.record().steps[0].text, "Type •••");
}

TEST_F(Trace, AndPaintedOverInEarlierPicturesThatNoTreeExplains) {
  TraceWriter writer = start();
  rigs::ScriptedReader reader;
  reader.lines = {{"Key: hunter2", {20, 300, 220, 340}}};
  const std::string original = writer.store(rigs::textured_frame()).value();
  const StepRecord step{.number = 1, .outcome = Outcome{Verdict::pass}, .parts = {{.before = original}}};
  ASSERT_TRUE(writer.end_step(step) && writer.conceal_stored(reader));
  EXPECT_TRUE(reader.regions_read.empty());
  // The second finds the first painted already.
  for (const char* secret : {"hunter2", "hunter3"}) {
    secrets.add(secret);
    ASSERT_TRUE(writer.conceal_stored(reader));
    const std::string name = read_trace(folder.path()).value().steps[0].parts.at(0).before;
    EXPECT_EQ(name, writer.record().steps[0].parts.at(0).before);
    const Image painted = read_file(folder.path() / name, megabyte).and_then(Image::decode).value();
    EXPECT_LT(cv::norm(painted.cropped({32, 308, 208, 332}).pixels() - cv::Scalar::all(128), cv::NORM_INF), 12);
    EXPECT_FALSE(std::filesystem::exists(folder.path() / original));
  }
}

TEST_F(Trace, AShortSecretDoesNotGarbleTheRecord) {
  secrets.add("s");
  TraceWriter writer = start();
  ASSERT_TRUE(writer.end_step(passed(1)) && writer.end_step(passed(2)));
  EXPECT_EQ(read_trace(folder.path()).value().verdict(), Verdict::pass);
}

TEST_F(Trace, StoresEqualPicturesOnce) {
  TraceWriter writer = start();
  const auto grey = [](int level) { return Image(cv::Mat(20, 20, CV_8UC3, cv::Scalar::all(level))); };
  EXPECT_EQ(writer.store(grey(10)).value(), writer.store(grey(10)).value());
  EXPECT_NE(writer.store(grey(10)).value(), writer.store(grey(200)).value());
}

TEST_F(Trace, RefusesOtherFilesAndNewerVersions) {
  ASSERT_TRUE(write_file(folder.path() / trace_file_name, "hello"));
  EXPECT_TRUE(read_trace(folder.path()).error().message.ends_with("is not a Tapwright trace"));
  ASSERT_TRUE(write_file(folder.path() / trace_file_name, R"({"event":"case_started","version":99})"));
  EXPECT_TRUE(read_trace(folder.path()).error().message.contains("version 99"));
}

// The sample was written by the first release of this version, and must never be changed.
TEST(TraceVersion1, StillOpensWhole) {
  const CaseRecord record = read_trace("tests/record/samples/trace-v1.jsonl").value();
  EXPECT_EQ(record.verdict(), Verdict::fail);
  ASSERT_EQ(record.steps.size(), 3U);
  EXPECT_EQ(record.steps[0].parts.at(0).understood, "tap “行程”");
  EXPECT_TRUE(record.steps[0].parts.at(0).mark.touch);
  EXPECT_EQ(record.stopped_at()->number, 2);
  EXPECT_FALSE(record.steps[1].outcome->nearest.empty());
  EXPECT_FALSE(record.steps[2].outcome);
}

TEST(Secrets, AreMaskedAlsoAsTheyLookInAnAddress) {
  Secrets secrets;
  secrets.add("P@ss word");
  EXPECT_EQ(secrets.masked("P@ss word, p@ss word, ?p=P%40ss+word, /P%40ss%20word"), "•••, •••, ?p=•••, /•••");
}

TEST(Secrets, AreMaskedHoweverTheyAreEscapedOrCut) {
  Secrets secrets;
  secrets.add(R"(Ze\9 <'${x}密)");
  for (const char* written :
       {R"(Ze\\9 <'${x}\u5bc6)", R"(Ze\9%20%3c'${x}%E5%AF%86)", R"(Ze\9 &lt;&#39;${x}密)", R"(Ze\9 <\'$${x}密)"}) {
    EXPECT_EQ(secrets.masked(written), "•••") << written;
    EXPECT_NE(secrets.veiled(written), "${secret1}") << "that stands for the value itself";
  }
  EXPECT_EQ(secrets.masked(R"(key Ze\9 <… and Ze…)"), "key •••… and Ze…");
}

}  // namespace
}  // namespace tapwright
