#include "record/trace.hpp"

#include <algorithm>
#include <utility>

#include "base/json.hpp"
#include "base/text.hpp"
#include "record/pictures.hpp"
#include "record/script_file.hpp"

namespace tapwright {
namespace {

void veil_secrets(Json& script, const Secrets& secrets, bool is_text) {
  if (script.is_string() && is_text) script = secrets.veiled(script.get<std::string>());
  if (!script.is_structured()) return;
  for (const auto& [key, value] : script.items())
    veil_secrets(value, secrets, script.is_array() ? is_text : is_script_text(key));
}

/// Only in prose: a short secret such as "1" must not garble file names, dates or verdicts.
void mask_secrets(Json& json, const Secrets& secrets, bool is_prose) {
  constexpr std::array prose{"title",  "notes",  "on",         "text",     "reason",  "nearest",
                             "advice", "unread", "understood", "evidence", "message", "instructions",
                             "prompt", "reply",  "problem",    "was",      "now"};
  if (json.is_string() && is_prose) json = secrets.masked(json.get<std::string>());
  if (!json.is_structured()) return;
  for (const auto& [key, value] : json.items()) {
    if (key == "script") veil_secrets(value, secrets, false);
    if (key != "script") mask_secrets(value, secrets, json.is_array() ? is_prose : std::ranges::contains(prose, key));
  }
}

void apply(const Json& event, CaseRecord& record) {
  const std::string name = string_at(event, "event");
  if (name == "case_started") {
    Path folder = std::move(record.folder);
    record = case_from_json(event);
    record.folder = std::move(folder);
  }
  if (name == "step_added") record.steps.push_back(step_from_json(event));
  for (const auto& [key, count] : member(event, "counts").items())
    record.counts[key] = integer_at(event["counts"], key);
  const auto step = std::ranges::find(record.steps, integer_at(event, "number", -1), &StepRecord::number);
  if (step == record.steps.end()) return;
  if (name == "step_started") step->outcome = Outcome{.reason = cut_short};
  if (name == "step_finished") *step = step_from_json(event);
}

}  // namespace

Result<TraceWriter> TraceWriter::start(const CaseRecord& planned, const Secrets& secrets, Path pool) {
  TW_TRY(make_folder(planned.folder / pictures_folder));
  TW_TRY(make_folder(pool));
  TraceWriter writer(planned.folder, secrets, std::move(pool));
  Json event = event_named("case_started", {{"version", trace_version}});
  event.update(to_json(planned));
  TW_TRY(writer.append(event));
  return writer;
}

Status TraceWriter::add_step(const StepRecord& step) { return append(event_named("step_added", to_json(step))); }

Status TraceWriter::count(const std::map<std::string, int>& counts) {
  return append(event_named("counted", {{"counts", counts}}));
}

Status TraceWriter::begin_step(int number) { return append(event_named("step_started", {{"number", number}})); }

Status TraceWriter::end_step(const StepRecord& step, const Secrets& suspects) {
  Json event = event_named("step_finished", to_json(step));
  if (suspects.count() > 0) mask_secrets(event, suspects, false);
  return append(event);
}

Status TraceWriter::append(const Json& event) {
  Json masked = event;
  mask_secrets(masked, *secrets_, false);
  events_.push_back(to_text(masked) + "\n");
  // A value that has only now turned out to be a secret may stand in earlier events.
  if (!file_.is_started() || secrets_masked_ != secrets_->count()) return write_all_again();
  apply(masked, record_);
  return file_.append(masked);
}

Status TraceWriter::write_all_again(const Album::Renamed& renamed) {
  for (std::string& line : events_) {
    for (const auto& [old_name, name] : renamed) line = replace_all(std::move(line), old_name, name);
    Json event = parse_json(line);
    mask_secrets(event, *secrets_, false);
    apply(event, record_);
    line = to_text(event) + "\n";
  }
  secrets_masked_ = secrets_->count();
  TW_LET(file, JournalFile::start(record_.folder / trace_file_name, join(events_, "")));
  file_ = std::move(file);
  return {};
}

Status TraceWriter::conceal_stored(TextReader& reader) {
  if (std::exchange(secrets_painted_, secrets_->count()) == secrets_->count()) return {};
  TW_LET(renamed, album_.repaint(*secrets_, reader));
  if (renamed.empty()) return {};
  TW_TRY(write_all_again(renamed));
  return album_.discard(renamed);
}

Result<CaseRecord> read_trace(const Path& path) {
  std::error_code ignored;
  const Path file = std::filesystem::is_directory(path, ignored) ? path / trace_file_name : path;
  TW_LET(events, read_journal(file, {"trace", "case_started", trace_version}));
  CaseRecord record{.folder = file.parent_path()};
  for (const Json& event : events) apply(event, record);
  return record;
}

}  // namespace tapwright
