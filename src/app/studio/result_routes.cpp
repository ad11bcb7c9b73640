// Past runs: their history, their reports and their findings.
#include <algorithm>
#include <ranges>
#include <set>

#include "app/studio/routes.hpp"
#include "base/text.hpp"
#include "record/explore_record.hpp"
#include "record/history.hpp"
#include "record/plan_journal.hpp"
#include "record/trace.hpp"
#include "report/html.hpp"

namespace tapwright::studio {
namespace {

namespace fs = std::filesystem;

constexpr int most_results = 100'000;
/// Of audits and explorations.
constexpr std::size_t most_searches = 30;

Result<Path> out_of(const Project& project) {
  TW_LET(settings, project.settings());
  return project.resolve(settings.out_folder());
}

bool holds(const Path& folder, std::string_view file) {
  std::error_code ignored;
  return fs::exists(folder / file, ignored);
}

Json json_for(const CaseHistory& history, const Path& out, const Project& project) {
  Json latest = Json::array();
  for (const StoredResult& one : history.latest) {
    latest.push_back({{"verdict", name_of(one.verdict)},
                      {"flaky", one.is_flaky},
                      {"started_at", one.started_at},
                      {"device", one.device},
                      {"ms", one.time.count()},
                      {"report", (out / one.folder / report_file_name).string()}});
  }
  const StoredResult& last = history.latest.front();
  return {{"file", project.name_of(last.path)}, {"title", last.title},          {"flaky", history.is_flaky()},
          {"retried", history.retried()},       {"changes", history.changes()}, {"latest", std::move(latest)}};
}

Result<Json> history(const Project& project, const Json& /*request*/) {
  Json all{{"runs", Json::array()}, {"cases", Json::array()}};
  TW_LET(whole, out_of(project));
  if (!holds(whole, "")) return all;
  TW_LET(store, RunStore::open(whole));
  TW_TRY(store.catch_up());
  TW_LET(results, store.results("", most_results));
  const Path out = project.name_of(whole);
  for (const RunSummary& run : runs_among(results)) {
    all["runs"].push_back({{"name", run.name},
                           {"started_at", run.started_at},
                           {"flaky", run.flaky},
                           {"ms", run.time.count()},
                           {"counts", {{"pass", run.passed}, {"fail", run.failed}, {"undecided", run.undecided}}},
                           {"report", (out / run.folder / report_file_name).string()}});
  }
  for (const CaseHistory& one : cases_among(results)) {
    if (!one.latest.front().path.empty()) all["cases"].push_back(json_for(one, out, project));
  }
  return all;
}

/// What an audit and an exploration have in common.
struct Search {
  std::string job;
  std::string address;
  std::string started_at;
  std::string problem;
  std::vector<Finding> findings;
};

Result<Search> search_in(const Path& folder) {
  const auto common = [&](const auto& record) {
    return Search{holds(folder, audit_file_name) ? "audit" : "explore", record.address, record.started_at,
                  record.problem, record.findings};
  };
  return holds(folder, audit_file_name) ? read_audit(folder).transform(common)
                                        : read_exploration(folder).transform(common);
}

std::vector<Path> latest_searches(const Path& out) {
  std::vector<std::pair<fs::file_time_type, Path>> all;
  std::error_code failure;
  for (fs::directory_iterator entry(out, failure); !failure && entry != fs::end(entry); entry.increment(failure)) {
    for (const std::string_view journal : {audit_file_name, explore_file_name}) {
      std::error_code absent;
      const auto written = fs::last_write_time(entry->path() / journal, absent);
      if (!absent && !entry->is_symlink(absent)) all.emplace_back(written, entry->path());
    }
  }
  std::ranges::sort(all, std::greater());
  return {std::from_range, all | std::views::take(most_searches) | std::views::values};
}

Result<Json> findings(const Project& project, const Json& /*request*/) {
  TW_LET(out, out_of(project));
  TW_LET(baseline, FindingArguments().load_baseline());
  Json all{{"searches", Json::array()}, {"findings", Json::array()}};
  std::set<std::tuple<Fault, std::string, std::string>> listed;
  for (const Path& whole : latest_searches(out)) {
    const auto search = search_in(whole);
    if (!search) continue;
    const Path folder = project.name_of(whole);
    all["searches"].push_back({{"job", search->job},
                               {"on", search->address},
                               {"started_at", search->started_at},
                               {"problem", search->problem},
                               {"findings", search->findings.size()},
                               {"report", (folder / report_file_name).string()}});
    for (int index = -1; const Finding& finding : search->findings) {
      ++index;
      if (!listed.emplace(finding.kind, finding.label, finding.page).second) continue;
      Json row = to_json(finding);
      const auto steps = project.resolve(folder / finding.case_file).and_then([](const Path& file) {
        return read_text_file(file, megabyte);
      });
      row.update({{"folder", folder.string()},
                  {"index", index},
                  {"accepted", baseline.has(finding)},
                  {"started_at", search->started_at},
                  {"steps", steps.value_or("")}});
      all["findings"].push_back(std::move(row));
    }
  }
  return all;
}

Result<Json> triage(const Project& project, const Json& request) {
  static std::mutex saving;
  const std::scoped_lock lock(saving);
  TW_LET(search, project.resolve(string_at(request, "folder")).and_then(search_in));
  const int index = integer_at(request, "index", -1);
  if (index < 0 || index >= std::ssize(search.findings)) return error(ErrorKind::input, "that run has no such finding");
  const Finding& finding = search.findings[static_cast<std::size_t>(index)];
  const FindingArguments usual;
  TW_LET(baseline, usual.load_baseline());
  TW_TRY(flag_at(request, "accepted") ? baseline.save(usual.baseline_file(), {finding})
                                      : baseline.withdraw(usual.baseline_file(), finding));
  return Json::object();
}

Result<Path> write_missing_report(const Path& folder) {
  if (holds_plan(folder)) return read_plan(folder).and_then(write_summary);
  if (holds_search(folder)) return write_search_report(folder);
  TW_LET(record, read_trace(folder));
  return write_report(record);
}

}  // namespace

void add_result_routes(Routes& routes, const Project& project) {
  routes["history"] = std::bind_front(history, std::cref(project));
  routes["findings"] = std::bind_front(findings, std::cref(project));
  routes["findings/triage"] = std::bind_front(triage, std::cref(project));
}

Result<LocalServer::Reply> result_file(const std::string& name, const Project& project) {
  TW_LET(path, project.resolve(name));
  const bool is_report = path.filename() == report_file_name;
  const std::string extension = path.extension().string();
  const std::map<std::string, std::string> types{
      {".jpg", "image/jpeg"}, {".png", "image/png"}, {".txt", "text/plain; charset=utf-8"}};
  if (!is_report && !types.contains(extension))
    return error(ErrorKind::input, "only reports, pictures and cases are served");
  if (is_report && !holds(path.parent_path(), report_file_name)) TW_TRY(write_missing_report(path.parent_path()));
  TW_LET(bytes, read_file(path, 256 * megabyte));
  return LocalServer::Reply{.body = std::move(bytes),
                            .type = is_report ? "text/html; charset=utf-8" : types.at(extension),
                            .is_sandboxed = true};
}

}  // namespace tapwright::studio
