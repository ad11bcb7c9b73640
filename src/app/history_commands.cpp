// The commands that work on runs which are over.
#include <iostream>

#include "app/commands.hpp"
#include "app/findings.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "record/plan_journal.hpp"
#include "record/run_store.hpp"
#include "record/trace.hpp"
#include "report/html.hpp"
#include "report/markup.hpp"
#include "report/summary.hpp"

namespace tapwright {
namespace {

/// With the report of each run whose trace is there.
Result<PlanRecord> rebuild_runs(const Path& given) {
  TW_LET(plan, read_plan(given.filename() == plan_file_name ? given.parent_path() : given));
  for (const Task& task : plan.tasks) {
    for (const Trial& trial : task.trials) {
      for (const StageRun& run : trial.runs) {
        // A merger's runs are its shards'.
        const auto record = read_trace(plan.folder / run.folder);
        if (record && !run.folder.has_parent_path()) TW_TRY(write_report(*record));
      }
    }
  }
  return std::move(plan);
}

void tell(const PlanRecord& plan, const Path& report, bool json) {
  if (json) {
    for (const Task* task : plan.own_tasks()) std::cout << json_line(plan, *task) << '\n';
  } else {
    std::cout << report.string() << '\n';
  }
}

Result<RunStore> current_store(const Settings& settings) {
  if (std::error_code ignored; !std::filesystem::is_directory(settings.out_folder(), ignored))
    return error(ErrorKind::input, "there are no runs in {}; say where they are with --out",
                 settings.out_folder().string());
  TW_LET(store, RunStore::open(settings.out_folder()));
  TW_TRY(store.catch_up());
  return std::move(store);
}

}  // namespace

Result<ExitStatus> report_command(const std::vector<std::string>& paths, const Settings& settings) {
  if (paths.size() == 1 && holds_search(paths.front())) {
    TW_LET(report, write_search_report(paths.front()));
    std::cout << (settings.json ? to_text({{"report", report.string()}}) : report.string()) << '\n';
    return ExitStatus::passed;
  }
  if (const Path first = paths.front(); paths.size() == 1 && !holds_plan(first) && first.filename() != plan_file_name) {
    TW_LET(record, read_trace(first.has_filename() ? std::filesystem::absolute(first).lexically_normal()
                                                   : first.parent_path()));
    TW_LET(report, write_report(record));
    tell(plan_of(record), report, settings.json);
    return ExitStatus::passed;
  }
  std::vector<PlanRecord> plans;
  for (const std::string& path : paths) {
    TW_LET(plan, rebuild_runs(path));
    plans.push_back(std::move(plan));
  }
  PlanRecord whole = plans.front();
  if (plans.size() > 1) {
    TW_TRY(merge_shards(plans, {}));
    TW_LET(folder, make_new_folder(settings.out_folder() / (as_file_name(whole.name) + ".plan")));
    TW_LET(journal, merge_shards(plans, folder).and_then([](PlanRecord merged) {
      return PlanJournal::start(std::move(merged));
    }));
    whole = journal.record();
  }
  TW_LET(summary, write_summary(whole));
  tell(whole, summary, settings.json);
  return plans.size() > 1 ? exit_status_of(whole.verdict()) : ExitStatus::passed;
}

Result<ExitStatus> runs_command(const std::string& words, int most, const Settings& settings) {
  TW_LET(store, current_store(settings));
  TW_LET(results, store.results(words, most));
  for (const StoredResult& one : results) {
    const std::string report =
        one.folder.empty() ? "" : (settings.out_folder() / one.folder / report_file_name).string();
    const Json line{{"started_at", one.started_at},
                    {"run", one.run},
                    {"case", one.path},
                    {"title", one.title},
                    {"device", one.device},
                    {"verdict", name_of(one.verdict)},
                    {"flaky", one.is_flaky},
                    {"healed_steps", one.healed_steps},
                    {"ms", one.time.count()},
                    {"report", report}};
    std::cout << (settings.json ? to_text(line)
                                : printable(std::format("{}  {:9} {:>8}  {}  {}", one.started_at,
                                                        one.is_flaky ? "flaky" : name_of(one.verdict),
                                                        format_time(one.time), collapse_spaces(one.title), report)))
              << '\n';
  }
  return ExitStatus::passed;
}

Result<ExitStatus> prune_command(const Retention& retention, bool only_lists, const Settings& settings) {
  TW_LET(store, current_store(settings));
  TW_LET(folders, store.expired(retention));
  if (!only_lists) TW_TRY(store.remove(folders));
  for (const Path& folder : folders) {
    std::cout << (settings.json ? to_text({{"folder", folder.string()}, {"removed", !only_lists}})
                                : printable((only_lists ? "would remove " : "removed ") + folder.string()))
              << '\n';
  }
  return ExitStatus::passed;
}

}  // namespace tapwright
