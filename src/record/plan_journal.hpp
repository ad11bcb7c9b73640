#pragma once

#include "record/journal.hpp"
#include "record/plan_record.hpp"

namespace tapwright {

/// Appends a plan's events as they happen, so that a killed run has all its finished results. Not thread-safe.
class PlanJournal {
 public:
  /// Unless `is_kept`, nothing is written.
  static Result<PlanJournal> start(PlanRecord planned, bool is_kept = true);

  /// Adds the trial with that index, or replaces it.
  Status put_trial(std::size_t task, std::size_t index, const Trial& trial);
  /// The excuse counts only if it has no trial.
  Status finish_task(std::size_t task, const std::string& excuse = {});
  Status add_notice(const std::string& message);

  const PlanRecord& record() const { return record_; }

 private:
  explicit PlanJournal(PlanRecord planned) : record_(std::move(planned)) {}
  Status append(const Json& event);

  PlanRecord record_;
  JournalFile file_;
};

/// From its folder.
Result<PlanRecord> read_plan(const Path& folder);

/// Whether the folder is that of a plan's run, rather than of one case's.
bool holds_plan(const Path& folder);

Json to_json(const Trial& trial);
Json to_json(const PlanRecord& plan);

}  // namespace tapwright
