#pragma once

#include <span>

#include "record/case_record.hpp"

namespace tapwright {

inline constexpr int plan_version = 1;
inline constexpr std::string_view plan_file_name = "plan.jsonl";

enum class Stage { setup, main, teardown };
template <>
inline constexpr auto enum_names<Stage> = std::array{"setup", "case", "teardown"};

struct StageRun {
  Stage stage = Stage::main;
  /// Of its trace, relative to the plan's.
  Path folder;
};

/// One go at a task, from opening the device to closing it.
struct Trial {
  std::string device;
  std::vector<StageRun> runs;
  Verdict verdict = Verdict::undecided;
  std::string reason = "the run ended during this case";
  /// The index of the run that decided the verdict.
  std::size_t decisive = 0;
  Duration time{0};
  int healed_steps = 0;
  /// Its device went away, so it says nothing of the app.
  bool is_lost = false;
};

/// One case, or one row of its data, that is to get one result.
struct Task {
  std::string path;
  std::string title;
  std::string priority;
  std::vector<std::string> tags;
  /// Empty if any will do.
  std::string device;
  /// From 1.
  int shard = 1;
  std::vector<Trial> trials;
  bool is_finished = false;
  /// Why it has no trial.
  std::string excuse = "it was not run";

  /// The last, except that a failure is not forgotten for a later trial that could not tell. Null if there is none.
  const Trial* decisive() const;
  Verdict verdict() const;
  std::string reason() const;
  /// It passed, but not at once.
  bool is_flaky() const;
};

/// Everything that a plan's journal says. Its summary and JUnit file are views of this.
struct PlanRecord {
  std::string name;
  std::string started_at;
  std::string program_version;
  std::vector<std::string> devices;
  /// The one that was run here; 0 for all.
  int shard = 0;
  int shards = 1;
  /// Those of other shards too.
  std::vector<Task> tasks;
  /// About its devices.
  std::vector<std::string> notices;
  /// Not stored.
  Path folder;

  std::vector<const Task*> own_tasks() const;
  Verdict verdict() const;
};

Verdict worse(Verdict a, Verdict b);

/// Takes in the result of a run that is already among the trial's.
void add_result(Trial& trial, const CaseRecord& run);

/// A run on its own, as a plan with one task in the folder above it.
PlanRecord plan_of(const CaseRecord& run);

/// Shards of one plan as the whole, in another folder. The tasks of a shard that is missing stay undecided.
Result<PlanRecord> merge_shards(std::span<const PlanRecord> shards, const Path& folder);

}  // namespace tapwright
