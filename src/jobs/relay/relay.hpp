#pragma once

#include "device/counted_device.hpp"
#include "jobs/relay/console.hpp"
#include "jobs/relay/phone_side.hpp"
#include "record/trace.hpp"

namespace tapwright::relay {

/// What came of one prompt.
struct Handled {
  std::string title;
  std::string content;
  Instruction instruction;
  Verdict verdict = Verdict::undecided;
  std::string reason;
  /// The label of the button that was pressed; empty if none was.
  std::string answer;
  Duration time{0};
  int model_calls = 0;

  void mask(const Secrets& secrets);
};

struct RelayOptions {
  /// Stop after so many prompts; 0 for never.
  int count = 0;
  /// Overrides the rules'.
  std::optional<OnFailure> on_failure;
  Path ledger;
  /// Forget what an earlier run had begun.
  bool again = false;
  /// The phone's, by which a rule's variant is picked.
  std::string device_name;
  std::string device_description;

  // Secrets are masked in all of these.
  std::function<void(const StepRecord&)> on_step = [](const StepRecord&) {};
  std::function<Status(const Handled&)> on_prompt = [](const Handled&) { return Status(); };
  std::function<void(const std::string&)> on_notice = [](const std::string&) {};
  /// After an edit of the rules has been taken up.
  std::function<void()> on_new_rules = [] {};
};

/// What the PC side works with, all of it on the caller's thread.
struct Desk {
  Console& console;
  LiveRules& rules;
  const Phrasebook& book;
  Clock& clock;
  /// Null if there is none.
  ModelTier* model = nullptr;
  /// Null for a dry run, in which nothing is done or pressed.
  PhoneSide* phone = nullptr;
  TraceWriter& trace;
  /// Those that the trace masks.
  Secrets& secrets;
  const DeviceCounts& pc_counts;
  const DeviceCounts& phone_counts;
};

/// Until the count is reached, a failure stops it, or it is interrupted. Gives the worst verdict.
Result<Verdict> relay_prompts(const Desk& desk, const RelayOptions& options);

}  // namespace tapwright::relay
