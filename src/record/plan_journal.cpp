#include "record/plan_journal.hpp"

#include "base/json.hpp"

namespace tapwright {
namespace {

Trial trial_from_json(const Json& json) {
  Trial trial{.device = string_at(json, "device"),
              .verdict = from_name<Verdict>(string_at(json, "verdict")).value_or(Verdict::undecided),
              .reason = string_at(json, "reason"),
              .decisive = static_cast<std::size_t>(integer_at(json, "decisive")),
              .time = Duration(integer_at(json, "ms")),
              .healed_steps = integer_at(json, "healed_steps"),
              .is_lost = flag_at(json, "lost")};
  for (const Json& run : member(json, "runs"))
    trial.runs.push_back({from_name<Stage>(string_at(run, "stage")).value_or(Stage::main), string_at(run, "folder")});
  return trial;
}

PlanRecord plan_from_json(const Json& json) {
  PlanRecord plan{.name = string_at(json, "name"),
                  .started_at = string_at(json, "started_at"),
                  .program_version = string_at(json, "tapwright"),
                  .devices = strings_at(json, "devices"),
                  .shard = integer_at(json, "shard"),
                  .shards = integer_at(json, "shards", 1),
                  .notices = strings_at(json, "notices")};
  for (const Json& one : member(json, "tasks")) {
    Task task{.path = string_at(one, "case"),
              .title = string_at(one, "title"),
              .priority = string_at(one, "priority"),
              .tags = strings_at(one, "tags"),
              .device = string_at(one, "device"),
              .shard = integer_at(one, "shard", 1),
              .is_finished = flag_at(one, "finished"),
              .excuse = string_at(one, "excuse")};
    for (const Json& trial : member(one, "trials")) task.trials.push_back(trial_from_json(trial));
    plan.tasks.push_back(std::move(task));
  }
  return plan;
}

void apply(const Json& event, PlanRecord& plan) {
  const std::string name = string_at(event, "event");
  if (name == "notice") plan.notices.push_back(string_at(event, "message"));
  const auto index = static_cast<std::size_t>(integer_at(event, "task", -1));
  if (index >= plan.tasks.size()) return;
  Task& task = plan.tasks[index];
  if (name == "trial") {
    const auto place = static_cast<std::size_t>(integer_at(event, "trial"));
    (place < task.trials.size() ? task.trials[place] : task.trials.emplace_back()) = trial_from_json(event);
  }
  if (name != "task_finished") return;
  task.is_finished = true;
  if (!string_at(event, "excuse").empty()) task.excuse = string_at(event, "excuse");
}

}  // namespace

Json to_json(const Trial& trial) {
  Json runs = Json::array();
  for (const auto& [stage, folder] : trial.runs)
    runs.push_back({{"stage", name_of(stage)}, {"folder", folder.string()}});
  return {{"device", trial.device},     {"verdict", name_of(trial.verdict)},
          {"reason", trial.reason},     {"lost", trial.is_lost},
          {"ms", trial.time.count()},   {"healed_steps", trial.healed_steps},
          {"decisive", trial.decisive}, {"runs", std::move(runs)}};
}

Json to_json(const PlanRecord& plan) {
  Json tasks = Json::array();
  for (const Task& task : plan.tasks) {
    tasks.push_back({{"case", task.path},
                     {"title", task.title},
                     {"priority", task.priority},
                     {"tags", task.tags},
                     {"device", task.device},
                     {"shard", task.shard},
                     {"finished", task.is_finished},
                     {"excuse", task.excuse},
                     {"trials", Json::array()}});
    for (const Trial& trial : task.trials) tasks.back()["trials"].push_back(to_json(trial));
  }
  return {{"name", plan.name},       {"started_at", plan.started_at}, {"tapwright", plan.program_version},
          {"devices", plan.devices}, {"shard", plan.shard},           {"shards", plan.shards},
          {"notices", plan.notices}, {"tasks", std::move(tasks)}};
}

Result<PlanJournal> PlanJournal::start(PlanRecord planned, bool is_kept) {
  PlanJournal journal(std::move(planned));
  if (!is_kept) return journal;
  Json event = event_named("plan_started", {{"version", plan_version}});
  event.update(to_json(journal.record_));
  TW_LET(file, JournalFile::start(journal.record_.folder / plan_file_name, to_text(event) + "\n"));
  journal.file_ = std::move(file);
  return journal;
}

Status PlanJournal::append(const Json& event) {
  apply(event, record_);
  return file_.append(event);
}

Status PlanJournal::put_trial(std::size_t task, std::size_t index, const Trial& trial) {
  Json event = event_named("trial", {{"task", task}, {"trial", index}});
  event.update(to_json(trial));
  return append(event);
}

Status PlanJournal::finish_task(std::size_t task, const std::string& excuse) {
  return append(event_named("task_finished", {{"task", task}, {"excuse", excuse}}));
}

Status PlanJournal::add_notice(const std::string& message) {
  return append(event_named("notice", {{"message", message}}));
}

Result<PlanRecord> read_plan(const Path& folder) {
  TW_LET(events, read_journal(folder / plan_file_name, {"plan's journal", "plan_started", plan_version}));
  PlanRecord plan = plan_from_json(events.front());
  plan.folder = folder;
  for (const Json& event : events) apply(event, plan);
  return plan;
}

bool holds_plan(const Path& folder) {
  std::error_code ignored;
  return std::filesystem::exists(folder / plan_file_name, ignored);
}

}  // namespace tapwright
