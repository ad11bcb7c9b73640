#include "record/case_record.hpp"

#include <algorithm>

#include "base/json.hpp"

namespace tapwright {
namespace {

std::optional<Point> point_at(const Json& object, std::string_view key) {
  const Json& pair = member(object, key);
  if (!pair.is_array() || pair.size() != 2 || !pair[0].is_number_integer() || !pair[1].is_number_integer()) {
    return std::nullopt;
  }
  return Point{pair[0].get<int>(), pair[1].get<int>()};
}

Json part_to_json(const PartRecord& part) {
  Json json{{"understood", part.understood},
            {"evidence", part.evidence},
            {"before", part.before},
            {"after", part.after},
            {"screen", Point{part.screen.width, part.screen.height}}};
  if (!part.mark.box.empty()) json["box"] = part.mark.box;
  if (!part.healed.empty()) json["healed"] = {{"was", part.healed.was}, {"now", part.healed.now}};
  if (part.mark.touch) json["touch"] = *part.mark.touch;
  if (part.mark.release) json["release"] = *part.mark.release;
  return json;
}

Json exchange_to_json(const Exchange& one) {
  return {{"role", one.role},
          {"model", one.model},
          {"instructions", one.instructions},
          {"prompt", one.prompt},
          {"picture", one.picture},
          {"reply", one.reply},
          {"problem", one.problem},
          {"prompt_tokens", one.prompt_tokens},
          {"reply_tokens", one.reply_tokens},
          {"ms", one.time.count()}};
}

Exchange exchange_from_json(const Json& json) {
  return {string_at(json, "role"),           string_at(json, "model"),         string_at(json, "instructions"),
          string_at(json, "prompt"),         string_at(json, "reply"),         string_at(json, "problem"),
          integer_at(json, "prompt_tokens"), integer_at(json, "reply_tokens"), Duration(integer_at(json, "ms")),
          string_at(json, "picture")};
}

PartRecord part_from_json(const Json& json) {
  const Point size = point_at(json, "screen").value_or(Point());
  return {string_at(json, "understood"),
          string_at(json, "evidence"),
          string_at(json, "before"),
          string_at(json, "after"),
          {size.x, size.y},
          {box_at(json, "box"), point_at(json, "touch"), point_at(json, "release")},
          {string_at(member(json, "healed"), "was"), string_at(member(json, "healed"), "now")}};
}

}  // namespace

bool StepRecord::is_healed() const {
  return std::ranges::any_of(parts, [](const PartRecord& part) { return !part.healed.empty(); });
}

const StepRecord* CaseRecord::stopped_at() const {
  auto step =
      std::ranges::find_if(steps, [](const StepRecord& s) { return s.outcome && s.outcome->verdict == Verdict::fail; });
  if (step == steps.end()) {
    step = std::ranges::find_if(steps, [](const StepRecord& s) { return !s.outcome || !s.outcome->passed(); });
  }
  return step != steps.end() ? &*step : nullptr;
}

Verdict CaseRecord::verdict() const {
  const StepRecord* step = stopped_at();
  if (step == nullptr) return steps.empty() ? Verdict::undecided : Verdict::pass;
  return step->outcome ? step->outcome->verdict : Verdict::undecided;
}

Duration CaseRecord::time() const {
  Duration total{0};
  for (const StepRecord& step : steps) total += step.time;
  return total;
}

int CaseRecord::model_calls() const {
  std::size_t total = 0;
  for (const StepRecord& step : steps) total += step.exchanges.size();
  return static_cast<int>(total);
}

int CaseRecord::model_tokens() const {
  int total = 0;
  for (const StepRecord& step : steps) {
    for (const Exchange& exchange : step.exchanges) total += exchange.prompt_tokens + exchange.reply_tokens;
  }
  return total;
}

Json to_json(const StepRecord& step) {
  Json json{{"number", step.number}, {"line", step.line}, {"text", step.text}};
  if (!step.device.empty()) json["device"] = step.device;
  if (!step.outcome) return json;
  json.update({{"verdict", name_of(step.outcome->verdict)},
               {"decided_by", name_of(step.decided_by)},
               {"ms", step.time.count()},
               {"reason", step.outcome->reason},
               {"nearest", step.outcome->nearest},
               {"advice", step.outcome->advice},
               {"unread", step.outcome->unread},
               {"parts", Json::array()},
               {"incidents", Json::array()}});
  if (!step.script.empty()) json["script"] = parse_json(step.script);
  for (const PartRecord& part : step.parts) json["parts"].push_back(part_to_json(part));
  for (const Exchange& exchange : step.exchanges) json["exchanges"].push_back(exchange_to_json(exchange));
  for (const auto& [kind, message] : step.incidents) {
    json["incidents"].push_back({{"kind", kind}, {"message", message}});
  }
  return json;
}

StepRecord step_from_json(const Json& json) {
  StepRecord step{.number = integer_at(json, "number"),
                  .line = integer_at(json, "line"),
                  .text = string_at(json, "text"),
                  .decided_by = from_name<Tier>(string_at(json, "decided_by")).value_or(Tier::local),
                  .time = Duration(integer_at(json, "ms")),
                  .device = string_at(json, "device")};
  if (const auto verdict = from_name<Verdict>(string_at(json, "verdict"))) {
    step.outcome = Outcome{*verdict, string_at(json, "reason"), strings_at(json, "nearest"), string_at(json, "advice"),
                           string_at(json, "unread")};
  }
  if (member(json, "script").is_object()) step.script = to_text(member(json, "script"));
  for (const Json& part : member(json, "parts")) step.parts.push_back(part_from_json(part));
  for (const Json& exchange : member(json, "exchanges")) step.exchanges.push_back(exchange_from_json(exchange));
  for (const Json& incident : member(json, "incidents")) {
    step.incidents.push_back({string_at(incident, "kind"), string_at(incident, "message")});
  }
  return step;
}

Json to_json(const CaseRecord& record) {
  Json json{{"case", record.path},
            {"title", record.title},
            {"notes", record.notes},
            {"priority", record.priority},
            {"tags", record.tags},
            {"on", record.address},
            {"device", record.device},
            {"pixels", record.pixels_only},
            {"started_at", record.started_at},
            {"tapwright", record.program_version},
            {"steps", Json::array()}};
  if (!record.counts.empty()) json["counts"] = record.counts;
  if (record.row) json["row"] = *record.row;
  for (const StepRecord& step : record.steps) json["steps"].push_back(to_json(step));
  return json;
}

CaseRecord case_from_json(const Json& json) {
  CaseRecord record{string_at(json, "case"),       string_at(json, "title"),    strings_at(json, "notes"),
                    string_at(json, "on"),         string_at(json, "device"),   flag_at(json, "pixels"),
                    string_at(json, "started_at"), string_at(json, "tapwright")};
  if (json.contains("row")) record.row = integer_at(json, "row");
  record.priority = string_at(json, "priority");
  record.tags = strings_at(json, "tags");
  for (const Json& step : member(json, "steps")) record.steps.push_back(step_from_json(step));
  return record;
}

}  // namespace tapwright
