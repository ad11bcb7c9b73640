#include <iostream>
#include <mutex>
#include <sstream>

#include <unistd.h>

#include "app/commands.hpp"
#include "app/load_plans.hpp"
#include "app/model_settings.hpp"
#include "app/viewer.hpp"
#include "base/interrupt.hpp"
#include "base/process.hpp"
#include "record/plan_journal.hpp"
#include "record/run_store.hpp"
#include "report/html.hpp"
#include "report/junit.hpp"
#include "report/markup.hpp"
#include "report/progress.hpp"
#include "report/summary.hpp"

namespace tapwright {
namespace {

/// Where progress goes. With --json, standard output holds nothing but results.
struct Console {
  explicit Console(bool json)
      : out(json ? std::cerr : std::cout),
        has_colour(::isatty(json ? STDERR_FILENO : STDOUT_FILENO) != 0 && !environment_variable("NO_COLOR") &&
                   environment_variable("TERM") != "dumb") {}

  void print(std::ostream& stream, const std::string& text) {
    const std::scoped_lock lock(mutex);
    stream << text << std::flush;
  }
  void warn(const std::string& message) { print(std::cerr, "tapwright: " + printable(message) + "\n"); }

  std::ostream& out;
  bool has_colour;
  std::mutex mutex;
};

/// Beside others, it tells of each run when that is over, so that their lines do not mix.
class ConsoleStation final : public Station {
 public:
  ConsoleStation(const Settings& settings, Phrasebook book, std::unique_ptr<ModelTier> model, Console& console,
                 std::string device, bool is_alone)
      : book_(std::move(book)),
        model_(std::move(model)),
        viewer_(settings, model_.get()),
        console_(console),
        suffix_(settings.devices.size() > 1 ? " on " + std::move(device) : ""),
        is_alone_(is_alone),
        progress_(is_alone ? console.out : held_, console.has_colour) {}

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
    console_.print(console_.out, std::exchange(held_, {}).str());
    return {};
  }

 private:
  Phrasebook book_;
  std::unique_ptr<ModelTier> model_;
  Viewer viewer_;
  Console& console_;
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
        console_(settings.json) {}

  Result<ExitStatus> all(const std::vector<PreparedPlan>& plans) {
    const PlanSetting setting{
        .devices = settings_.devices,
        .engine = {.timeout = settings_.timeout, .pixels_only = settings_.pixels, .functions = settings_.functions},
        .out = settings_.out_folder(),
        .shard = settings_.shard,
        .shards = settings_.shards,
        .program_version = TAPWRIGHT_VERSION,
        .make_station = std::bind_front(&Run::make_station, this),
        .on_result = std::bind_front(&Run::on_result, this),
        .on_notice = std::bind_front(&Console::warn, &console_)};
    Verdict verdict = Verdict::pass;
    for (const PreparedPlan& plan : plans) {
      TW_LET(record, run_plan(plan, setting, clock_));
      const Uninterrupted shield;
      verdict = worse(verdict, record.verdict());
      TW_LET(summary, write_files(record));
      if (!summary.empty()) Progress(console_.out, console_.has_colour).plan_finished(record, summary);
      if (const Status indexed = index(record); !indexed) console_.warn(indexed.error().message);
      finished_.push_back(std::move(record));
    }
    return exit_status_of(verdict);
  }

 private:
  Result<std::unique_ptr<Station>> make_station(const NamedDevice& device, bool is_alone) {
    // A phrasebook's models serve one thread at a time.
    TW_LET(book, is_alone ? book_ : Phrasebook::load(settings_.phrasebooks));
    TW_LET(model, make_model_tier(settings_.model, clock_));
    return std::make_unique<ConsoleStation>(settings_, std::move(book), std::move(model), console_, device.name,
                                            is_alone);
  }

  /// The files are brought up to date as it goes, but never so often that this takes a noticeable share of the time.
  Status on_result(const PlanRecord& plan, const Task& task) {
    if (settings_.json) console_.print(std::cout, json_line(plan, task) + "\n");
    const Instant start = clock_.now();
    if (start < next_write_ || plan.tasks.size() == 1) return {};
    TW_TRY(write_files(plan));
    next_write_ = clock_.now() + 50 * std::max(clock_.now() - start, Duration(1));
    return {};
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
  Console console_;
  SystemClock clock_;
  Instant next_write_;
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
