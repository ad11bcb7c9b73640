#include "jobs/step_record.hpp"

#include "vision/icon_reader.hpp"

namespace tapwright {

Result<StepRecord> record_step(StepRecord record, const StepResult& result, TraceWriter& trace) {
  record.outcome = result.outcome;
  record.decided_by = result.by_model ? Tier::model : Tier::local;
  for (const Part& part : result.parts) {
    TW_LET(before, trace.store(part.before));
    TW_LET(after, trace.store(part.after));
    for (const Image& icon : part.unknown_icons) TW_TRY(add_own_icon(icon, "unknown-icons", trace.record().folder));
    record.parts.push_back({part.understood, part.evidence, before, after, part.before.size(), part.mark, part.healed});
  }
  for (const auto& [exchange, picture] : result.asked) {
    TW_LET(name, trace.store(picture));
    record.exchanges.emplace_back(exchange).picture = name;
  }
  for (const std::string& line : result.log) record.incidents.push_back({"log", line});
  for (const Incident& incident : result.incidents) {
    record.incidents.push_back({std::string(name_of(incident.kind)), incident.message});
  }
  return record;
}

}  // namespace tapwright
