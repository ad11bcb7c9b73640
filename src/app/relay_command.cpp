#include "app/relay_command.hpp"

#include <iostream>
#include <ranges>

#include "app/model_settings.hpp"
#include "app/region_routes.hpp"
#include "app/terminal.hpp"
#include "app/viewer.hpp"
#include "base/encoding.hpp"
#include "base/http.hpp"
#include "base/image_file.hpp"
#include "base/interrupt.hpp"
#include "base/json.hpp"
#include "base/pacer.hpp"
#include "base/text.hpp"
#include "base/utc.hpp"
#include "jobs/relay/relay.hpp"
#include "jobs/relay/rule_check.hpp"
#include "report/html.hpp"
#include "report/markup.hpp"
#include "report/progress.hpp"
#include "resources/page_style.hpp"
#include "resources/region_script.hpp"

namespace tapwright {
namespace {

using namespace relay;

Result<std::unique_ptr<Device>> open_watched(const RelayArguments& arguments, const Settings& settings, Clock& clock) {
  if (arguments.watch.empty())
    return error(ErrorKind::input, "say which screen shows the prompts, such as --watch x11");
  return open_device(settings.for_watching(arguments.watch), clock);
}

Result<std::vector<Area>> areas_for(const RelayArguments& arguments) {
  TW_LET(areas, arguments.roi.empty() ? std::vector<Area>() : load_areas(arguments.roi));
  for (const std::string& name : arguments.regions) {
    if (!std::ranges::contains(areas, name, &Area::name))
      return error(ErrorKind::input, "--roi gives no region called {}", in_quotes(name));
  }
  std::erase_if(areas, [&](const Area& area) {
    return !arguments.regions.empty() && !std::ranges::contains(arguments.regions, area.name);
  });
  return std::move(areas);
}

Json to_json(const Handled& handled) {
  const Instruction& instruction = handled.instruction;
  return {{"content", handled.content},        {"instruction", instruction.text()},
          {"type", name_of(instruction.type)}, {"verdict", name_of(handled.verdict)},
          {"reason", handled.reason},          {"title", handled.title},
          {"rule", instruction.rule},          {"rule_version", instruction.rule_version},
          {"values", instruction.values},      {"decided_by", name_of(instruction.decided_by)},
          {"answer", handled.answer},          {"model_calls", handled.model_calls},
          {"ms", handled.time.count()}};
}

std::string as_preview(const Handled& handled) {
  std::string text =
      std::format("{}\n  {}: {}\n", handled.content, name_of(handled.instruction.type), handled.instruction.reason);
  for (const std::string& step : split(handled.instruction.text(), '\n'))
    text += step.empty() ? "" : std::format("  → {}\n", step);
  return printable(text);
}

Result<ExitStatus> preview(const RelayArguments& arguments, const RuleBook& rules, const Phrasebook& book,
                           const Secrets& secrets, const Settings& settings) {
  TW_LET(areas, areas_for(arguments));
  Viewer viewer(settings);
  const Values none;
  const Mapper mapper{rules, book, none, settings.devices.empty() ? "" : settings.devices.front().name};
  ExitStatus status = ExitStatus::passed;
  for (const std::string& sample : arguments.samples) {
    Handled handled{.content = sample};
    if (std::error_code ignored; std::filesystem::is_regular_file(sample, ignored)) {
      TW_LET(image, load_image(sample));
      const auto lines = [&](Box area) { return viewer.vision().text.read(image, area); };
      TW_LET(dialog, find_prompt(image, areas, lines, rules.wording, [&](const std::string& content) {
               return mapper.read(content).type != PromptType::unknown;
             }));
      handled = {.title = dialog.value_or(Dialog()).title, .content = dialog.value_or(Dialog()).content};
    }
    handled.instruction =
        handled.content.empty() ? Instruction{.reason = "no prompt was found"} : mapper.read(handled.content);
    handled.reason = handled.instruction.reason;
    handled.verdict = handled.instruction.type == PromptType::unknown ? Verdict::undecided : Verdict::pass;
    if (handled.verdict != Verdict::pass) status = ExitStatus::undecided;
    handled.mask(secrets);
    std::cout << (settings.json ? to_text(to_json(handled)) + "\n" : as_preview(handled)) << std::flush;
  }
  return status;
}

/// The phones, and all that their thread has to itself.
class Phones {
 public:
  Status open(const Settings& settings, Clock& clock, const Secrets& secrets) {
    if (settings.devices.empty())
      return error(ErrorKind::input, "say which phone is to carry them out, such as --on android; or use --dry-run");
    std::vector<std::pair<std::string, Device*>> named;
    for (const NamedDevice& one : settings.devices) {
      TW_LET(device, open_device(one.options, clock));
      counted_.emplace_back(*devices_.emplace_back(std::move(device)), counts);
      if (settings.devices.size() > 1) named.emplace_back(one.name, &counted_.back());
    }
    description = counted_.front().description();
    TW_LET(book, Phrasebook::load(settings.phrasebooks));
    TW_LET(model, make_model_tier(settings.model, clock));
    model_ = std::move(model);
    side = std::make_unique<PhoneSide>(Workbench{counted_.front(), viewer_.emplace(settings, model_.get()).vision(),
                                                 book_.emplace(std::move(book)), clock, named},
                                       settings.engine_options(model_.get()), secrets);
    return {};
  }

  DeviceCounts counts;
  std::string description;

 private:
  std::vector<std::unique_ptr<Device>> devices_;
  std::list<CountedDevice> counted_;
  std::optional<Phrasebook> book_;
  std::unique_ptr<ModelTier> model_;
  std::optional<Viewer> viewer_;

 public:
  /// Last, so that its thread ends first.
  std::unique_ptr<PhoneSide> side;
};

}  // namespace

Result<ExitStatus> relay_command(const RelayArguments& arguments, const Settings& settings) {
  TW_LET(rules, LiveRules::open(arguments.rules));
  TW_LET(book, Phrasebook::load(settings.phrasebooks));
  TW_LET(secrets, settings.declared_secrets());
  Terminal terminal(settings.json);
  const auto check_rules = [&] {
    std::vector<std::string> names;
    if (settings.devices.size() > 1) names.assign_range(settings.devices | std::views::transform(&NamedDevice::name));
    for (const std::string& warning : unread_steps(rules.book(), book, names)) terminal.warn(secrets.masked(warning));
  };
  check_rules();
  if (!arguments.samples.empty())
    return arguments.dry_run ? preview(arguments, rules.book(), book, secrets, settings)
                             : error(ErrorKind::input, "a prompt can be given only with --dry-run");
  TW_LET(areas, areas_for(arguments));
  SystemClock clock;
  TW_LET(watched, open_watched(arguments, settings, clock));
  TW_LET(model, make_model_tier(settings.model, clock));
  Phones phones;
  if (!arguments.dry_run) TW_TRY(phones.open(settings, clock, secrets));

  TW_LET(folder, make_new_folder(settings.out_folder() / "relay"));
  const std::string watch = without_credentials(arguments.watch);
  const CaseRecord header{.path = arguments.rules,
                          .title = "Relay from " + watch,
                          .address = without_credentials(settings.device.address),
                          .device = phones.description,
                          .started_at = utc_now(),
                          .program_version = TAPWRIGHT_VERSION,
                          .folder = folder};
  TW_LET(trace, TraceWriter::start(header, secrets, settings.out_folder() / picture_pool_name));
  Progress progress(terminal.out, terminal.has_colour);
  const std::string report = std::filesystem::absolute(folder / report_file_name).lexically_normal();
  Pacer reports(clock);
  const RelayOptions options{.count = arguments.count,
                             .on_failure = from_name<OnFailure>(arguments.on_failure),
                             .ledger = settings.out_folder() / ".relay" / (sha256(watch).substr(0, 16) + ".json"),
                             .again = arguments.again,
                             .device_name = settings.devices.empty() ? "" : settings.devices.front().name,
                             .device_description = phones.description,
                             .on_step = [&](const StepRecord& step) { progress.step(step); },
                             .on_prompt =
                                 [&](const Handled& handled) {
                                   Json line = to_json(handled);
                                   line["report"] = report;
                                   if (settings.json || arguments.dry_run)
                                     terminal.print(std::cout,
                                                    settings.json ? to_text(line) + "\n" : as_preview(handled));
                                   return reports.now_and_then([&] { return status_of(write_report(trace.record())); });
                                 },
                             .on_notice = std::bind_front(&Terminal::warn, &terminal),
                             .on_new_rules = check_rules};

  Viewer viewer(settings, model.get());
  DeviceCounts pc_counts;
  CountedDevice pc(*watched, pc_counts);
  Console console(pc, viewer.vision().text, clock, std::move(areas), settings.pixels);
  terminal.print(terminal.out, std::format("Watching {}. Ctrl-C ends it.\n", printable(watch)));
  const Result<Verdict> verdict = relay_prompts(
      {console, rules, book, clock, model.get(), phones.side.get(), trace, secrets, pc_counts, phones.counts}, options);
  const Uninterrupted shield;
  TW_TRY(write_report(trace.record()));
  // It may have been indexed as it went, when it had no last step to wait for.
  std::ignore = RunStore::open(settings.out_folder()).and_then([&](RunStore store) { return store.add(folder); });
  terminal.print(terminal.out, "Report: " + report + "\n");
  return verdict.transform(exit_status_of);
}

Result<ExitStatus> region_command(const RelayArguments& arguments, int port, const Settings& settings) {
  SystemClock clock;
  TW_LET(watched, open_watched(arguments, settings, clock));
  const Path file = arguments.roi.empty() ? "roi.json" : arguments.roi;
  RegionRoutes routes(std::move(watched), file);
  if (!arguments.box.empty()) {
    const Json region{{"name", arguments.regions.empty() ? "prompt" : arguments.regions.front()},
                      {"box", arguments.box}};
    TW_LET(saved, routes.answer({.method = "POST", .body = to_text(region)}));
    std::cout << (settings.json ? saved.body : file.string()) << '\n';
    return ExitStatus::passed;
  }
  TW_LET(server, LocalServer::start(port, [&](const LocalServer::Request& request) {
           return request.path.empty() ? LocalServer::page("Tapwright", resources::page_style, resources::region_script)
                                       : routes.answer(request);
         }));
  server->serve(std::format("and drag a region. It goes into {}", file.string()), settings.json);
  return ExitStatus::passed;
}

}  // namespace tapwright
