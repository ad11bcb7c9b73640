#include "jobs/setup.hpp"

#include "base/interrupt.hpp"
#include "jobs/job_steps.hpp"

namespace tapwright {

Result<std::vector<Incident>> perform_setup(std::span<const PreparedStep> steps, Engine& engine) {
  std::vector<Incident> incidents;
  std::optional<StepResult> last;
  for (const PreparedStep& step : steps) {
    last = perform_any_step(step.sentence, step.written.number, last, engine);
    TW_TRY(check_interrupt());
    incidents.append_range(last->incidents);
    if (!last->outcome.passed())
      return error(ErrorKind::device, "step {} of the set-up did not pass: {}", step.written.number,
                   engine.secrets().masked(last->outcome.reason));
  }
  return incidents;
}

}  // namespace tapwright
