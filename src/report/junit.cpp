#include "report/junit.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "report/html.hpp"
#include "report/markup.hpp"
#include "report/summary.hpp"

namespace tapwright {
namespace {

double seconds(Duration time) { return static_cast<double>(time.count()) / 1000; }

std::string problem(std::string_view tag, Verdict verdict, const std::string& reason, const std::string& story) {
  return std::format("      <{0} type=\"{1}\" message=\"{2}\">{3}</{0}>\n", tag, name_of(verdict),
                     escape_markup(reason), escape_markup(story));
}

std::string properties(const Task& task) {
  std::string xml;
  const auto add = [&](std::string_view name, const std::string& value) {
    if (!value.empty())
      xml += std::format("        <property name=\"{}\" value=\"{}\"/>\n", name, escape_markup(value));
  };
  add("priority", task.priority);
  for (const std::string& tag : task.tags) add("tag", tag);
  add("flaky", task.is_flaky() ? "true" : "");
  return xml.empty() ? "" : "      <properties>\n" + xml + "      </properties>\n";
}

std::string test_case(const Task& task, const PlanRecord& plan) {
  const CaseRecord run = decisive_run(plan, task);
  const std::string name = task.device.empty() ? task.title : std::format("{} @ {}", task.title, task.device);
  std::string xml = std::format("    <testcase name=\"{}\" classname=\"{}\" file=\"{}\" time=\"{:.3f}\">\n{}",
                                escape_markup(name), escape_markup(Path(task.path).stem().string()),
                                escape_markup(task.path), seconds(time_of(task)), properties(task));
  const StepRecord* stop = run.stopped_at();
  if (task.verdict() != Verdict::pass) {
    xml += problem(task.verdict() == Verdict::fail ? "failure" : "error", task.verdict(), task.reason(),
                   stop != nullptr ? stop->text + "\n" + join(failure_story(*stop), "\n") : "");
  }
  for (const Trial& trial : task.trials) {
    if (&trial == task.decisive() || trial.is_lost) continue;
    const std::string tag =
        std::format("{}{}", task.is_flaky() ? "flaky" : "rerun", trial.verdict == Verdict::fail ? "Failure" : "Error");
    xml += problem(tag, trial.verdict, trial.reason, "");
  }
  const std::string attachment =
      run.folder.empty() ? "" : std::format("[[ATTACHMENT|{}]]", (run.folder / report_file_name).string());
  return xml + std::format("      <system-out>{}</system-out>\n    </testcase>\n",
                           escape_markup(plain_account(run) + attachment));
}

std::string totals(const std::string& name, std::span<const Task* const> tasks) {
  Duration time{0};
  for (const Task* task : tasks) time += time_of(*task);
  return std::format(R"(name="{}" tests="{}" failures="{}" errors="{}" time="{:.3f}")", escape_markup(name),
                     tasks.size(), std::ranges::count(tasks, Verdict::fail, &Task::verdict),
                     std::ranges::count(tasks, Verdict::undecided, &Task::verdict), seconds(time));
}

}  // namespace

std::string junit_xml(std::span<const PlanRecord> plans) {
  std::vector<const Task*> all;
  std::string suites;
  for (const PlanRecord& plan : plans) {
    const std::vector<const Task*> tasks = plan.own_tasks();
    all.append_range(tasks);
    suites += std::format("  <testsuite {} skipped=\"0\">\n", totals(plan.name, tasks));
    for (const Task* task : tasks) suites += test_case(*task, plan);
    suites += "  </testsuite>\n";
  }
  return std::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {}>\n{}</testsuites>\n",
                     totals("tapwright", all), suites);
}

}  // namespace tapwright
