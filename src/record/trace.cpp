#include "record/trace.hpp"

#include <algorithm>

#include <fcntl.h>

#include "base/encoding.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "record/journal.hpp"
#include "record/script_file.hpp"

namespace tapwright {
namespace {

constexpr int widest_picture = 1280;
constexpr std::string_view pictures_folder = "screens";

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

/// As a hard link to the pool's copy, so that each run's folder is whole by itself and a picture is stored once.
Status write_once(const Path& path, std::string_view bytes, const Path& pool) {
  if (pool.empty()) return write_file(path, bytes);
  const Path shared = pool / path.filename();
  std::error_code failure;
  std::filesystem::create_hard_link(shared, path, failure);
  if (!failure) return {};
  TW_TRY(write_file(path, bytes));
  std::filesystem::create_hard_link(path, shared, failure);
  return {};
}

}  // namespace

Result<std::string> store_picture(const Image& picture, const Path& folder, const Path& pool) {
  if (picture.empty()) return "";
  const std::string bytes = picture.shrunk_to(widest_picture).encode(ImageFormat::jpeg, 72);
  std::string name = std::format("{}/{}.jpg", pictures_folder, sha256(bytes).substr(0, 16));
  if (std::error_code ignored; std::filesystem::exists(folder / name, ignored)) return name;
  TW_TRY(make_folder(folder / pictures_folder));
  TW_TRY(write_once(folder / name, bytes, pool));
  return name;
}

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

Status TraceWriter::end_step(const StepRecord& step) { return append(event_named("step_finished", to_json(step))); }

Status TraceWriter::append(const Json& event) {
  Json masked = event;
  mask_secrets(masked, *secrets_, false);
  events_.push_back(to_text(masked) + "\n");
  // A value that has only now turned out to be a secret may stand in earlier events.
  if (!file_.is_open() || secrets_masked_ != secrets_->count()) return write_all_again();
  apply(masked, record_);
  if (const Status written = file_.write_all(events_.back()); !written) {
    return error(ErrorKind::io, "cannot write {}: {}", (record_.folder / trace_file_name).string(),
                 written.error().message);
  }
  return {};
}

Status TraceWriter::write_all_again() {
  for (std::string& line : events_) {
    Json event = parse_json(line);
    mask_secrets(event, *secrets_, false);
    apply(event, record_);
    line = to_text(event) + "\n";
  }
  secrets_masked_ = secrets_->count();
  const Path path = record_.folder / trace_file_name;
  TW_TRY(write_file(path, join(events_, "")));
  file_ = Descriptor(::open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
  if (!file_.is_open()) return error(ErrorKind::io, "cannot write {}: {}", path.string(), last_system_error());
  return {};
}

Result<std::string> TraceWriter::store(const Image& picture) {
  if (picture.empty()) return "";
  if (&picture.pixels() == &last_picture_.pixels()) return last_picture_name_;
  TW_LET(name, store_picture(picture, record_.folder, pool_));
  last_picture_ = picture;
  return last_picture_name_ = name;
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
