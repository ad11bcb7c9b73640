#pragma once

#include "device/open.hpp"
#include "jobs/run/plan.hpp"
#include "jobs/run/run_case.hpp"
#include "jobs/run/scripted_case.hpp"
#include "record/plan_record.hpp"

namespace tapwright {

struct NamedDevice {
  std::string name;
  DeviceOptions options;
};

/// Whether several cases can run at its address at once.
bool takes_sessions(const NamedDevice& device);

/// What one worker has to itself. It is made, used and destroyed on that worker's thread.
class Station {
 public:
  virtual ~Station() = default;

  virtual const Phrasebook& book() = 0;
  virtual Vision vision() = 0;
  /// Null if there is none.
  virtual ModelTier* model() = 0;

  // Secrets are masked in all of these.
  virtual void on_run_start(const std::string& title, const Path& path) = 0;
  virtual void on_step(const StepRecord& step) = 0;
  virtual Status on_run_end(const CaseRecord& run) = 0;
};

struct PlanSetting {
  std::vector<NamedDevice> devices;
  EngineOptions engine;
  Path out;
  /// From 1; 0 for all.
  int shard = 0;
  int shards = 1;
  std::string program_version;

  std::function<Result<std::unique_ptr<Station>>(const NamedDevice& device, bool is_alone)> make_station;
  /// These two are called by one thread at a time, the first once for each task.
  std::function<Status(const PlanRecord& plan, const Task& task)> on_result;
  std::function<void(const std::string& message)> on_notice;
};

/// A plan whose cases have all been read, so that a bad one is found before any is run.
struct PreparedPlan {
  static Result<PreparedPlan> read(Plan plan, const Phrasebook& book, Preparation how);

  std::string name;
  PlanRules rules;
  Preparation preparation;
  std::vector<ScriptedCase> cases;
  std::vector<ScriptedCase> setup;
  std::vector<ScriptedCase> teardown;
  /// It is one case that was given by itself.
  bool is_bare = false;
  /// A step names its device, so each case has all the devices to itself.
  bool spans_devices = false;
  std::vector<std::string> warnings;
};

/// Its runs go into a folder of the plan's own, except that of a bare case which is run just once. An error means that
/// no device could be opened, or that something could not be written.
Result<PlanRecord> run_plan(const PreparedPlan& plan, const PlanSetting& setting, Clock& clock);

}  // namespace tapwright
