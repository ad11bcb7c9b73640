#include "report/summary.hpp"

#include "base/json.hpp"
#include "base/text.hpp"

namespace tapwright {

Json stopped_at_json(const CaseRecord& record) {
  const StepRecord* stop = record.stopped_at();
  return stop != nullptr ? Json(stop->number) : Json();
}

std::string json_line(const CaseRecord& record, const Path& report) {
  Json steps = Json::array();
  for (const StepRecord& step : record.steps) {
    if (!step.outcome) continue;
    Json json = to_json(step);
    json.erase("parts");
    json.erase("exchanges");
    json["model_calls"] = step.exchanges.size();
    json["understood"] = Json::array();
    for (const PartRecord& part : step.parts) {
      if (!part.understood.empty()) json["understood"].push_back(part.understood);
    }
    steps.push_back(std::move(json));
  }
  return to_text({{"case", record.path},
                  {"title", record.title},
                  {"verdict", name_of(record.verdict())},
                  {"stopped_at", stopped_at_json(record)},
                  {"model_calls", record.model_calls()},
                  {"model_tokens", record.model_tokens()},
                  {"ms", record.time().count()},
                  {"report", report.string()},
                  {"steps", std::move(steps)}});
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
