#include "record/plan_record.hpp"

#include <algorithm>
#include <ranges>
#include <set>

namespace tapwright {

const Trial* Task::decisive() const {
  if (trials.empty()) return nullptr;
  const auto failure = std::ranges::find_last(trials, Verdict::fail, &Trial::verdict);
  return trials.back().verdict == Verdict::undecided && !failure.empty() ? &failure.front() : &trials.back();
}

Verdict Task::verdict() const { return trials.empty() ? Verdict::undecided : decisive()->verdict; }

std::string Task::reason() const { return trials.empty() ? excuse : decisive()->reason; }

bool Task::is_flaky() const {
  return verdict() == Verdict::pass && std::ranges::count(trials, false, &Trial::is_lost) > 1;
}

std::vector<const Task*> PlanRecord::own_tasks() const {
  std::vector<const Task*> own;
  for (const Task& task : tasks) {
    if (shard == 0 || task.shard == shard) own.push_back(&task);
  }
  return own;
}

Verdict PlanRecord::verdict() const {
  return std::ranges::fold_left(own_tasks() | std::views::transform(&Task::verdict), Verdict::pass, worse);
}

Verdict worse(Verdict a, Verdict b) { return a == Verdict::pass || b == Verdict::fail ? b : a; }

void add_result(Trial& trial, const CaseRecord& run) {
  trial.time += run.time();
  trial.healed_steps += static_cast<int>(std::ranges::count_if(run.steps, &StepRecord::is_healed));
  const Stage stage = trial.runs.back().stage;
  const bool decides = trial.runs.size() == 1 || worse(trial.verdict, run.verdict()) != trial.verdict ||
                       (trial.verdict == Verdict::pass && stage == Stage::main);
  if (!decides) return;
  trial.verdict = run.verdict();
  trial.decisive = trial.runs.size() - 1;
  const StepRecord* stop = run.stopped_at();
  trial.reason =
      stop == nullptr
          ? ""
          : std::format("{}step {}: {}", std::array{"set-up, ", "", "teardown, "}.at(static_cast<std::size_t>(stage)),
                        stop->number, stop->outcome ? stop->outcome->reason : "it was not reached");
}

PlanRecord plan_of(const CaseRecord& run) {
  Trial trial{.device = run.address, .runs = {{Stage::main, run.folder.filename()}}};
  add_result(trial, run);
  const StepRecord* stop = run.stopped_at();
  const bool is_finished = stop == nullptr || (stop->outcome && stop->outcome->reason != cut_short);
  return {.name = run.title,
          .started_at = run.started_at,
          .program_version = run.program_version,
          .devices = {run.address},
          .tasks = {{.path = run.path,
                     .title = run.title,
                     .priority = run.priority,
                     .tags = run.tags,
                     .trials = {trial},
                     .is_finished = is_finished}},
          .folder = run.folder.parent_path()};
}

Result<PlanRecord> merge_shards(std::span<const PlanRecord> shards, const Path& folder) {
  PlanRecord whole = shards.front();
  whole.shard = 0;
  whole.folder = folder;
  whole.notices.clear();
  for (Task& task : whole.tasks) task.excuse = std::format("the results of shard {} are missing", task.shard);
  const auto identity = [](const Task& task) { return std::tuple(Path(task.path).filename(), task.shard); };
  std::set<int> seen;
  for (const PlanRecord& part : shards) {
    if (part.name != whole.name || part.shards != whole.shards || part.shard == 0 ||
        !std::ranges::equal(part.tasks, whole.tasks, {}, identity, identity))
      return error(ErrorKind::input, "{} is not a shard of the same plan as the others", part.folder.string());
    if (!seen.insert(part.shard).second) return error(ErrorKind::input, "shard {} is given twice", part.shard);
    whole.started_at = std::min(whole.started_at, part.started_at);
    whole.notices.append_range(part.notices);
    for (const std::string& device : part.devices) {
      if (!std::ranges::contains(whole.devices, device)) whole.devices.push_back(device);
    }
    std::error_code ignored;
    const Path way = std::filesystem::proximate(part.folder, folder, ignored);
    for (const Task* own : part.own_tasks()) {
      Task& task = whole.tasks[static_cast<std::size_t>(own - part.tasks.data())] = *own;
      for (Trial& trial : task.trials) {
        for (StageRun& run : trial.runs) run.folder = way / run.folder;
      }
    }
  }
  return whole;
}

}  // namespace tapwright
