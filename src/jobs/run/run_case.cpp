#include "jobs/run/run_case.hpp"

#include "engine/recall.hpp"
#include "record/script_file.hpp"
#include "record/trace.hpp"
#include "vision/icon_reader.hpp"

namespace tapwright {
namespace {

bool is_replayed(const PreparedStep& step) { return step.stored && !step.stored->clauses.empty(); }

StepResult perform(const PreparedStep& step, const Sentence* following, bool is_frozen, Engine& engine) {
  if (is_frozen && !step.stored)
    return {.outcome = frozen_out("the script does not have this step").error().outcome, .can_continue = false};
  return step.stored && is_replayed(step) ? engine.replay(*step.stored, following)
                                          : engine.perform(step.sentence, following, step.written.number);
}

Result<StepRecord> record_step(const PreparedStep& prepared, const StepResult& result, Duration time,
                               TraceWriter& trace) {
  const CaseStep& step = prepared.written;
  StepRecord record{.number = step.number,
                    .line = step.line,
                    .text = step.text,
                    .outcome = result.outcome,
                    .decided_by = result.by_model ? Tier::model : Tier::local,
                    .time = time};
  for (const Part& part : result.parts) {
    TW_LET(before, trace.store(part.before));
    TW_LET(after, trace.store(part.after));
    for (const Image& icon : part.unknown_icons) TW_TRY(add_own_icon(icon, "unknown-icons", trace.record().folder));
    record.parts.push_back({part.understood, part.evidence, before, after, part.before.size(), part.mark, part.healed});
  }
  if (is_replayed(prepared) && !result.by_model && !record.is_healed()) record.decided_by = Tier::script;
  record.script =
      stored_step({.says = step.text, .clauses = result.is_scriptable ? result.script : std::vector<ScriptClause>()});
  for (const auto& [exchange, picture] : result.asked) {
    TW_LET(name, trace.store(picture));
    record.exchanges.emplace_back(exchange).picture = name;
  }
  for (const std::string& line : result.log) record.incidents.push_back({"log", line});
  for (const Incident& incident : result.incidents) {
    record.incidents.push_back({std::string(name_of(incident.kind)), incident.message});
  }
  return record;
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
  Engine engine(bench.device, bench.vision, bench.book, bench.clock, secrets, std::move(own));
  for (std::size_t i = 0; i < prepared.steps.size(); ++i) {
    const PreparedStep& step = prepared.steps[i];
    options.on_step(trace.record().steps[i]);
    TW_TRY(trace.begin_step(step.written.number));
    const Instant start = bench.clock.now();
    const Sentence* following = i + 1 < prepared.steps.size() ? &prepared.steps[i + 1].sentence : nullptr;
    const StepResult result = perform(step, following, options.engine.frozen, engine);
    TW_LET(record, record_step(step, result, bench.clock.now() - start, trace));
    TW_TRY(trace.end_step(record));
    options.on_step(trace.record().steps[i]);
    if (!result.outcome.passed() && !(options.continue_on_error && result.can_continue)) break;
  }
  return trace.record();
}

}  // namespace tapwright
