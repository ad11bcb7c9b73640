#pragma once

#include "jobs/run/run_plan.hpp"

namespace tapwright {

/// Carries out one case on one open device, with the plan's set-up and teardown around it.
struct TrialRunner {
  const PreparedPlan& plan;
  const PlanSetting& setting;
  const NamedDevice& named;
  Device& device;
  Station& station;
  Clock& clock;
  /// Where the runs' folders go.
  Path folder;
  std::optional<Deadline> plans_end;
  /// Called before each run, with a trial that is undecided so far.
  std::function<Status(const Trial&)> on_progress;
  std::function<void(const std::string&)> on_notice;

  /// As a `Workbench` has them.
  std::vector<std::pair<std::string, Device*>> named_devices;

  Result<Trial> run(const ScriptedCase& main) const;

 private:
  Status run_stage(Stage stage, ScriptedCase one, Secrets& secrets, Trial& trial) const;
};

}  // namespace tapwright
