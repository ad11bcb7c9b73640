#include <algorithm>
#include <sstream>

#include <gtest/gtest.h>
#include <opencv2/imgproc.hpp>

#include "device/open.hpp"
#include "record/trace.hpp"
#include "report/html.hpp"
#include "report/junit.hpp"
#include "report/progress.hpp"

namespace tapwright {
namespace {

constexpr const char* hostile = "</script><img src=x onerror=alert(1)> & \"]]>\x1b[2J";

CaseRecord one_step(Verdict verdict, const std::string& text) {
  return {.path = "cases/a.txt",
          .title = text,
          .steps = {{.number = 1, .text = text, .outcome = Outcome{verdict, "why " + text}, .time = Duration(1500)}}};
}

/// With no traces.
PlanRecord plan_with(std::span<const CaseRecord> runs) {
  PlanRecord plan{.name = "tapwright", .devices = {""}};
  for (const CaseRecord& run : runs) plan.tasks.push_back(plan_of(run).tasks.front());
  return plan;
}

TEST(Junit, CountsFailuresAndTreatsUndecidedAsAnError) {
  const std::array records{one_step(Verdict::pass, "a"), one_step(Verdict::fail, "b"),
                           one_step(Verdict::undecided, "c")};
  const std::string xml = junit_xml(std::array{plan_with(records)});
  EXPECT_TRUE(
      xml.contains(R"(<testsuite name="tapwright" tests="3" failures="1" errors="1" time="4.500" skipped="0">)"))
      << xml;
  EXPECT_TRUE(xml.contains(R"(<failure type="fail" message="step 1: why b">)"));
  EXPECT_TRUE(xml.contains(R"(<error type="undecided" message="step 1: why c">)"));
}

TEST(Junit, TextStaysText) {
  const std::string xml = junit_xml(std::array{plan_with(std::array{one_step(Verdict::fail, hostile)})});
  EXPECT_TRUE(xml.contains("name=\"&lt;/script&gt;&lt;img src=x onerror=alert(1)&gt; &amp; &quot;]]&gt;\ufffd[2J\""))
      << xml;
  EXPECT_FALSE(xml.contains('\x1b'));
}

TEST(Progress, NeverPassesEscapeCodesOnToTheTerminal) {
  std::ostringstream out;
  Progress(out, false).step(one_step(Verdict::fail, hostile).steps[0]);
  EXPECT_TRUE(out.str().starts_with("  ✗ 1. </script>"));
  EXPECT_FALSE(out.str().contains('\x1b'));
}

TEST(HtmlReport, ShowsHostileTextAsTextInARealBrowser) {
  const auto folder = TemporaryFolder::make("test").value();
  ASSERT_TRUE(write_file(folder.path() / "report.html", html_report(one_step(Verdict::fail, hostile))));
  SystemClock clock;
  const auto device =
      open_device({.address = "file://" + (folder.path() / "report.html").string(), .viewport = "desktop"}, clock)
          .value();
  while (device->activity().value().loading) clock.sleep(Duration(10));
  const Tree tree = device->read_tree().value();
  EXPECT_EQ(std::ranges::count(tree.nodes, hostile, &Node::text), 2);  // the title and the step
  EXPECT_TRUE(std::ranges::contains(tree.nodes, "✕ Failed at step 1", &Node::text));
  EXPECT_TRUE(device->take_incidents().empty());
}

TEST(HtmlReport, OfTwoHundredStepsIsAFewMegabytes) {
  const auto folder = TemporaryFolder::make("test").value();
  const Secrets secrets;
  CaseRecord record{.folder = folder.path()};
  TraceWriter trace = TraceWriter::start(record, secrets).value();
  cv::RNG random(1);
  for (int number = 1; number <= 200; ++number) {
    cv::Mat page(1688, 780, CV_8UC3, cv::Scalar::all(255));
    for (int y = 60; y < page.rows; y += 110) {
      cv::putText(page, "Order " + std::to_string(random.next()), {30, y}, cv::FONT_HERSHEY_DUPLEX, 1.2,
                  cv::Scalar::all(0), 2);
    }
    record.steps.push_back(
        {.number = number, .outcome = Outcome{Verdict::pass}, .parts = {{.before = trace.store(Image(page)).value()}}});
  }
  const std::string html = html_report(record);
  EXPECT_LT(html.size(), 5 * megabyte);
  EXPECT_TRUE(html.contains(record.steps.back().parts[0].before + "\":\"data:image/"));
}

}  // namespace
}  // namespace tapwright
