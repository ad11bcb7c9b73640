#include "app/audit_command.hpp"

#include <iostream>

#include "app/model_settings.hpp"
#include "app/terminal.hpp"
#include "app/viewer.hpp"
#include "base/duration.hpp"
#include "base/http.hpp"
#include "base/interrupt.hpp"
#include "base/json.hpp"
#include "base/pacer.hpp"
#include "base/text.hpp"
#include "jobs/audit/auditor.hpp"
#include "report/html.hpp"
#include "report/markup.hpp"

namespace tapwright {
namespace {

using namespace audit;

Path baseline_file(const AuditArguments& arguments) {
  return arguments.baseline.empty() ? "audit-baseline.yaml" : arguments.baseline;
}

Result<Baseline> baseline_for(const AuditArguments& arguments) {
  std::error_code ignored;
  const bool may_be_missing = arguments.baseline.empty() || arguments.accept;
  return may_be_missing && !std::filesystem::exists(baseline_file(arguments), ignored)
             ? Baseline()
             : Baseline::load(baseline_file(arguments));
}

Result<Response> load_recording(const AuditArguments& arguments, Viewer& viewer) {
  if (arguments.after.empty() && !arguments.dry_run) return error(ErrorKind::input, "--before needs --after and --tap");
  TW_LET(before, viewer.view(arguments.before, arguments.before_tree));
  if (!arguments.tap.empty() && !before.bounds().contains({arguments.tap[0], arguments.tap[1]}))
    return error(ErrorKind::input, "--tap lies outside {}, which is {}×{}", arguments.before, before.bounds().width(),
                 before.bounds().height());
  Response response{.before = std::make_shared<Screen>(std::move(before))};
  if (arguments.dry_run) return response;
  TW_LET(after, viewer.view(arguments.after, arguments.after_tree));
  response.after = std::make_shared<Screen>(std::move(after));
  return response;
}

std::string line_for(const ControlRecord& control, bool is_dry) {
  constexpr std::array symbols{"✓", "✗", "?", "–"};
  return printable(std::format("  {} {} ({}): {}\n", symbols.at(static_cast<std::size_t>(control.standing)),
                               in_quotes(control.label), control.function,
                               is_dry && control.hazard.empty() ? control.expected : control.seen));
}

std::string account_of(const AuditRecord& record) {
  std::string text;
  for (const Finding& finding : record.findings) {
    if (finding.is_accepted) continue;
    text += std::format("\n{}: {} on {}\n  expected: {}\n  seen:     {}\n  case:     {}\n", name_of(finding.kind),
                        in_quotes(finding.label), in_quotes(finding.page), finding.expected, finding.seen,
                        (record.folder / finding.case_file).string());
  }
  const auto accepted = std::ranges::count_if(record.findings, &Finding::is_accepted);
  return printable(
      text + std::format("\nControls: {} fine, {} faulty, {} unjudged, {} skipped. Findings: {} new, {} accepted.\n",
                         record.count(Standing::fine), record.count(Standing::faulty), record.count(Standing::unjudged),
                         record.count(Standing::skipped), std::ssize(record.findings) - accepted, accepted));
}

/// `findings` has only the new ones, and each `case` is a whole path.
Json json_for(const AuditRecord& record, const Path& report) {
  Json json = to_json(record);
  Json all = std::exchange(json["findings"], Json::array());
  json["accepted"] = Json::array();
  for (std::size_t i = 0; i < all.size(); ++i) {
    for (const char* file : {"case", "before", "after"})
      all[i][file] = (report.parent_path() / string_at(all[i], file)).string();
    all[i]["id"] = i;
    json[record.findings[i].is_accepted ? "accepted" : "findings"].push_back(all[i]);
  }
  json["model_calls"] = std::ranges::fold_left(record.controls, 0,
                                               [](int sum, const ControlRecord& one) { return sum + one.model_calls; });
  json["report"] = report.string();
  return json;
}

}  // namespace

Result<ExitStatus> audit_command(const AuditArguments& arguments, const Settings& settings) {
  const bool is_live = arguments.before.empty();
  if (is_live && settings.device.address.empty())
    return error(ErrorKind::input, "say what to audit, such as --on http://127.0.0.1:8080");
  TW_LET(knowledge, Knowledge::load(std::vector<Path>(std::from_range, arguments.knowledge)));
  TW_TRY(knowledge.safety.allow(arguments.allowed));
  TW_LET(baseline, baseline_for(arguments));
  TW_LET(book, Phrasebook::load(settings.phrasebooks));
  TW_LET(secrets, settings.declared_secrets());
  SystemClock clock;
  TW_LET(model, make_model_tier(settings.model, clock));
  Viewer viewer(settings, model.get());
  TW_LET(recording, is_live ? Response() : load_recording(arguments, viewer));
  TW_LET(device, is_live ? open_device(settings.device, clock) : nullptr);

  TW_LET(folder, make_new_folder(settings.out_folder() / "audit"));
  TW_LET(journal,
         AuditJournal::start({.address = is_live ? without_credentials(settings.device.address) : arguments.before,
                              .device = is_live ? device->description() : "",
                              .started_at = utc_now(),
                              .program_version = TAPWRIGHT_VERSION,
                              .folder = folder},
                             secrets));
  const AuditRecord& record = journal.record();
  Counsel counsel(model.get(), book, secrets);
  const AuditKit kit{knowledge, baseline, counsel, journal};
  Terminal terminal(settings.json);
  Pacer reports(clock);
  std::size_t told = 0;
  const auto tell = [&] {
    for (; told < record.controls.size(); ++told)
      terminal.print(terminal.out, line_for(record.controls[told], arguments.dry_run));
    return reports.now_and_then([&] { return status_of(write_report(record)); });
  };
  const Status done =
      is_live
          ? audit_app({*device, viewer.vision(), book, clock}, kit,
                      {arguments.depth, arguments.starts, arguments.dry_run, settings.pixels, settings.timeout, tell})
          : audit_recording(
                recording,
                arguments.tap.empty() ? std::nullopt : std::optional(Point{arguments.tap[0], arguments.tap[1]}), book,
                kit);

  const Uninterrupted shield;
  TW_TRY(journal.end(done ? "" : done.error().message).and_then(tell));
  TW_LET(report, write_report(record));
  terminal.print(terminal.out, std::format("{}Report: {}\n", account_of(record), report.string()));
  if (settings.json) terminal.print(std::cout, to_text(json_for(record, report)) + "\n");
  if (arguments.accept) TW_TRY(baseline.save(baseline_file(arguments), record.findings));
  if (arguments.accept)
    terminal.print(terminal.out, std::format("Accepted into {}\n", baseline_file(arguments).string()));
  if (record.verdict() != Verdict::fail || arguments.accept) return done.transform([] { return ExitStatus::passed; });
  if (!done) terminal.warn(done.error().message);
  return ExitStatus::failed;
}

}  // namespace tapwright
