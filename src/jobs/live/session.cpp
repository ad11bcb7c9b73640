#include "jobs/live/session.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "jobs/job_steps.hpp"
#include "jobs/live/dictation.hpp"
#include "jobs/run/prepare.hpp"
#include "jobs/step_record.hpp"
#include "language/quoting.hpp"
#include "language/walk.hpp"
#include "locate/search.hpp"
#include "record/stand_ins.hpp"

namespace tapwright::live {
namespace {

/// A person is waiting, and can look again.
constexpr Duration longest_settling{2000};

StepRecord masked(StepRecord step, const Secrets& secrets) {
  std::vector<std::string*> texts{&step.text};
  if (step.outcome) {
    texts.insert(texts.end(), {&step.outcome->reason, &step.outcome->advice, &step.outcome->unread});
    for (std::string& near : step.outcome->nearest) texts.push_back(&near);
  }
  for (PartRecord& part : step.parts) texts.insert(texts.end(), {&part.understood, &part.evidence});
  for (IncidentRecord& incident : step.incidents) texts.push_back(&incident.message);
  for (std::string* text : texts) *text = secrets.masked(*text);
  return step;
}

bool is_remark(const Intent& intent) { return std::holds_alternative<intent::Remark>(intent); }

bool judges(const Intent& intent) {
  const auto* expect = std::get_if<intent::Expect>(&intent);
  return expect != nullptr ? !expect->ends_repeats : std::holds_alternative<intent::Assert>(intent);
}

}  // namespace

Session::Session(const Workbench& bench, Secrets secrets, EngineOptions options, Values& values, Gate gate)
    : book_(bench.book),
      values_(values),
      gate_(std::move(gate)),
      secrets_(std::move(secrets)),
      engine_(bench.device, bench.vision, bench.book, bench.clock, secrets_, with_values(std::move(options))) {}

EngineOptions Session::with_values(EngineOptions options) const {
  options.variables = [this, others = values_.behind(std::move(options.variables))](const std::string& name) {
    return row_.contains(name) ? row_.at(name) : others(name);
  };
  return options;
}

Status Session::admit(const Sentence& sentence) const {
  for (const Intent& written : sentence.likeliest()) {
    TW_LET(intent, expand(written, engine_.options().variables));
    for (const std::string* address : pieces_of(intent).addresses) TW_TRY(gate_(*address));
  }
  return {};
}

Result<std::shared_ptr<const Screen>> Session::glance() {
  Watcher& watcher = engine_.watcher();
  Deadline deadline(watcher.clock(), longest_settling);
  TW_TRY(watcher.settle(Calm::brief, deadline));
  return watcher.current();
}

Result<std::shared_ptr<const Screen>> Session::look() {
  Watcher& watcher = engine_.watcher();
  TW_TRY(glance());
  TW_TRY(watcher.read_pixels());
  TW_TRY(watcher.read_icons());
  return watcher.current();
}

Result<Tried> Session::perform(const std::string& words) {
  const EngineOptions& options = engine_.options();
  if (trim(words).empty()) return error(ErrorKind::input, "the step is empty");
  TW_TRY(expand(words, options.variables));
  const int number = static_cast<int>(passed_.size()) + 1;
  TW_LET(prepared, prepare({.steps = {{number, 1, trim(words)}}}, book_, options.variables));
  const Sentence& sentence = prepared.steps.front().sentence;
  TW_TRY(admit(sentence));
  // Of words that cannot be read, anything quoted is feared to be a password. That must not outlast them.
  if (sentence.understood()) secrets_.add_all(prepared.secrets);
  if (options.model != nullptr) options.model->client.renew_budget();
  const Clock& clock = engine_.watcher().clock();
  const Instant start = clock.now();
  const int actions = engine_.watcher().actions();
  const StepResult result = perform_any_step(sentence, number, last_, engine_);
  last_ = result;
  prepared.secrets.add_all(secrets_);
  if (result.outcome.passed()) passed_.push_back(trim(words));
  if (!result.outcome.passed() && engine_.watcher().actions() > actions) ++failed_actions_;
  return Tried{
      masked(with_result({.number = number, .text = words, .time = clock.now() - start}, result), prepared.secrets),
      result.outcome.passed() ? with_variables(words) : prepared.secrets.masked(words),
      result.parts.empty() ? Image() : frame_of(result.parts.back().before)};
}

Result<Tried> Session::check(const std::string& claim) {
  const std::string as_jobs = reading_of_job_step(claim);
  const Sentence sentence(claim, book_, engine_.watcher().vocabulary().as_lexicon());
  std::vector<Intent> intents = sentence.likeliest();
  std::erase_if(intents, is_remark);
  const bool is_claim = !sentence.understood() || (!intents.empty() && std::ranges::all_of(intents, judges));
  if (as_jobs.empty() ? !is_claim : !as_jobs.starts_with("expect"))
    return error(ErrorKind::input,
                 "that does not read as a claim, and nothing was done; one is: The page shows \"Saved\"");
  // Left to itself, a model might read unknown words as something to do.
  const bool is_models = as_jobs.empty() && !sentence.understood() && engine_.options().model != nullptr;
  return perform(is_models ? std::format("llm_assert({})", quotation(claim)) : claim);
}

Result<std::vector<Box>> Session::aim(const std::string& words) {
  TW_LET(screen, glance());
  const Scene scene = engine_.watcher().scene();
  std::vector<Box> boxes;
  for (const Intent& intent : Sentence(words, book_, scene.vocabulary.as_lexicon()).likeliest()) {
    if (is_remark(intent)) continue;
    const auto sought = sought_by(expand(intent, engine_.options().variables).value_or(intent));
    for (const Candidate& one : sought ? search(sought->target, sought->purpose, scene).found : Candidates()) {
      if ((*screen)[one.element].visible()) boxes.push_back(one.box);
    }
    break;
  }
  return boxes;
}

std::vector<std::string> Session::steps() {
  std::vector<std::string> kept;
  kept.reserve(passed_.size());
  for (const std::string& words : passed_) kept.push_back(with_variables(words));
  return kept;
}

std::string Session::with_variables(const std::string& words) {
  std::string veiled = secrets_.veiled(words);
  for (const std::string& stand_in : stand_ins_in(veiled)) {
    if (words.contains(stand_in)) continue;
    const std::string secret =
        replace_all(replace_all(secrets_.unveiled(stand_in, stand_in), "\\\"", "\""), "$${", "${");
    veiled = replace_all(std::move(veiled), stand_in, "${" + variable_for(secret) + "}");
  }
  return veiled;
}

std::string Session::variable_for(const std::string& secret) {
  for (int count = 1;; ++count) {
    std::string name = count == 1 ? "PASSWORD" : std::format("PASSWORD_{}", count);
    const std::optional<std::string> known = engine_.options().variables(name);
    if (known ? known != secret : std::ranges::contains(taken_, name)) continue;
    values_.set(name, secret);
    return name;
  }
}

}  // namespace tapwright::live
