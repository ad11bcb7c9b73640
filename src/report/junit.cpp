#include "report/junit.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "report/html.hpp"
#include "report/markup.hpp"
#include "report/summary.hpp"

namespace tapwright {
namespace {

double seconds(Duration time) { return static_cast<double>(time.count()) / 1000; }

std::string test_case(const CaseRecord& record) {
  std::string xml = std::format("    <testcase name=\"{}\" classname=\"{}\" file=\"{}\" time=\"{:.3f}\">\n",
                                escape_markup(record.title), escape_markup(Path(record.path).stem().string()),
                                escape_markup(record.path), seconds(record.time()));
  if (const StepRecord* stop = record.stopped_at()) {
    const std::string message =
        std::format("step {}: {}", stop->number, stop->outcome ? stop->outcome->reason : "it was not reached");
    xml += std::format("      <{0} type=\"{1}\" message=\"{2}\">{3}</{0}>\n",
                       record.verdict() == Verdict::fail ? "failure" : "error", name_of(record.verdict()),
                       escape_markup(message), escape_markup(stop->text + "\n" + join(failure_story(*stop), "\n")));
  }
  const std::string attachment = std::format("[[ATTACHMENT|{}]]", (record.folder / report_file_name).string());
  return xml + std::format("      <system-out>{}</system-out>\n    </testcase>\n",
                           escape_markup(plain_account(record) + attachment));
}

}  // namespace

std::string junit_xml(std::span<const CaseRecord> records) {
  Duration time{0};
  std::string cases;
  for (const CaseRecord& record : records) {
    time += record.time();
    cases += test_case(record);
  }
  const std::string totals =
      std::format(R"(name="tapwright" tests="{}" failures="{}" errors="{}" time="{:.3f}")", records.size(),
                  std::ranges::count(records, Verdict::fail, &CaseRecord::verdict),
                  std::ranges::count(records, Verdict::undecided, &CaseRecord::verdict), seconds(time));
  return std::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  <testsuite {0} skipped=\"0\">\n{1}  "
      "</testsuite>\n</testsuites>\n",
      totals, cases);
}

}  // namespace tapwright
