#include "jobs/run/trial_runner.hpp"

#include "base/http.hpp"
#include "base/interrupt.hpp"
#include "base/utc.hpp"
#include "record/run_store.hpp"

namespace tapwright {
namespace {

std::string folder_name_of(const Case& source) {
  const std::string stem = source.member.empty() ? source.path.stem().string() : source.member;
  const std::string name = stem.ends_with(".script") ? Path(stem).stem().string() : stem;
  return source.row ? std::format("{}.row{}", name, *source.row) : name;
}

std::string in_seconds(Duration limit) { return std::format("{} s", static_cast<double>(limit.count()) / 1000); }

}  // namespace

Status TrialRunner::run_stage(Stage stage, ScriptedCase one, Secrets& secrets, Trial& trial) const {
  if (const Status fresh = one.refresh(station.book(), plan.preparation); !fresh) on_notice(fresh.error().message);
  const Case& source = one.prepared().source;
  TW_LET(own_folder, make_new_folder(folder / folder_name_of(source)));
  trial.runs.push_back({stage, own_folder.filename()});
  TW_TRY(on_progress({.device = trial.device, .runs = trial.runs, .decisive = trial.runs.size() - 1}));

  RunOptions options{.engine = setting.engine,
                     .continue_on_error = stage != Stage::setup && plan.rules.continue_on_error == true,
                     .picture_pool = setting.out / picture_pool_name,
                     .secrets = &secrets,
                     .on_step = [this](const StepRecord& step) { station.on_step(step); }};
  options.engine.variables = plan.preparation.variables;
  options.engine.model = station.model();
  options.engine.frozen = plan.preparation.scripts == ScriptUse::frozen;
  secrets.add_all(one.prepared().secrets);
  station.on_run_start(secrets.masked(source.title), source.path);

  std::optional<TimeLimit> for_plan;
  std::optional<TimeLimit> for_case;
  if (plans_end && stage != Stage::teardown) for_plan.emplace(*plans_end, "the plan's time limit");
  if (const auto limit = source.time_limit ? source.time_limit : plan.rules.case_time_limit)
    for_case.emplace(Deadline(clock, *limit), "the case's time limit of " + in_seconds(*limit));
  const CaseRecord header{.address = without_credentials(named.options.address),
                          .started_at = utc_now(),
                          .program_version = setting.program_version,
                          .folder = own_folder};
  TW_LET(record,
         run_case(one.prepared(), header, {device, station.vision(), station.book(), clock, named_devices}, options));

  const Uninterrupted shield;
  add_result(trial, record);
  if (const Status kept = one.keep_script(record, plan.preparation.scripts); !kept)
    on_notice("the script was not kept: " + kept.error().message);
  return station.on_run_end(record);
}

Result<Trial> TrialRunner::run(const ScriptedCase& main) const {
  Trial trial{.device = named.name};
  // What set-up has typed as a password stays one in the case.
  Secrets secrets;
  const auto goes_well = [&] { return trial.runs.empty() || trial.verdict == Verdict::pass; };
  for (auto one = plan.setup.begin(); one != plan.setup.end() && goes_well(); ++one)
    TW_TRY(run_stage(Stage::setup, *one, secrets, trial));
  if (goes_well()) TW_TRY(run_stage(Stage::main, main, secrets, trial));
  const auto is_lost = [&] { return trial.verdict == Verdict::undecided && !device.capture() && check_interrupt(); };
  trial.is_lost = is_lost();
  for (auto one = plan.teardown.begin(); one != plan.teardown.end() && !trial.is_lost && check_interrupt(); ++one) {
    TW_TRY(run_stage(Stage::teardown, *one, secrets, trial));
    trial.is_lost = is_lost();
  }
  return trial;
}

}  // namespace tapwright
