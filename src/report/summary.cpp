#include "report/summary.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "record/trace.hpp"
#include "report/html.hpp"

namespace tapwright {

Json stopped_at_json(const CaseRecord& record) {
  const StepRecord* stop = record.stopped_at();
  return stop != nullptr ? Json(stop->number) : Json();
}

CaseRecord decisive_run(const PlanRecord& plan, const Task& task) {
  const Trial* trial = task.decisive();
  if (trial == nullptr || trial->decisive >= trial->runs.size()) return {};
  return read_trace(plan.folder / trial->runs[trial->decisive].folder).value_or(CaseRecord());
}

Duration time_of(const Task& task) {
  Duration time{0};
  for (const Trial& trial : task.trials) time += trial.time;
  return time;
}

std::string json_line(const PlanRecord& plan, const Task& task) {
  const CaseRecord record = decisive_run(plan, task);
  Json steps = Json::array();
  for (const StepRecord& step : record.steps) {
    if (!step.outcome) continue;
    Json json = to_json(step);
    json.erase("script");
    for (const PartRecord& part : step.parts) {
      if (!part.healed.empty()) json["healed"].push_back({{"was", part.healed.was}, {"now", part.healed.now}});
    }
    json.erase("parts");
    json.erase("exchanges");
    json["model_calls"] = step.exchanges.size();
    json["understood"] = Json::array();
    for (const PartRecord& part : step.parts) {
      if (!part.understood.empty()) json["understood"].push_back(part.understood);
    }
    steps.push_back(std::move(json));
  }
  const Trial* trial = task.decisive();
  const Path report = record.folder.empty() ? plan.folder : record.folder;
  Json line{{"case", task.path},
            {"title", task.title},
            {"verdict", name_of(task.verdict())},
            {"reason", task.reason()},
            {"stage", name_of(record.folder.empty() ? Stage::main : trial->runs[trial->decisive].stage)},
            {"stopped_at", stopped_at_json(record)},
            {"model_calls", record.model_calls()},
            {"model_tokens", record.model_tokens()},
            {"ms", record.time().count()},
            {"report", std::filesystem::absolute(report / report_file_name).lexically_normal().string()},
            {"device", trial != nullptr ? trial->device : task.device},
            {"tries", task.trials.size()},
            {"flaky", task.is_flaky()},
            {"priority", task.priority},
            {"tags", task.tags},
            {"steps", std::move(steps)}};
  if (record.row) line["row"] = *record.row;
  return to_text(line);
}

std::vector<std::string> failure_story(const StepRecord& step) {
  if (!step.outcome || step.outcome->passed()) return {};
  std::vector<std::string> lines{step.outcome->reason};
  if (!step.parts.empty() && !step.parts.back().understood.empty()) {
    lines.push_back("read as: " + step.parts.back().understood);
  }
  for (const std::string& near : step.outcome->nearest) lines.push_back("nearest: " + near);
  if (!step.outcome->advice.empty()) lines.push_back("try: " + step.outcome->advice);
  return lines;
}

std::string plain_account(const CaseRecord& record) {
  std::string text;
  for (const StepRecord& step : record.steps) {
    text +=
        std::format("{}. [{}] {}\n", step.number, step.outcome ? name_of(step.outcome->verdict) : "not run", step.text);
    for (const PartRecord& part : step.parts) {
      if (!part.healed.empty()) text += std::format("    healed: {} is now {}\n", part.healed.was, part.healed.now);
    }
    for (const std::string& line : failure_story(step)) text += std::format("    {}\n", line);
    for (const IncidentRecord& incident : step.incidents) {
      text += std::format("    {}: {}\n", replace_all(incident.kind, "_", " "), incident.message);
    }
  }
  return text;
}

std::string format_time(Duration time) {
  const double seconds = static_cast<double>(time.count()) / 1000;
  return std::format("{:.{}f} s", seconds, seconds < 10 ? 2 : 1);
}

}  // namespace tapwright
