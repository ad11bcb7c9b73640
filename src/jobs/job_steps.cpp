#include "jobs/job_steps.hpp"

#include "jobs/audit/response_step.hpp"
#include "jobs/fill/form_steps.hpp"

namespace tapwright {

std::string reading_of_job_step(const std::string& words) {
  const std::string as_audit = audit::reading_of_step(words);
  return as_audit.empty() ? fill::reading_of_step(words) : as_audit;
}

StepResult perform_any_step(const Sentence& sentence, int number, const std::optional<StepResult>& last,
                            Engine& engine) {
  const std::string& words = sentence.text();
  if (reading_of_job_step(words).empty()) return engine.perform(sentence, nullptr, number);
  if (!audit::reading_of_step(words).empty()) {
    StepResult checked =
        audit::check_response(words, last ? &*last : nullptr, engine.watcher(), engine.options().timeout);
    engine.conceal_secrets(checked);
    return checked;
  }
  StepResult result{.outcome = {Verdict::pass}, .is_scriptable = false};
  const Attempt<> done = fill::perform_step(words, engine, result.parts);
  if (!done) result.outcome = done.error().outcome;
  result.can_continue = done.has_value();
  engine.wind_up(result);
  return result;
}

}  // namespace tapwright
