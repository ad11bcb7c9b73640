#include "jobs/run/run_case.hpp"

#include "engine/recall.hpp"
#include "jobs/job_steps.hpp"
#include "jobs/step_record.hpp"
#include "record/script_file.hpp"

namespace tapwright {
namespace {

bool is_replayed(const PreparedStep& step) { return step.stored && !step.stored->clauses.empty(); }

StepResult perform(const PreparedStep& step, const Sentence* following, const std::optional<StepResult>& last,
                   const EngineOptions& options, Engine& engine) {
  if (!reading_of_job_step(step.sentence.text()).empty())
    return perform_any_step(step.sentence, step.written.number, last, engine);
  if (options.frozen && !step.stored)
    return {.outcome = frozen_out("the script does not have this step").error().outcome, .can_continue = false};
  return step.stored && is_replayed(step) ? engine.replay(*step.stored, following)
                                          : engine.perform(step.sentence, following, step.written.number);
}

Result<StepRecord> record_with_script(const PreparedStep& step, StepRecord record, const StepResult& result,
                                      TraceWriter& trace, TextReader& reader) {
  TW_LET(whole, record_step(std::move(record), result, trace, reader));
  if (is_replayed(step) && !result.by_model && !whole.is_healed()) whole.decided_by = Tier::script;
  whole.script = stored_step({.says = step.written.text,
                              .clauses = result.is_scriptable ? result.script : std::vector<ScriptClause>(),
                              .device = step.device});
  return std::move(whole);
}

/// A step that stopped short of its field has not shown that what it was to type is no password.
Secrets untyped_suspects(const PreparedStep& step, const StepResult& result) {
  Secrets untyped;
  for (const std::string& value : step.suspects) {
    if (!result.outcome.passed() && !std::ranges::contains(result.parts, value, &Part::typed)) untyped.add(value);
  }
  return untyped;
}

}  // namespace

Result<CaseRecord> run_case(const PreparedCase& prepared, CaseRecord header, const Workbench& bench,
                            const RunOptions& options) {
  header.path = prepared.source.path.string();
  header.title = prepared.source.title;
  header.notes = prepared.source.notes;
  header.priority = prepared.source.priority;
  header.tags = prepared.source.tags;
  header.row = prepared.source.row;
  header.device = bench.device.description();
  header.pixels_only = options.engine.pixels_only;
  for (const PreparedStep& step : prepared.steps) {
    header.steps.push_back({step.written.number, step.written.line, step.guarded_text});
  }

  Secrets own_secrets;
  Secrets& secrets = options.secrets != nullptr ? *options.secrets : own_secrets;
  secrets.add_all(prepared.secrets);
  if (options.engine.model != nullptr && options.engine.model->client.endpoint().has_real_key())
    secrets.add(options.engine.model->client.endpoint().key);
  TW_LET(trace, TraceWriter::start(header, secrets, options.picture_pool));
  EngineOptions own = options.engine;
  own.variables = variables_of(prepared.source, own.variables);
  const Path beside = prepared.source.path.has_parent_path() ? prepared.source.path.parent_path() : ".";
  own.functions.folders.insert(own.functions.folders.begin(), beside);
  if (own.model != nullptr) own.model->client.renew_budget();
  Cast cast(bench, secrets, own);
  std::optional<StepResult> last;
  for (std::size_t i = 0; i < prepared.steps.size(); ++i) {
    const PreparedStep& step = prepared.steps[i];
    options.on_step(trace.record().steps[i]);
    TW_TRY(trace.begin_step(step.written.number));
    const Instant start = bench.clock.now();
    const Sentence* following = i + 1 < prepared.steps.size() ? &prepared.steps[i + 1].sentence : nullptr;
    const StepResult result = perform(step, following, last, options.engine, cast.turn_to(step.device));
    last = result;
    TW_LET(record, record_with_script(step,
                                      {.number = step.written.number,
                                       .line = step.written.line,
                                       .text = step.written.text,
                                       .time = bench.clock.now() - start,
                                       .device = cast.current_name()},
                                      result, trace, bench.vision.text));
    TW_TRY(trace.end_step(record, untyped_suspects(step, result)));
    options.on_step(trace.record().steps[i]);
    if (!result.outcome.passed() && !(options.continue_on_error && result.can_continue)) break;
  }
  return trace.record();
}

}  // namespace tapwright
