#include "app/explore_command.hpp"

#include <iostream>
#include <random>
#include <ranges>

#include "app/model_settings.hpp"
#include "app/viewer.hpp"
#include "base/http.hpp"
#include "base/interrupt.hpp"
#include "base/json.hpp"
#include "base/pacer.hpp"
#include "base/text.hpp"
#include "base/utc.hpp"
#include "jobs/explore/explorer.hpp"
#include "report/html.hpp"
#include "report/markup.hpp"

namespace tapwright {
namespace {

using namespace explore;
using namespace std::chrono_literals;

Result<ExploreOptions> options_for(const ExploreArguments& arguments, const Settings& settings, ModelTier* model) {
  const auto has = [&](std::string_view part) { return !std::ranges::contains(arguments.without, part); };
  const Strategy strategy =
      from_name<Strategy>(arguments.strategy).value_or(model != nullptr ? Strategy::hybrid : Strategy::local);
  const bool asks_model = strategy == Strategy::hybrid || strategy == Strategy::llm;
  if (asks_model && model == nullptr)
    return error(ErrorKind::input, "--strategy {} needs a model; set TAPWRIGHT_MODEL_URL and TAPWRIGHT_MODEL",
                 name_of(strategy));
  TW_LET(time, parse_duration(arguments.time));
  TW_LET(confirm_time,
         arguments.confirm_time.empty() ? std::max(time / 2, Duration(45s)) : parse_duration(arguments.confirm_time));
  const Path earlier = arguments.resume.empty() ? arguments.graph : arguments.resume;
  const Path graph = earlier.empty() || earlier.filename() == graph_file_name ? earlier : earlier / graph_file_name;
  if (std::error_code ignored; !graph.empty() && !std::filesystem::exists(graph, ignored))
    return error(ErrorKind::input, "{} is no folder of an exploration: it has no {}", earlier.string(),
                 graph_file_name);
  return ExploreOptions{.strategy = strategy,
                        .time = time,
                        .confirm_time = confirm_time,
                        .seed = settings.seed.value_or(std::random_device()() % 1'000'000),
                        .fills = has("fill"),
                        .remembers = has("memory"),
                        .asks_oracle = has("oracle"),
                        .confirms = has("replay"),
                        .graph = graph.empty() ? graph : std::filesystem::absolute(graph),
                        .cases = arguments.cases,
                        .model = asks_model ? model : nullptr};
}

/// Tells of each page and fault as the journal gets it.
class Commentary {
 public:
  Commentary(const ExploreRecord& record, Terminal& terminal) : record_(record), terminal_(terminal) {
    std::ignore = news();
  }

  void tell() { terminal_.print(terminal_.out, printable(news())); }

 private:
  std::string news() {
    std::string text;
    for (const auto& [id, page] : record_.pages) {
      if (pages_.insert(id).second)
        text += std::format("  {:4} s  {}  {}\n", page.found_at / 1s, in_quotes(page.title), page.address);
    }
    for (const auto& [signature, suspect] : record_.suspects) {
      if (suspect.is_incident && suspects_.insert(signature).second)
        text += std::format("  ✗ {} on {}: {}\n", in_quotes(suspect.label), in_quotes(suspect.page), suspect.seen);
    }
    for (; findings_ < record_.findings.size(); ++findings_)
      text += std::format("  reproduced: {}\n", record_.findings[findings_].case_file);
    return text;
  }

  const ExploreRecord& record_;
  Terminal& terminal_;
  std::set<int> pages_;
  std::set<std::string> suspects_;
  std::size_t findings_ = 0;
};

std::string summary_of(const ExploreRecord& record, const Json& json) {
  const Sample last = record.latest();
  std::string text = account_of(record.findings, record.folder);
  text += std::format("\n{} pages, {} functions, {} of {} controls, {} actions in {} s with --seed {}.{}\n",
                      record.pages.size(), record.functions.size(), last.tried, last.known, last.actions,
                      last.time / 1s, record.seed, record.is_exhausted ? " Nothing was left to try." : "");
  if (!record.activities.empty())
    text += std::format("Activities: {} of {}.\n", std::ranges::count(std::views::values(record.activities), true),
                        record.activities.size());
  return printable(text + std::format("Findings: {} new, {} accepted, {} unconfirmed. Skipped as hazardous: {}.\n",
                                      json["findings"].size(), json["accepted"].size(), json["unconfirmed"].size(),
                                      record.skipped.size()));
}

}  // namespace

Result<ExitStatus> explore_command(const ExploreArguments& arguments, Settings settings) {
  if (settings.device.address.empty())
    return error(ErrorKind::input, "say what to explore, such as --on http://127.0.0.1:8080");
  SystemClock clock;
  TW_LET(model, make_model_tier(settings.model, clock));
  TW_LET(options, options_for(arguments, settings, model.get()));
  TW_LET(groundwork, arguments.findings.load(settings));
  const Phrasebook& book = groundwork.book;
  Secrets& secrets = groundwork.secrets;
  TW_LET(form_model, forms::FormModel::load(default_models_folder(), book.encoder()));
  Viewer viewer(settings, model.get());
  settings.seed = options.seed;
  settings.device.measures_code = arguments.coverage;
  TW_LET(device, open_device(settings.device, clock));
  if (!device->takes_input()) return error(ErrorKind::input, "this device takes no input, so it cannot be explored");

  TW_LET(folder,
         arguments.resume.empty() ? make_new_folder(settings.out_folder() / "explore") : options.graph.parent_path());
  TW_LET(journal, ExploreJournal::start({.address = without_credentials(settings.device.address),
                                         .device = device->description(),
                                         .strategy = std::string(name_of(options.strategy)),
                                         .seed = options.seed,
                                         .started_at = utc_now(),
                                         .program_version = TAPWRIGHT_VERSION,
                                         .folder = folder},
                                        secrets));
  const ExploreRecord& record = journal.record();
  Terminal terminal(settings.json);
  Commentary commentary(record, terminal);
  Pacer reports(clock);
  options.on_progress = [&] {
    commentary.tell();
    return reports.now_and_then([&] { return status_of(write_report(record)); });
  };
  const Workbench bench{*device, viewer.vision(), book, clock};
  const Ground ground{bench,
                      groundwork.knowledge,
                      form_model,
                      secrets,
                      settings.engine_options(),
                      settings.device.preparations,
                      std::move(groundwork.setup.steps)};
  const Result<bool> is_exhausted = explore_app(ground, groundwork.baseline, journal, options);

  const Uninterrupted shield;
  TW_TRY(journal.end(is_exhausted.value_or(false), is_exhausted ? "" : is_exhausted.error().message));
  TW_LET(report, write_report(record));
  Json json = to_json(record);
  sort_out_findings(json, report);
  terminal.print(terminal.out, std::format("{}Report: {}\n", summary_of(record, json), report.string()));
  if (settings.json) terminal.print(std::cout, to_text(json) + "\n");
  const bool has_loose_crash = is_exhausted && record.verdict() == Verdict::undecided;
  return arguments.findings.conclude(
      record.findings,
      has_loose_crash ? error(ErrorKind::device, "the app crashed, but {}; the report says where",
                              options.confirms ? "no case was found that does it again" : "that was not replayed")
                      : status_of(is_exhausted),
      terminal);
}

}  // namespace tapwright
