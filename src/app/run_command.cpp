#include <algorithm>
#include <iostream>

#include <unistd.h>

#include "app/commands.hpp"
#include "app/load_cases.hpp"
#include "app/model_settings.hpp"
#include "app/viewer.hpp"
#include "base/http.hpp"
#include "base/interrupt.hpp"
#include "base/process.hpp"
#include "jobs/run/run_case.hpp"
#include "record/trace.hpp"
#include "report/html.hpp"
#include "report/junit.hpp"
#include "report/progress.hpp"
#include "report/summary.hpp"

namespace tapwright {
namespace {

std::string utc_now() {
  return std::format("{:%FT%TZ}", std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()));
}

bool has_colour(int stream) {
  return ::isatty(stream) != 0 && !environment_variable("NO_COLOR") && environment_variable("TERM") != "dumb";
}

ExitStatus exit_status_of(std::span<const CaseRecord> records) {
  if (std::ranges::contains(records, Verdict::fail, &CaseRecord::verdict)) return ExitStatus::failed;
  return std::ranges::contains(records, Verdict::undecided, &CaseRecord::verdict) ? ExitStatus::undecided
                                                                                  : ExitStatus::passed;
}

Result<Path> write_report(const CaseRecord& record) {
  Path report = std::filesystem::absolute(record.folder / report_file_name).lexically_normal();
  TW_TRY(write_file(report, html_report(record)));
  return report;
}

class Run {
 public:
  Run(const Settings& settings, const Phrasebook& book, Variables variables, ModelTier* model)
      : settings_(settings),
        book_(book),
        viewer_(settings, model),
        // With --json, standard output holds nothing but results.
        progress_(settings.json ? std::cerr : std::cout, has_colour(settings.json ? STDERR_FILENO : STDOUT_FILENO)),
        options_{.engine = {settings.timeout, settings.pixels, std::move(variables), model, settings.functions},
                 .continue_on_error = settings.continue_on_error,
                 .on_step = [this](const StepRecord& step) { progress_.step(step); }} {}

  Result<ExitStatus> all(const std::vector<PreparedCase>& cases, const Path& junit) {
    for (const PreparedCase& prepared : cases) {
      if (!check_interrupt()) return ExitStatus::undecided;
      TW_TRY(one(prepared));
      if (!junit.empty()) TW_TRY(make_folder(junit.parent_path()));
      TW_TRY(write_file(junit.empty() ? settings_.out_folder() / "junit.xml" : junit, junit_xml(records_)));
    }
    progress_.run_finished(records_);
    return exit_status_of(records_);
  }

 private:
  Status one(const PreparedCase& prepared) {
    // Each case gets the app as new, but one installation does for all.
    DeviceOptions options = settings_.device;
    std::erase_if(options.preparations, [&](const input::App& step) {
      return step.action == input::App::Action::install && !records_.empty();
    });
    auto device = open_device(options, clock_);
    if (!device) return error(device.error().kind, "{}", prepared.secrets.masked(device.error().message));
    TW_LET(folder, make_new_folder(settings_.out_folder() / prepared.source.path.stem()));
    progress_.case_started(prepared.secrets.masked(prepared.source.title), prepared.source.path);
    const CaseRecord header{.address = without_credentials(settings_.device.address),
                            .started_at = utc_now(),
                            .program_version = TAPWRIGHT_VERSION,
                            .folder = folder};
    TW_LET(record, run_case(prepared, header, {**device, viewer_.vision(), book_, clock_}, options_));
    device->reset();
    TW_LET(report, write_report(record));
    progress_.case_finished(record, report);
    if (settings_.json) std::cout << json_line(record, report) << '\n' << std::flush;
    records_.push_back(std::move(record));
    return {};
  }

  const Settings& settings_;
  const Phrasebook& book_;
  SystemClock clock_;
  Viewer viewer_;
  Progress progress_;
  RunOptions options_;
  std::vector<CaseRecord> records_;
};

}  // namespace

Result<ExitStatus> run_command(const std::vector<std::string>& paths, const Path& junit, const Settings& settings) {
  const Variables variables = [&settings](const std::string& name) { return settings.variable(name); };
  TW_LET(book, Phrasebook::load(settings.phrasebooks));
  TW_LET(cases, load_cases(paths, book, settings, variables));
  if (settings.device.address.empty()) {
    return error(ErrorKind::input, "say where to run it, such as --on http://127.0.0.1:8080");
  }
  SystemClock clock;
  TW_LET(model, make_model_tier(settings.model, clock));
  return Run(settings, book, variables, model.get()).all(cases, junit);
}

Result<ExitStatus> report_command(const Path& trace, const Settings& settings) {
  TW_LET(record, read_trace(trace));
  TW_LET(report, write_report(record));
  std::cout << (settings.json ? json_line(record, report) : report.string()) << '\n';
  return ExitStatus::passed;
}

}  // namespace tapwright
