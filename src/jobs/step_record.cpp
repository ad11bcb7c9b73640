#include "jobs/step_record.hpp"

#include "locate/icons.hpp"
#include "vision/icon_reader.hpp"

namespace tapwright {

StepRecord with_result(StepRecord record, const StepResult& result) {
  record.outcome = result.outcome;
  record.decided_by = result.by_model ? Tier::model : Tier::local;
  for (const Part& part : result.parts)
    record.parts.push_back(
        {part.understood, part.evidence, "", "", frame_of(part.before).size(), part.mark, part.healed});
  for (const std::string& line : result.log) record.incidents.push_back({"log", line});
  for (const Incident& incident : result.incidents)
    record.incidents.push_back({std::string(name_of(incident.kind)), incident.message});
  return record;
}

Result<StepRecord> record_step(StepRecord record, const StepResult& result, TraceWriter& trace, TextReader& reader) {
  TW_TRY(trace.conceal_stored(reader));
  std::size_t next = record.parts.size();
  record = with_result(std::move(record), result);
  for (const Part& part : result.parts) {
    TW_LET(before, trace.store(frame_of(part.before), part.lettering_before));
    TW_LET(after, trace.store(frame_of(part.after), part.lettering_after));
    for (const Image& icon : part.unknown_icons)
      TW_TRY(add_own_icon(icon, unknown_icons_folder, trace.record().folder));
    PartRecord& stored = record.parts[next++];
    std::tie(stored.before, stored.after) = std::tie(before, after);
  }
  for (const auto& [exchange, picture] : result.asked) {
    TW_LET(name, trace.store(picture));
    record.exchanges.emplace_back(exchange).picture = name;
  }
  return record;
}

}  // namespace tapwright
