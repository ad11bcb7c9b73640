#include <iostream>
#include <sstream>

#include "app/commands.hpp"
#include "app/load_plans.hpp"
#include "app/model_settings.hpp"
#include "app/terminal.hpp"
#include "app/viewer.hpp"
#include "base/interrupt.hpp"
#include "base/pacer.hpp"
#include "record/plan_journal.hpp"
#include "record/run_store.hpp"
#include "report/html.hpp"
#include "report/junit.hpp"
#include "report/progress.hpp"
#include "report/summary.hpp"

namespace tapwright {
namespace {

/// Beside others, it tells of each run when that is over, so that their lines do not mix.
class TerminalStation final : public Station {
 public:
  TerminalStation(const Settings& settings, Phrasebook book, std::unique_ptr<ModelTier> model, Terminal& terminal,
                  std::string device, bool is_alone)
      : book_(std::move(book)),
        model_(std::move(model)),
        viewer_(settings, model_.get()),
        terminal_(terminal),
        suffix_(settings.devices.size() > 1 ? " on " + std::move(device) : ""),
        is_alone_(is_alone),
        progress_(is_alone ? terminal.out : held_, terminal.has_colour) {}

  const Phrasebook& book() override { return book_; }
  Vision vision() override { return viewer_.vision(); }
  ModelTier* model() override { return model_.get(); }

  void on_run_start(const std::string& title, const Path& path) override {
    progress_.case_started(title + suffix_, path);
  }
  void on_step(const StepRecord& step) override {
    if (is_alone_ || step.outcome) progress_.step(step);
  }
  Status on_run_end(const CaseRecord& run) override {
    TW_LET(report, write_report(run));
    progress_.case_finished(run, report);
    terminal_.print(terminal_.out, std::exchange(held_, {}).str());
    return {};
  }

 private:
  Phrasebook book_;
  std::unique_ptr<ModelTier> model_;
  Viewer viewer_;
  Terminal& terminal_;
  std::string suffix_;
  bool is_alone_;
  std::ostringstream held_;
  Progress progress_;
};

class Run {
 public:
  Run(const Settings& settings, Phrasebook book, const Path& junit)
      : settings_(settings),
        book_(std::move(book)),
        junit_(junit.empty() ? settings.out_folder() / junit_file_name : junit),
        terminal_(settings.json) {}

  Result<ExitStatus> all(const std::vector<PreparedPlan>& plans) {
    const PlanSetting setting{.devices = settings_.devices,
                              .engine = settings_.engine_options(),
                              .out = settings_.out_folder(),
                              .shard = settings_.shard,
                              .shards = settings_.shards,
                              .program_version = TAPWRIGHT_VERSION,
                              .make_station = std::bind_front(&Run::make_station, this),
                              .on_result = std::bind_front(&Run::on_result, this),
                              .on_notice = std::bind_front(&Terminal::warn, &terminal_)};
    Verdict verdict = Verdict::pass;
    for (const PreparedPlan& plan : plans) {
      TW_LET(record, run_plan(plan, setting, clock_));
      const Uninterrupted shield;
      verdict = worse(verdict, record.verdict());
      TW_LET(summary, write_files(record));
      if (!summary.empty()) Progress(terminal_.out, terminal_.has_colour).plan_finished(record, summary);
      if (const Status indexed = index(record); !indexed) terminal_.warn(indexed.error().message);
      finished_.push_back(std::move(record));
    }
    return exit_status_of(verdict);
  }

 private:
  Result<std::unique_ptr<Station>> make_station(const NamedDevice& device, bool is_alone) {
    // A phrasebook's models serve one thread at a time.
    TW_LET(book, is_alone ? book_ : Phrasebook::load(settings_.phrasebooks));
    TW_LET(model, make_model_tier(settings_.model, clock_));
    return std::make_unique<TerminalStation>(settings_, std::move(book), std::move(model), terminal_, device.name,
                                             is_alone);
  }

  Status on_result(const PlanRecord& plan, const Task& task) {
    if (settings_.json) terminal_.print(std::cout, json_line(plan, task) + "\n");
    return plan.tasks.size() == 1 ? Status() : writes_.now_and_then([&] { return status_of(write_files(plan)); });
  }

  /// Returns the summary's path, if it has one.
  Result<Path> write_files(const PlanRecord& plan) {
    std::vector<PlanRecord> all = finished_;
    all.push_back(plan);
    TW_TRY(make_folder(junit_.parent_path()));
    TW_TRY(write_file(junit_, junit_xml(all)));
    return holds_plan(plan.folder) ? write_summary(plan) : Path();
  }

  Status index(const PlanRecord& plan) const {
    const Path folder = holds_plan(plan.folder) ? plan.folder : decisive_run(plan, plan.tasks.front()).folder;
    if (folder.empty()) return {};
    TW_LET(store, RunStore::open(settings_.out_folder()));
    return store.add(folder);
  }

  const Settings& settings_;
  Phrasebook book_;
  Path junit_;
  Terminal terminal_;
  SystemClock clock_;
  Pacer writes_{clock_};
  std::vector<PlanRecord> finished_;
};

}  // namespace

Result<ExitStatus> run_command(const std::vector<std::string>& paths, const Path& junit, const Settings& settings) {
  TW_LET(book, Phrasebook::load(settings.phrasebooks));
  TW_LET(plans, load_plans(paths, book, settings));
  if (settings.devices.empty())
    return error(ErrorKind::input, "say where to run it, such as --on http://127.0.0.1:8080");
  return Run(settings, std::move(book), junit).all(plans);
}

}  // namespace tapwright
