#pragma once

#include "app/commands.hpp"
#include "app/terminal.hpp"
#include "jobs/audit/baseline.hpp"
#include "jobs/audit/knowledge.hpp"

// What `audit` and `explore` share.
namespace tapwright {

/// What both read from files before they open a device.
struct Groundwork {
  audit::Knowledge knowledge;
  audit::Baseline baseline;
  Phrasebook book;
  /// The setup's too.
  Secrets secrets;
  /// It has no steps if none was given.
  PreparedCase setup;
};

struct FindingArguments {
  std::vector<std::string> allowed;
  std::vector<std::string> knowledge;
  std::string baseline;
  std::string setup;
  bool accept = false;

  Result<Groundwork> load(const Settings& settings) const;
  Path baseline_file() const { return baseline.empty() ? "audit-baseline.yaml" : baseline; }
  Result<audit::Baseline> load_baseline() const;
  /// Adds the findings to the baseline if that was asked for. `done` says whether the job got to its end.
  Result<ExitStatus> conclude(const std::vector<Finding>& findings, const Status& done, Terminal& terminal) const;
};

/// Those that are not accepted, for a terminal.
std::string account_of(const std::vector<Finding>& findings, const Path& folder);

/// Leaves only the new ones in `findings`, with each file as a whole path, and adds `accepted` and `report`.
void sort_out_findings(Json& result, const Path& report);

/// Whether it is the folder of an audit or an exploration.
bool holds_search(const Path& folder);
/// From the journal in such a folder.
Result<Path> write_search_report(const Path& folder);

}  // namespace tapwright
