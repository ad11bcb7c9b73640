#include "rigs/browser_run.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "device/open.hpp"
#include "jobs/run/run_case.hpp"
#include "record/script_file.hpp"
#include "rigs/must.hpp"
#include "vision/cached_reader.hpp"
#include "vision/pp_ocr.hpp"
#include "vision/weights.hpp"

namespace tapwright::rigs {
namespace {

std::string read_notes(Device& device, const Site& site, Clock& clock) {
  must(device.perform(input::Open{site.url("/notes")}));
  while (must(device.activity()).loading) clock.sleep(Duration(10));
  const Tree tree = must(device.read_tree());
  const auto field = std::ranges::find(tree.nodes, Role::field, &Node::role);
  if (field == tree.nodes.end()) throw std::runtime_error("the page's notes could not be read");
  return field->value;
}

}  // namespace

std::string BrowserRun::verdicts() const {
  std::string letters;
  for (const StepRecord& step : record.steps) {
    if (step.outcome) letters += std::string_view("PFU").at(static_cast<std::size_t>(step.outcome->verdict));
  }
  return letters;
}

std::string BrowserRun::story(std::size_t step) const {
  const Outcome outcome = record.steps.at(step - 1).outcome.value_or(Outcome());
  return outcome.reason + "\n" + join(outcome.nearest, "\n");
}

std::ostream& operator<<(std::ostream& out, const BrowserRun& run) {
  out << run.verdicts() << ", notes " << run.notes << '\n';
  for (std::size_t i = 0; i < run.verdicts().size(); ++i) {
    const StepRecord& step = run.record.steps[i];
    out << "  " << run.verdicts()[i] << ' ' << step.text << " (" << step.time << ") "
        << collapse_spaces(run.story(i + 1));
    for (const PartRecord& part : step.parts) out << " {" << part.understood << ": " << part.evidence << '}';
    out << '\n';
  }
  return out;
}

CaseRecord run_on(Device& device, Clock& clock, const std::string& steps, const RunSetup& setup) {
  const Phrasebook book = must(Phrasebook::load());
  const RunOptions options{.engine = {.timeout = setup.timeout,
                                      .pixels_only = setup.pixels,
                                      .variables =
                                          [&](const std::string& name) {
                                            return setup.params.contains(name) ? std::optional(setup.params.at(name))
                                                                               : std::nullopt;
                                          },
                                      .model = setup.model,
                                      .functions = setup.functions,
                                      .frozen = setup.frozen},
                           .continue_on_error = setup.continue_on_error};
  const PreparedCase prepared =
      must(prepare(must(parse_case(steps, "case.txt", book)), book, options.engine.variables,
                   setup.script.empty() ? Script() : must(parse_script(setup.script, "script"))));
  const TemporaryFolder out = must(TemporaryFolder::make("test"));
  PpOcr ocr(default_weights_folder());
  CachedReader reader(ocr);
  IconReader icons(default_models_folder());
  return must(run_case(prepared, {.folder = out.path()}, {device, {reader, &icons}, book, clock}, options));
}

BrowserRun run_in_browser(const std::string& page, const std::string& steps, const RunSetup& setup) {
  catch_interrupts();
  Site::Pages pages = setup.pages;
  pages["/"] = page;
  const Site site(pages);
  SystemClock clock;
  const auto device = must(open_device({.address = site.url(), .viewport = setup.viewport}, clock));
  CaseRecord record = run_on(*device, clock, steps, setup);
  return {std::move(record), read_notes(*device, site, clock)};
}

}  // namespace tapwright::rigs
