#include "app/studio/library.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "app/readings.hpp"
#include "base/table.hpp"
#include "base/text.hpp"
#include "jobs/run/plan_draft.hpp"
#include "jobs/run/script_match.hpp"
#include "language/case_table.hpp"

namespace tapwright::studio {
namespace {

namespace fs = std::filesystem;

/// Past that, it has been started in a folder that is no project.
constexpr int most_entries = 50'000;
constexpr std::size_t most_readings = 20'000;

std::string stamp_of(const Path& file) {
  std::error_code ignored;
  return std::format("{} {} {}\n", file.string(), fs::file_size(file, ignored),
                     fs::last_write_time(file, ignored).time_since_epoch().count());
}

Result<std::vector<Path>> files_of(const Project& project, const Path& out) {
  std::vector<Path> files;
  std::error_code failure;
  int count = 0;
  for (fs::recursive_directory_iterator entry(project.root(), fs::directory_options::skip_permission_denied, failure);
       !failure && entry != fs::end(entry); entry.increment(failure)) {
    if (++count > most_entries)
      return error(ErrorKind::input, "{} has more than {} files; start the studio in the folder of your cases",
                   project.root().string(), most_entries);
    const std::string name = fold(entry->path().filename().string());
    std::error_code ignored;
    if (name.starts_with('.') || name.starts_with("~$") || name == "node_modules" || name == "tapwright-out" ||
        entry->path() == out) {
      entry.disable_recursion_pending();
    } else if ((name.ends_with(".txt") || is_table_file(name) || is_plan_file(name)) &&
               entry->is_regular_file(ignored) && (!entry->is_symlink(ignored) || project.resolve(entry->path()))) {
      files.push_back(entry->path().lexically_relative(project.root()));
    }
  }
  std::ranges::sort(files);
  return files;
}

Json row_for(const Case& one) {
  return {{"path", one.path.string() + (one.member.empty() ? "" : "#" + one.member)},
          {"file", one.path.string()},
          {"title", one.title},
          {"priority", one.priority},
          {"tags", one.tags},
          {"steps", one.steps.size()},
          {"script", script_path_of(one).string()}};
}

/// Null if it is some other YAML.
Json row_for_plan(const Path& file) {
  const auto draft = read_text_file(file, 4 * megabyte).and_then([&](const std::string& text) {
    return PlanDraft::of(text, file.string());
  });
  const bool is_named_so = file.stem().extension() == ".plan";
  if (!is_named_so && (!draft || draft->cases.empty())) return nullptr;
  const PlanDraft known = draft.value_or(PlanDraft());
  return {{"path", file.string()},
          {"name", known.name.empty() ? (is_named_so ? file.stem().stem() : file.stem()).string() : known.name},
          {"entries", known.cases.size()},
          {"problem", draft ? "" : draft.error().message}};
}

}  // namespace

Status Library::refresh() {
  TW_LET(settings, project_.settings());
  settings_ = std::move(settings);
  std::string stamp;
  for (const Path& file : settings_.phrasebooks) stamp += stamp_of(file);
  if (stamp == book_stamp_) return {};
  TW_LET(book, Phrasebook::load(settings_.phrasebooks));
  book_ = std::move(book);
  book_stamp_ = stamp;
  entries_.clear();
  readings_.clear();
  return {};
}

const Library::Entry& Library::entry_for(const Path& file) {
  Entry& entry = entries_[file];
  const std::string stamp = stamp_of(file);
  if (entry.stamp == stamp) return entry;
  entry = {.stamp = stamp};
  if (is_plan_file(file)) {
    entry.plan = row_for_plan(file);
    return entry;
  }
  const auto cases = is_table_file(file.filename().string())
                         ? load_table(file).and_then([&](const auto& sheets) { return cases_in(sheets, file, book_); })
                         : load_case(file, book_).transform([](Case one) { return std::vector{std::move(one)}; });
  for (const Case& one : cases.value_or(std::vector<Case>())) entry.cases.push_back(row_for(one));
  if (cases) return entry;
  entry.cases.push_back(row_for({.path = file, .title = file.stem().string()}));
  entry.cases.back()["problem"] = cases.error().message;
  return entry;
}

Result<Json> Library::list() {
  return with_book([&](const Phrasebook&) -> Result<Json> {
    TW_LET(files, files_of(project_, (project_.root() / settings_.out_folder()).lexically_normal()));
    Json all{{"cases", Json::array()}, {"plans", Json::array()}};
    for (const Path& file : files) {
      const Entry& entry = entry_for(file);
      if (!entry.plan.is_null()) all["plans"].push_back(entry.plan);
      for (Json row : entry.cases) {
        std::error_code ignored;
        row["script"] = fs::exists(string_at(row, "script"), ignored);
        all["cases"].push_back(std::move(row));
      }
    }
    return all;
  });
}

Json Library::reading_of(const std::string& words) {
  if (const auto known = readings_.find(words); known != readings_.end()) return known->second;
  if (readings_.size() > most_readings) readings_.clear();
  std::vector<std::string> devices;
  if (settings_.devices.size() > 1) devices.append_range(std::views::transform(settings_.devices, &NamedDevice::name));
  const auto prepared = prepare({.steps = {{.text = words}}}, book_, unvalued(), {}, devices);
  return readings_[words] =
             prepared ? describe_step(prepared->steps.front(), prepared->secrets, book_)
                      : Json{{"understood", Json::array()},
                             {"problem", trim(prepared.error().message.substr(std::string_view(":0:").size()))}};
}

std::map<std::string, std::string> Library::first_row_of(const Case& source) const {
  if (source.data.empty()) return {};
  const auto rows = project_.resolve(source.data).and_then(load_table).and_then([&](const auto& sheets) {
    return with_rows(source, sheets, book_);
  });
  return rows && !rows->empty() ? rows->front().values : std::map<std::string, std::string>();
}

Result<Json> Library::read(const CaseDraft& draft, const Path& path) {
  return with_book([&](const Phrasebook&) -> Result<Json> {
    const auto parsed = parse_case(draft.text(), path.empty() ? "cases/new.txt" : path, book_);
    const auto above = std::ranges::count(draft.heading(), '\n');
    const auto first_row = first_row_of(parsed.value_or(Case()));
    const Variables fixed = settings_.variables();
    const auto given = values_.all();
    std::set<std::string> variables;
    std::set<std::string> missing;
    const Variables noting = [&](const std::string& name) {
      if (fixed(name) || first_row.contains(name)) return "";
      variables.insert(name);
      if (!given.contains(name)) missing.insert(name);
      return "";
    };
    for (const std::string& name : settings_.secrets) noting(name);
    Json steps = Json::array();
    for (const CaseStep& step : parsed.value_or(Case()).steps) {
      Json row = reading_of(step.text);
      row.update({{"number", step.number}, {"line", step.line - 1 - above}, {"text", step.text}});
      steps.push_back(std::move(row));
      std::ignore = expand(step.text, noting);
    }
    return Json{{"steps", std::move(steps)},
                {"row", first_row},
                {"variables", variables},
                {"missing", missing},
                {"problem", parsed || trim(draft.body).empty() ? "" : parsed.error().message}};
  });
}

}  // namespace tapwright::studio
