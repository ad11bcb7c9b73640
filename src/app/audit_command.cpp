#include "app/audit_command.hpp"

#include <iostream>

#include "app/model_settings.hpp"
#include "app/terminal.hpp"
#include "app/viewer.hpp"
#include "base/http.hpp"
#include "base/interrupt.hpp"
#include "base/json.hpp"
#include "base/pacer.hpp"
#include "base/text.hpp"
#include "base/utc.hpp"
#include "engine/veil.hpp"
#include "jobs/audit/auditor.hpp"
#include "jobs/setup.hpp"
#include "report/html.hpp"
#include "report/markup.hpp"

namespace tapwright {
namespace {

using namespace audit;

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

std::string summary_of(const AuditRecord& record) {
  const auto accepted = std::ranges::count_if(record.findings, &Finding::is_accepted);
  return printable(
      account_of(record.findings, record.folder) +
      std::format("\nControls: {} fine, {} faulty, {} unjudged, {} skipped. Findings: {} new, {} accepted.\n",
                  record.count(Standing::fine), record.count(Standing::faulty), record.count(Standing::unjudged),
                  record.count(Standing::skipped), std::ssize(record.findings) - accepted, accepted));
}

Json json_for(const AuditRecord& record, const Path& report) {
  Json json = to_json(record);
  sort_out_findings(json, report);
  json["model_calls"] = std::ranges::fold_left(record.controls, 0,
                                               [](int sum, const ControlRecord& one) { return sum + one.model_calls; });
  return json;
}

}  // namespace

Result<ExitStatus> audit_command(const AuditArguments& arguments, const Settings& settings) {
  const bool is_live = arguments.before.empty();
  if (is_live && settings.device.address.empty())
    return error(ErrorKind::input, "say what to audit, such as --on http://127.0.0.1:8080");
  TW_LET(groundwork, arguments.findings.load(settings));
  const Phrasebook& book = groundwork.book;
  Secrets& secrets = groundwork.secrets;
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
  Counsel counsel(model.get(), book, veil_of(secrets, viewer.vision().text),
                  arguments.one_step ? Counsel::Steps::one : Counsel::Steps::two);
  const AuditKit kit{groundwork.knowledge,
                     groundwork.baseline,
                     counsel,
                     journal,
                     groundwork.setup.source.steps,
                     [&](const Screen& screen) { return concealed_frame(screen, secrets, viewer.vision().text); }};
  Terminal terminal(settings.json);
  Pacer reports(clock);
  std::size_t told = 0;
  const auto tell = [&] {
    for (; told < record.controls.size(); ++told)
      terminal.print(terminal.out, line_for(record.controls[told], arguments.dry_run));
    return reports.now_and_then([&] { return status_of(write_report(record)); });
  };
  const auto set_up = [&] {
    Engine engine(*device, viewer.vision(), book, clock, secrets, settings.engine_options(model.get()));
    return perform_setup(groundwork.setup.steps, engine);
  };
  const AuditOptions options{
      arguments.depth, arguments.starts, arguments.dry_run, settings.pixels, settings.timeout, tell, set_up};
  const Status done =
      is_live ? audit_app({*device, viewer.vision(), book, clock}, kit, options)
              : audit_recording(
                    recording,
                    arguments.tap.empty() ? std::nullopt : std::optional(Point{arguments.tap[0], arguments.tap[1]}),
                    book, kit);

  const Uninterrupted shield;
  TW_TRY(journal.end(done ? "" : done.error().message).and_then(tell));
  TW_LET(report, write_report(record));
  terminal.print(terminal.out, std::format("{}Report: {}\n", summary_of(record), report.string()));
  if (settings.json) terminal.print(std::cout, to_text(json_for(record, report)) + "\n");
  return arguments.findings.conclude(record.findings, done, terminal);
}

}  // namespace tapwright
