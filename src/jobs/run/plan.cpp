#include "jobs/run/plan.hpp"

#include <algorithm>
#include <ranges>

#include "base/duration.hpp"
#include "base/spelling.hpp"
#include "base/text.hpp"
#include "jobs/run/script_match.hpp"
#include "language/case_table.hpp"
#include "record/script_file.hpp"

namespace tapwright {
namespace {

namespace fs = std::filesystem;

Result<std::vector<Path>> files_in(const Path& folder) {
  std::error_code failure;
  std::vector<Path> files;
  for (fs::recursive_directory_iterator entry(folder, failure); !failure && entry != fs::end(entry);
       entry.increment(failure)) {
    const std::string name = fold(entry->path().filename().string());
    // Excel keeps a "~$" file beside one that is open.
    if (name.starts_with('.') || name.starts_with("~$") || name == "node_modules") {
      entry.disable_recursion_pending();
    } else if (name.ends_with(".txt") || is_table_file(name)) {
      files.push_back(entry->path());
    }
  }
  if (failure) return error(ErrorKind::input, "cannot read the folder {}: {}", folder.string(), failure.message());
  std::ranges::sort(files);
  return files;
}

/// None for a table that has no column of steps.
Result<std::vector<Case>> cases_of_file(const Path& path, const Phrasebook& book) {
  const auto alone = [](Case one) { return std::vector{std::move(one)}; };
  if (fold(path.filename().string()).ends_with(script_suffix)) return case_of_script(path, book).transform(alone);
  TW_LET(written, is_table_file(path)
                      ? load_table(path).and_then([&](const auto& sheets) { return cases_in(sheets, path, book); })
                      : load_case(path, book).transform(alone));
  std::vector<Case> cases;
  for (Case& one : written) {
    const auto sheets = one.data.empty() ? std::vector<Sheet>() : load_table(one.data);
    if (!sheets) return error(ErrorKind::input, "the data of {}: {}", path.string(), sheets.error().message);
    TW_LET(rows, one.data.empty() ? alone(one) : with_rows(one, *sheets, book));
    cases.append_range(rows);
  }
  return cases;
}

Status add_listed(const YamlNode& entry, const Path& folder, const Phrasebook& book, std::vector<Case>& into) {
  TW_LET(names, entry.as_list());
  for (std::size_t i = 0; i < names.size(); ++i) {
    auto cases = load_cases((folder / replace_all(trim(names[i]), "\\", "/")).lexically_normal(), book);
    if (!cases) return (entry.children.empty() ? entry : entry.children[i]).fault(cases.error().message);
    into.append_range(*cases);
  }
  return {};
}

Status read_entry(const YamlNode& entry, const Phrasebook& book, Plan& plan, Filter& filter) {
  TW_LET(is_rule, read_rule(entry, plan.rules));
  if (is_rule) return {};
  if (entry.key == "name") return entry.as_text().transform([&](const std::string& name) { plan.name = name; });
  if (entry.key == "params") return entry.read_map(plan.params);
  const std::map<std::string, std::vector<Case>*> lists{
      {"cases", &plan.cases}, {"setup", &plan.setup}, {"teardown", &plan.teardown}};
  if (lists.contains(entry.key)) return add_listed(entry, plan.path.parent_path(), book, *lists.at(entry.key));
  const std::map<std::string, std::vector<std::string>*> filters{{"tags", &filter.tags},
                                                                 {"skip_tags", &filter.skipped_tags},
                                                                 {"priority", &filter.priorities},
                                                                 {"match", &filter.words}};
  TW_LET(texts, entry.as_list());
  for (const std::string& text : texts)
    filters.at(entry.key)->append_range(split(replace_all(replace_all(text, "，", ","), "、", ","), ','));
  return {};
}

template <class T>
Result<bool> set(std::optional<T>& into, Result<T> value) {
  return value.transform([&](T given) {
    into = given;
    return true;
  });
}

}  // namespace

bool Filter::admits(const Case& one) const {
  const auto is_tag = [&](const std::string& tag) { return std::ranges::contains(one.tags, fold(tag), fold); };
  const auto is_in_name = [&](const std::string& part) {
    return fold(one.title + "\n" + one.path.string()).contains(fold(part));
  };
  return (tags.empty() || std::ranges::any_of(tags, is_tag)) && std::ranges::none_of(skipped_tags, is_tag) &&
         (priorities.empty() || std::ranges::contains(priorities, fold(one.priority), fold)) &&
         (words.empty() || std::ranges::any_of(words, is_in_name));
}

std::vector<std::string> tags_of(const std::vector<Case>& cases) {
  std::vector<std::string> tags;
  for (const Case& one : cases) tags.append_range(one.tags | std::views::transform(fold));
  return tags;
}

std::vector<std::string> Filter::slips(const std::vector<std::string>& known) const {
  std::vector<std::string> lines;
  for (const auto* some : {&tags, &skipped_tags}) {
    for (const std::string& tag : *some) {
      const std::string suggestion = std::ranges::contains(known, fold(tag)) ? "" : suggestion_for(tag, known);
      if (!suggestion.empty()) lines.push_back(std::format("no case has the tag {}{}", in_quotes(tag), suggestion));
    }
  }
  return lines;
}

std::unexpected<Error> no_case_left(std::string_view filters, const std::vector<std::string>& slips) {
  return error(ErrorKind::input, "{} leave no case{}{}", filters, slips.empty() ? "" : ": ", join(slips, " "));
}

PlanRules PlanRules::falling_back_on(const PlanRules& other) const {
  const auto either = [&](auto member) { return this->*member ? this->*member : other.*member; };
  return {either(&PlanRules::retries), either(&PlanRules::case_time_limit),   either(&PlanRules::time_limit),
          either(&PlanRules::on_each), either(&PlanRules::continue_on_error), either(&PlanRules::jobs)};
}

Result<bool> read_rule(const YamlNode& entry, PlanRules& into) {
  if (entry.key == "retries") return set(into.retries, entry.as_count(most_retries));
  if (entry.key == "jobs") return set(into.jobs, entry.as_count(most_jobs));
  if (entry.key == "each") return set(into.on_each, entry.as_flag());
  if (entry.key == "continue_on_error") return set(into.continue_on_error, entry.as_flag());
  if (entry.key != "time_limit" && entry.key != "case_time_limit") return false;
  TW_TRY(read_duration(entry, (entry.key == "time_limit" ? into.time_limit : into.case_time_limit).emplace()));
  return true;
}

Result<std::vector<Case>> load_cases(const Path& path, const Phrasebook& book) {
  std::error_code ignored;
  const std::string name = path.filename().string();
  if (const std::size_t mark = name.rfind('#'); mark != std::string::npos && is_table_file(name.substr(0, mark))) {
    TW_LET(all, cases_of_file(path.parent_path() / name.substr(0, mark), book));
    std::erase_if(all, [&](const Case& one) { return fold(one.member) != fold(as_file_name(name.substr(mark + 1))); });
    if (all.empty())
      return error(ErrorKind::input, "{} has no case {}", name.substr(0, mark), in_quotes(name.substr(mark + 1)));
    return std::move(all);
  }
  const bool is_folder = fs::is_directory(path, ignored);
  TW_LET(files, is_folder ? files_in(path) : std::vector{path});
  std::vector<Case> cases;
  for (const Path& file : files) {
    TW_LET(own, cases_of_file(file, book));
    cases.append_range(own);
  }
  if (!cases.empty()) return cases;
  return error(ErrorKind::input, "{} holds no case: {}", path.string(),
               is_folder
                   ? "cases are .txt files or tables"
                   : "it needs rows under heads such as 用例名称, 步骤 and 预期结果, or Title, Steps and Expected");
}

bool is_plan_file(const Path& path) {
  const std::string name = fold(path.filename().string());
  return (name.ends_with(".yaml") || name.ends_with(".yml")) && !name.ends_with(script_suffix);
}

Result<Plan> load_plan(const Path& path, const Phrasebook& book) {
  TW_LET(text, read_text_file(path, 4 * megabyte));
  TW_LET(document, parse_yaml(text, path.string()));
  std::vector<std::string_view> keys{"name", "cases",     "setup",    "teardown", "params",
                                     "tags", "skip_tags", "priority", "match"};
  keys.append_range(rule_keys);
  TW_LET(entries, document.entries(keys));
  Plan plan{.name = (path.stem().extension() == ".plan" ? path.stem().stem() : path.stem()).string(), .path = path};
  Filter filter;
  for (const YamlNode& entry : entries) TW_TRY(read_entry(entry, book, plan, filter));
  if (plan.cases.empty()) return error(ErrorKind::input, "{} lists no cases", path.string());
  plan.warnings = filter.slips(tags_of(plan.cases));
  const auto file_of = [](const Case& one) { return script_path_of(one); };
  std::erase_if(plan.cases, [&](const Case& one) {
    return !filter.admits(one) || std::ranges::contains(plan.setup, file_of(one), file_of) ||
           std::ranges::contains(plan.teardown, file_of(one), file_of);
  });
  if (plan.cases.empty()) return no_case_left("the filters of " + path.string(), plan.warnings);
  return plan;
}

}  // namespace tapwright
