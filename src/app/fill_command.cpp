#include "app/fill_command.hpp"

#include <iostream>
#include <random>

#include "app/terminal.hpp"
#include "app/viewer.hpp"
#include "base/http.hpp"
#include "base/interrupt.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "base/utc.hpp"
#include "jobs/fill/probes.hpp"
#include "jobs/step_record.hpp"
#include "report/html.hpp"
#include "report/progress.hpp"

namespace tapwright {
namespace {

using namespace fill;

/// Each field, each sending and each probe is a step of one trace.
class Recorder {
 public:
  Recorder(TraceWriter& trace, Progress& progress, Engine& engine, Clock& clock)
      : trace_(trace), progress_(progress), engine_(engine), clock_(clock), since_(clock.now()) {}

  /// So that the trace of a run that is killed does not end on a pass.
  Status begin() {
    const int number = static_cast<int>(trace_.record().steps.size()) + 1;
    return trace_.add_step({.number = number, .text = "Go on with the form"}).and_then([&] {
      return trace_.begin_step(number);
    });
  }

  /// Ends the step that has begun.
  Status end(const std::string& words, StepResult result) {
    const int number = static_cast<int>(trace_.record().steps.size());
    const Duration time = clock_.now() - since_;
    since_ += time;
    engine_.conceal_secrets(result);
    TW_LET(step, record_step({.number = number, .text = words, .time = time}, result, trace_,
                             engine_.watcher().vision().text));
    TW_TRY(trace_.end_step(step));
    progress_.step(trace_.record().steps.back());
    return {};
  }

 private:
  TraceWriter& trace_;
  Progress& progress_;
  Engine& engine_;
  Clock& clock_;
  Instant since_;
};

bool is_finding(const Probe& probe) { return probe.fate == Probe::Fate::accepted && probe.is_wrong; }

Outcome outcome_of(const Probe& probe, bool submits) {
  if (is_finding(probe)) return {Verdict::fail, "it should have been refused, but " + probe.seen};
  if (probe.fate == Probe::Fate::unchallenged && probe.is_wrong)
    return {.reason = "nothing was said against it; " + probe.seen,
            .advice = submits ? "" : "A form may check only when it is sent; add --submit."};
  return {Verdict::pass, probe.seen};
}

Result<std::vector<Probe>> run_probes(const Filling& filling, Engine& engine, const forms::FormModel& model,
                                      const Lore& lore, FillOptions options, Recorder& recorder) {
  std::vector<Probe> probes = probes_for(filling.fields, lore);
  for (Probe& probe : probes) {
    // A name that was free a moment ago is taken now.
    ++options.seed;
    TW_TRY(recorder.begin());
    Part last;
    options.on_step = [&](const std::string& /*words*/, std::vector<Part> parts) {
      last = std::move(parts.back());
      return Status();
    };
    const Attempt<> done = try_probe(probe, engine, model, lore, options);
    last.evidence = std::format("{}: {}", name_of(probe.fate), probe.seen);
    const std::string words =
        std::format("Probe {} ({}): {}", probe.label, name_of(probe.kind), in_quotes(probe.spoiling.value));
    TW_TRY(recorder.end(words,
                        {.outcome = done ? outcome_of(probe, options.submit) : done.error().outcome, .parts = {last}}));
    if (!done) break;
  }
  return probes;
}

/// A profile may serve many forms, but one whose key is mistyped should not go unnoticed.
std::string unused_keys(const Settings& settings, const Filling& filling) {
  constexpr std::string_view prefix = "profile.";
  std::vector<std::string> unused;
  for (const auto& param : settings.project_params) {
    const std::string key = param.first.starts_with(prefix) ? param.first.substr(prefix.size()) : "";
    const auto uses_it = [&](const Field& field) {
      return fold(field.label) == key || field.intent() == key || std::ranges::contains(field.tried, param.second);
    };
    if (!key.empty() && std::ranges::none_of(filling.fields, uses_it)) unused.push_back(key);
  }
  return unused.empty() ? "" : "no field took the profile's " + join(unused, ", ");
}

Json json_for(const CaseRecord& record, const Filling& filling, const std::vector<Probe>& probes,
              const Secrets& secrets) {
  Json json{{"verdict", name_of(record.verdict())},
            {"reason", secrets.masked(filling.outcome.reason)},
            {"fields", Json::array()}};
  for (const Field& field : filling.fields) {
    const bool is_tickable = field.sort == Field::Sort::radio || field.sort == Field::Sort::box;
    if (is_tickable && field.tried.empty()) continue;
    json["fields"].push_back({{"label", secrets.masked(field.label)},
                              {"intent", field.intent()},
                              {"business", name_of(field.business)},
                              {"value", secrets.masked(field.tried.empty() ? field.element.value : field.tried.back())},
                              {"tries", field.tried.size()}});
  }
  json["probes"] = json["findings"] = Json::array();
  for (const Probe& probe : probes) {
    json["probes"].push_back({{"label", secrets.masked(probe.label)},
                              {"kind", name_of(probe.kind)},
                              {"value", secrets.masked(probe.spoiling.value)},
                              {"fate", name_of(probe.fate)},
                              {"seen", secrets.masked(probe.seen)}});
    if (is_finding(probe)) json["findings"].push_back(json["probes"].back());
  }
  return json;
}

}  // namespace

Result<ExitStatus> fill_command(const FillArguments& arguments, Settings settings) {
  if (settings.device.address.empty())
    return error(ErrorKind::input, "say where the form is, such as --on http://127.0.0.1:8080/signup");
  TW_LET(lore, Lore::load(std::vector<Path>(std::from_range, arguments.knowledge)));
  if (!arguments.locale.empty() && !lore.locales.contains(arguments.locale))
    return error(ErrorKind::input, "there is no locale {}; en and zh are built in, and --knowledge adds others",
                 in_quotes(arguments.locale));
  if (!arguments.profile.empty()) {
    TW_LET(text, read_text_file(arguments.profile, megabyte));
    TW_TRY(parse_yaml(text, arguments.profile).and_then([&](const YamlNode& profile) {
      return read_profile(profile, settings);
    }));
  }
  TW_LET(book, Phrasebook::load(settings.phrasebooks));
  TW_LET(secrets, settings.declared_secrets());
  TW_LET(model, forms::FormModel::load(default_models_folder(), book.encoder()));
  SystemClock clock;
  Viewer viewer(settings);
  TW_LET(device, open_device(settings.device, clock));
  if (!device->takes_input())
    return error(ErrorKind::input, "this device takes no input; `see` shows what its fields are for");

  TW_LET(folder, make_new_folder(settings.out_folder() / "fill"));
  const unsigned seed = settings.seed.value_or(std::random_device()() % 1'000'000);
  TW_LET(trace, TraceWriter::start({.title = "Fill in the form",
                                    .notes = {std::format("The values were made up with --seed {}.", seed)},
                                    .address = without_credentials(settings.device.address),
                                    .device = device->description(),
                                    .pixels_only = settings.pixels,
                                    .started_at = utc_now(),
                                    .program_version = TAPWRIGHT_VERSION,
                                    .folder = folder},
                                   secrets));
  Terminal terminal(settings.json);
  Progress progress(terminal.out, terminal.has_colour);
  Engine engine(*device, viewer.vision(), book, clock, secrets, settings.engine_options());
  Recorder recorder(trace, progress, engine, clock);
  const FillOptions options{.submit = arguments.submit,
                            .locale = arguments.locale,
                            .seed = seed,
                            .today = today(),
                            .code_from = arguments.code_from,
                            .on_step = [&](const std::string& words, std::vector<Part> parts) -> Status {
                              TW_TRY(recorder.end(words, {.outcome = {Verdict::pass}, .parts = std::move(parts)}));
                              return recorder.begin();
                            }};
  TW_TRY(recorder.begin());
  const Filling filling = fill_form(engine, model, lore, options);
  const Part end{.understood = "read what the form says",
                 .evidence = filling.outcome.passed() ? filling.outcome.reason : "",
                 .before = engine.watcher().current()};
  std::vector<Incident> incidents = engine.watcher().take_incidents();
  if (const std::string unused = unused_keys(settings, filling); !unused.empty())
    incidents.push_back({Incident::Kind::notice, unused});
  TW_TRY(recorder.end(arguments.submit ? "The form is taken" : "The form has no complaint",
                      {.outcome = filling.outcome, .parts = {end}, .incidents = incidents}));
  TW_LET(probes, arguments.probe && filling.outcome.passed()
                     ? run_probes(filling, engine, model, lore, options, recorder)
                     : std::vector<Probe>());

  const Uninterrupted shield;
  TW_LET(report, write_report(trace.record()));
  progress.case_finished(trace.record(), report);
  Json json = json_for(trace.record(), filling, probes, secrets);
  json.update({{"seed", seed}, {"report", report.string()}, {"model_calls", 0}});
  if (settings.json) terminal.print(std::cout, to_text(json) + "\n");
  return exit_status_of(trace.record().verdict());
}

}  // namespace tapwright
