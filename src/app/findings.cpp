#include "app/findings.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "report/html.hpp"

namespace tapwright {
namespace {

bool holds(const Path& folder, std::string_view journal) {
  std::error_code ignored;
  return std::filesystem::exists(folder / journal, ignored);
}

Result<PreparedCase> load_setup(const std::string& path, const Phrasebook& book, const Settings& settings) {
  if (path.empty()) return PreparedCase();
  TW_LET(source, load_case(path, book));
  return prepare(std::move(source), book, settings.variables());
}

}  // namespace

Result<Groundwork> FindingArguments::load(const Settings& settings) const {
  TW_LET(known, audit::Knowledge::load(std::vector<Path>(std::from_range, knowledge)));
  TW_TRY(known.safety.allow(allowed));
  TW_LET(accepted, load_baseline());
  TW_LET(book, Phrasebook::load(settings.phrasebooks));
  TW_LET(secrets, settings.declared_secrets());
  TW_LET(prepared, load_setup(setup, book, settings));
  secrets.add_all(prepared.secrets);
  return Groundwork{std::move(known), std::move(accepted), std::move(book), std::move(secrets), std::move(prepared)};
}

Result<audit::Baseline> FindingArguments::load_baseline() const {
  std::error_code ignored;
  const bool may_be_missing = baseline.empty() || accept;
  return may_be_missing && !std::filesystem::exists(baseline_file(), ignored) ? audit::Baseline()
                                                                              : audit::Baseline::load(baseline_file());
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

bool holds_search(const Path& folder) { return holds(folder, audit_file_name) || holds(folder, explore_file_name); }

Result<Path> write_search_report(const Path& folder) {
  const auto write = [](const auto& record) { return write_report(record); };
  return holds(folder, audit_file_name) ? read_audit(folder).and_then(write) : read_exploration(folder).and_then(write);
}

}  // namespace tapwright
