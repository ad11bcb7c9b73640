#include "app/studio/tasks.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/utc.hpp"
#include "report/html.hpp"

namespace tapwright::studio {
namespace {

constexpr int most_at_once = 16;

/// The options that a page may give each job.
std::vector<std::string> options_of(const std::string& job) {
  if (job == "run") return {"retries", "jobs", "each", "fresh"};
  if (job == "audit") return {"depth", "setup", "allow"};
  if (job == "explore") return {"for", "setup", "allow"};
  if (job == "fill") return {"submit", "probe"};
  if (job == "relay") return {"watch", "rules", "roi", "dry-run"};
  return {};
}

std::string name_for(const ChildRun::State& state) {
  if (!state.status) return state.is_cancelled ? "stopping" : "running";
  if (state.is_cancelled) return "cancelled";
  const std::optional<Verdict> verdict = state.verdict();
  return std::string(verdict ? name_of(*verdict) : "error");
}

}  // namespace

Tasks::~Tasks() {
  // All at once, since each is then waited for.
  for (Entry& entry : entries_) entry.child->cancel();
}

Result<std::vector<std::string>> Tasks::options_in(const Json& request) const {
  const std::vector<std::string> known = options_of(string_at(request, "job"));
  if (known.empty()) return error(ErrorKind::input, "there is no job {}", in_quotes(string_at(request, "job")));
  std::vector<std::string> words;
  for (const auto& [name, value] : member(request, "options").items()) {
    if (!std::ranges::contains(known, name))
      return error(ErrorKind::input, "that job has no option {}", in_quotes(name));
    if (value == true) words.push_back("--" + name);
    const std::string text = value.is_string() ? trim(value.get<std::string>()) : "";
    if (text.empty()) continue;
    if (name == "watch") TW_TRY(project_.admit(text));
    TW_LET(file, name == "setup" || name == "rules" || name == "roi" ? project_.resolve(text) : Path());
    // A relay does without the two, until they have been saved.
    if (std::error_code ignored; file.empty() || name == "setup" || std::filesystem::exists(file, ignored))
      words.push_back(std::format("--{}={}", name, text));
  }
  return words;
}

Status Tasks::count_cases(const std::vector<std::string>& paths, const Json& options, const Settings& settings,
                          Entry& entry) {
  if (paths.empty()) return error(ErrorKind::input, "choose a case or a plan to run");
  return library_.with_book([&](const Phrasebook& book) -> Status {
    for (const std::string& path : paths) {
      TW_TRY(project_.resolve(path));
      TW_LET(plan,
             is_plan_file(path) ? load_plan(path, book) : load_cases(path, book).transform([](std::vector<Case> cases) {
               return Plan{.name = cases.front().title, .cases = std::move(cases)};
             }));
      const bool on_each =
          flag_at(options, "each") || plan.rules.falling_back_on(settings.project_rules).on_each == true;
      entry.total += plan.cases.size() * (on_each ? settings.devices.size() : 1);
      if (entry.title.empty())
        entry.title = plan.name + (paths.size() > 1 ? std::format(" +{}", paths.size() - 1) : "");
    }
    return {};
  });
}

Status Tasks::check_free(std::span<const NamedDevice> devices) {
  const std::scoped_lock lock(mutex_);
  for (const Entry& entry : entries_) {
    const auto taken = std::ranges::find_first_of(entry.devices, devices, contend);
    if (taken != entry.devices.end() && !entry.child->state().status)
      return error(ErrorKind::input, "{} is in use by task {}; wait for that, or cancel it", taken->name, entry.id);
  }
  return {};
}

Result<Json> Tasks::start(const Json& request) {
  const DeviceChoice choice = DeviceChoice::in(request);
  TW_LET(settings, project_.settings(choice));
  TW_LET(options, options_in(request));
  Entry entry{.job = string_at(request, "job"),
              .started_at = utc_now(),
              .devices = settings.devices,
              .out = project_.name_of(settings.out_folder())};
  const bool is_dry = flag_at(member(request, "options"), "dry-run");
  if (settings.devices.empty() && !is_dry) return error(ErrorKind::input, "choose a device, or give the app's address");
  const std::vector<std::string> paths = entry.job == "run" ? strings_at(request, "paths") : std::vector<std::string>();
  if (entry.job == "run") TW_TRY(count_cases(paths, member(request, "options"), settings, entry));
  if (is_dry) entry.devices.clear();
  entry.is_dry = is_dry;
  screen_.make_way_for(entry.devices);

  const std::scoped_lock lock(mutex_);
  TW_TRY(check_free(entry.devices));
  if (std::ranges::count_if(entries_, [](const Entry& one) { return !one.child->state().status; }) >= most_at_once)
    return error(ErrorKind::input, "{} tasks are running already", most_at_once);
  options.append_range(project_.options(choice));
  TW_LET(child, ChildRun::start(entry.job, options, paths, values_.all()));
  entry.child = std::move(child);
  entry.id = static_cast<int>(entries_.size()) + 1;
  return summary_of(entries_.emplace_front(std::move(entry)));
}

Json Tasks::summary_of(Entry& entry) const {
  const ChildRun::State state = entry.child->state();
  for (const std::string& line : entry.child->take_results()) {
    const Json result = parse_json(line);
    const Path report = project_.name_of(string_at(result, "report"));
    // A plan's summary lies in the folder that holds its cases' runs.
    if (!report.empty()) entry.report = entry.out / *report.lexically_relative(entry.out).begin() / report_file_name;
    Json row{{"report", report.string()}, {"findings", member(result, "findings").size()}};
    for (const char* key :
         {"case", "title", "content", "instruction", "verdict", "reason", "problem", "device", "flaky", "ms"}) {
      if (result.contains(key)) row[key] = result[key];
    }
    entry.results.push_back(std::move(row));
  }
  Json counts{{"pass", 0}, {"fail", 0}, {"undecided", 0}};
  for (const Json& result : entry.results)
    counts[string_at(result, "verdict")] = integer_at(counts, string_at(result, "verdict")) + 1;
  Json devices = Json::array();
  for (const NamedDevice& device : entry.devices) devices.push_back(device.name);
  return {{"id", entry.id},
          {"job", entry.job},
          {"dry", entry.is_dry},
          {"title", entry.title},
          {"started_at", entry.started_at},
          {"devices", std::move(devices)},
          {"state", name_for(state)},
          {"problem", state.is_cancelled ? "" : state.problem},
          {"total", entry.total},
          {"counts", std::move(counts)},
          {"report", entry.report}};
}

Json Tasks::list() {
  const std::scoped_lock lock(mutex_);
  Json all = Json::array();
  for (Entry& entry : entries_) all.push_back(summary_of(entry));
  return all;
}

Result<Tasks::Entry*> Tasks::find(const Json& request) {
  const auto entry = std::ranges::find(entries_, integer_at(request, "id"), &Entry::id);
  if (entry == entries_.end())
    return error(ErrorKind::input, "there is no such task; those of earlier launches are in the history");
  return &*entry;
}

Result<Json> Tasks::show(const Json& request) {
  const std::scoped_lock lock(mutex_);
  TW_LET(entry, find(request));
  Json task = summary_of(*entry);
  const auto from = std::clamp<std::ptrdiff_t>(integer_at(request, "from"), 0, std::ssize(entry->results));
  task["results"] = Json(entry->results.begin() + from, entry->results.end());
  task["log"] = entry->child->state().log;
  return task;
}

Result<Json> Tasks::cancel(const Json& request) {
  const std::scoped_lock lock(mutex_);
  TW_LET(entry, find(request));
  entry->child->cancel();
  return summary_of(*entry);
}

}  // namespace tapwright::studio
