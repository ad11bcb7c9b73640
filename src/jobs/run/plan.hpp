#pragma once

#include "base/yaml.hpp"
#include "language/case_file.hpp"

namespace tapwright {

/// A case must answer to each list that is not empty.
struct Filter {
  std::vector<std::string> tags;
  std::vector<std::string> skipped_tags;
  std::vector<std::string> priorities;
  /// Words of its title or path.
  std::vector<std::string> words;

  bool admits(const Case& one) const;
  /// A line for each of its tags that is not among those, but is nearly one of them.
  std::vector<std::string> slips(const std::vector<std::string>& known) const;
};

/// Folded.
std::vector<std::string> tags_of(const std::vector<Case>& cases);

/// How a plan is run. What is not set here may be set at another level.
struct PlanRules {
  std::optional<int> retries;
  std::optional<Duration> case_time_limit;
  std::optional<Duration> time_limit;
  /// Every case on every device, rather than on any one.
  std::optional<bool> on_each;
  std::optional<bool> continue_on_error;
  /// How many browsers or sessions each address that can have several gets.
  std::optional<int> jobs;

  PlanRules falling_back_on(const PlanRules& other) const;
};

inline constexpr int most_retries = 10;
inline constexpr int most_jobs = 64;

struct Plan {
  std::string name;
  /// Empty for cases that were just given together.
  Path path;
  std::vector<Case> cases;
  /// Around each case, on the same device, with the app as it was left.
  std::vector<Case> setup;
  std::vector<Case> teardown;
  PlanRules rules;
  std::map<std::string, std::string> params;
  std::vector<std::string> warnings;
};

/// Such as "the filters of day.plan.yaml leave no case", with the slips that may be why.
std::unexpected<Error> no_case_left(std::string_view filters, const std::vector<std::string>& slips);

/// Of a case, table, script or folder. A folder gives its `.txt` files and its tables of cases, those of its subfolders
/// too, in order of name. A case that has data is given once for each row. `table.xlsx#TC-7` is one case of a table.
Result<std::vector<Case>> load_cases(const Path& path, const Phrasebook& book);

bool is_plan_file(const Path& path);

/// docs/plans.md has the format.
Result<Plan> load_plan(const Path& path, const Phrasebook& book);

/// Takes one of the entries that a plan and tapwright.yaml both have. False if it is another.
Result<bool> read_rule(const YamlNode& entry, PlanRules& into);
inline constexpr std::array<std::string_view, 6> rule_keys{"retries", "case_time_limit",   "time_limit",
                                                           "each",    "continue_on_error", "jobs"};

}  // namespace tapwright
