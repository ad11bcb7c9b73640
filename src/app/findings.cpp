#include "app/findings.hpp"

#include "base/json.hpp"
#include "base/text.hpp"

namespace tapwright {

Result<audit::Knowledge> FindingArguments::load_knowledge() const {
  TW_LET(loaded, audit::Knowledge::load(std::vector<Path>(std::from_range, knowledge)));
  TW_TRY(loaded.safety.allow(allowed));
  return std::move(loaded);
}

Result<audit::Baseline> FindingArguments::load_baseline() const {
  std::error_code ignored;
  const bool may_be_missing = baseline.empty() || accept;
  return may_be_missing && !std::filesystem::exists(baseline_file(), ignored) ? audit::Baseline()
                                                                              : audit::Baseline::load(baseline_file());
}

Result<PreparedCase> FindingArguments::load_setup(const Phrasebook& book, const Settings& settings) const {
  if (setup.empty()) return PreparedCase();
  TW_LET(source, load_case(setup, book));
  return prepare(std::move(source), book, settings.variables());
}

Result<ExitStatus> FindingArguments::conclude(const std::vector<Finding>& findings, const Status& done,
                                              Terminal& terminal) const {
  if (accept) {
    TW_TRY(load_baseline().and_then([&](audit::Baseline known) { return known.save(baseline_file(), findings); }));
    terminal.print(terminal.out, std::format("Accepted into {}\n", baseline_file().string()));
  }
  if (accept || std::ranges::all_of(findings, &Finding::is_accepted))
    return done.transform([] { return ExitStatus::passed; });
  if (!done) terminal.warn(done.error().message);
  return ExitStatus::failed;
}

std::string account_of(const std::vector<Finding>& findings, const Path& folder) {
  std::string text;
  for (const Finding& finding : findings) {
    if (finding.is_accepted) continue;
    text += std::format("\n{}: {} on {}\n  expected: {}\n  seen:     {}\n  case:     {}\n", name_of(finding.kind),
                        in_quotes(finding.label), in_quotes(finding.page), finding.expected, finding.seen,
                        (folder / finding.case_file).string());
  }
  return text;
}

void sort_out_findings(Json& result, const Path& report) {
  Json all = std::exchange(result["findings"], Json::array());
  result["accepted"] = Json::array();
  for (std::size_t i = 0; i < all.size(); ++i) {
    for (const char* file : {"case", "before", "after"}) {
      if (const std::string name = string_at(all[i], file); !name.empty())
        all[i][file] = (report.parent_path() / name).string();
    }
    all[i]["id"] = i;
    result[flag_at(all[i], "accepted") ? "accepted" : "findings"].push_back(all[i]);
  }
  result["report"] = report.string();
}

}  // namespace tapwright
