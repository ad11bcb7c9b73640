#include "report/progress.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "report/markup.hpp"
#include "report/summary.hpp"

namespace tapwright {
namespace {

constexpr std::string_view bold = "1";
constexpr std::string_view dim = "2";
constexpr std::string_view underlined = "4";

std::string one_line(std::string_view text) { return printable(collapse_spaces(text)); }

}  // namespace

std::string Progress::styled(std::string_view code, std::string_view text) const {
  return terminal_ ? std::format("\x1b[{}m{}\x1b[0m", code, text) : std::string(text);
}

std::string Progress::coloured(Verdict verdict, std::string_view text) const {
  return styled(std::array{"32", "31", "33"}.at(static_cast<std::size_t>(verdict)), text);
}

void Progress::case_started(std::string_view title, const Path& path) {
  out_ << styled(bold, one_line(title)) << "  " << styled(dim, one_line(path.string())) << '\n' << std::flush;
}

void Progress::step(const StepRecord& step) {
  const std::string words = std::format(
      "{}. {}{}", step.number, step.device.empty() ? "" : "[" + one_line(step.device) + "] ", one_line(step.text));
  if (!step.outcome) {
    // Not wrapped, so that one line is all there is to erase.
    if (terminal_) out_ << "\x1b[?7l" << styled(dim, "  … " + words) << "\x1b[?7h" << std::flush;
    return;
  }
  const Verdict verdict = step.outcome->verdict;
  const std::string unread = one_line(step.outcome->unread);
  const std::string marked = unread.empty() ? words : replace_all(words, unread, styled(underlined, unread));
  out_ << std::format("{}  {} {}  {}\n", terminal_ ? "\r\x1b[K" : "",
                      coloured(verdict, std::array{"✓", "✗", "?"}.at(static_cast<std::size_t>(verdict))), marked,
                      styled(dim, format_time(step.time) + std::array{", replayed", "", ", by the model"}.at(
                                                               static_cast<std::size_t>(step.decided_by))));
  for (const PartRecord& part : step.parts) {
    if (!part.healed.empty())
      out_ << std::format("      healed: {} {}\n", coloured(Verdict::fail, "− " + one_line(part.healed.was)),
                          coloured(Verdict::pass, "+ " + one_line(part.healed.now)));
  }
  for (const std::string& line : failure_story(step)) out_ << "      " << one_line(line) << '\n';
  for (const IncidentRecord& incident : step.incidents) {
    const std::string first_line = one_line(incident.message.substr(0, incident.message.find('\n')));
    out_ << styled(dim, std::format("      {}: {}", replace_all(incident.kind, "_", " "), first_line)) << '\n';
  }
  out_ << std::flush;
}

void Progress::case_finished(const CaseRecord& record, const Path& report) {
  const StepRecord* stop = record.stopped_at();
  const auto not_run = std::ranges::count_if(record.steps, [](const StepRecord& step) { return !step.outcome; });
  const std::string verdict =
      std::format("{}{}", name_of(record.verdict()), stop != nullptr ? std::format(" at step {}", stop->number) : "");
  out_ << std::format("{} in {}{}\nReport: {}\n", coloured(record.verdict(), verdict), format_time(record.time()),
                      not_run > 0 ? std::format("; {} more not run", not_run) : "", report.string())
       << std::flush;
}

void Progress::plan_finished(const PlanRecord& plan, const Path& report) {
  const std::vector<const Task*> tasks = plan.own_tasks();
  out_ << '\n';
  for (const Task* task : tasks) {
    if (task->verdict() == Verdict::pass && !task->is_flaky()) continue;
    const std::string word =
        task->is_flaky() ? coloured(Verdict::undecided, "flaky") : coloured(task->verdict(), name_of(task->verdict()));
    const std::string reason =
        task->is_flaky() ? std::ranges::find(task->trials, false, &Trial::is_lost)->reason : task->reason();
    out_ << std::format("{}  {}{}: {}\n", word, one_line(task->title),
                        task->device.empty() ? "" : " on " + one_line(task->device), one_line(reason));
  }
  const auto count = [&](Verdict verdict) { return std::ranges::count(tasks, verdict, &Task::verdict); };
  const auto flaky = std::ranges::count_if(tasks, &Task::is_flaky);
  out_ << std::format("{} case{}: {} passed{}, {} failed, {} undecided\nSummary: {}\n", tasks.size(),
                      tasks.size() == 1 ? "" : "s", count(Verdict::pass),
                      flaky > 0 ? std::format(" ({} flaky)", flaky) : "", count(Verdict::fail),
                      count(Verdict::undecided), report.string())
       << std::flush;
}

}  // namespace tapwright
