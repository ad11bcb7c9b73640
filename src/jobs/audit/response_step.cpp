#include "jobs/audit/response_step.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "jobs/audit/prober.hpp"
#include "jobs/safety.hpp"

namespace tapwright::audit {
namespace {

Result<Outcome> judge_last(bool is_strict, const StepResult* last, Watcher& watcher, Duration timeout) {
  const Knowledge& knowledge = Knowledge::built_in();
  const Phrasebook& book = watcher.scene().book;
  Prober prober(watcher, knowledge, timeout);
  std::vector<Incident> incidents = last != nullptr ? last->incidents : std::vector<Incident>();
  const std::optional<Point> touch =
      last != nullptr && !last->parts.empty() ? last->parts.back().mark.touch : std::nullopt;
  if (!touch || !watcher.before_action()) {
    if (is_strict) return Outcome{.reason = "the step before it is no tap"};
    TW_TRY(prober.settle());
    incidents.append_range(watcher.take_incidents());
    const auto symptom = find_symptom_on(watcher.current(), std::move(incidents), knowledge, book);
    return symptom ? Outcome{Verdict::fail, symptom->seen} : Outcome{Verdict::pass, "the page shows no error"};
  }
  Screen& before = *watcher.before_action();
  TW_TRY(before.knows_whole_page() ? before.read_icons(watcher.vision()) : watcher.read_pixels(before));
  const Control control = control_at(*touch, before);
  const Prediction prediction = predict(control, before, knowledge, book);
  Restless restless;
  TW_LET(response, prober.await(control, prediction, restless, Patience::long_suffering));
  response.incidents.append_range(incidents);
  // A clock or a carousel must not pass for a response.
  if (const Change seen(before, *response.after); !seen.moved && !seen.turned && seen.came.size() <= seen.gone.size())
    TW_TRY(prober.learn(restless, seen.came.empty() ? short_watch : long_watch));
  // The tap's own highlight was still fading.
  if (std::ranges::any_of(restless.areas_on(before), [&](Box area) { return area.contains(*touch); }))
    TW_TRY(prober.learn(restless = {}, short_watch));
  const Change change(before, *response.after, restless);
  const Evidence evidence{control, prediction, response, change, restless, knowledge, book};
  const Judgement judgement = judge(evidence, carried_on({}, control, before, knowledge));
  const bool is_broken =
      judgement.standing == Standing::faulty && (is_strict || find_symptom(evidence) || !has_responded(evidence));
  if (is_broken)
    return Outcome{Verdict::fail,
                   std::format("a user would expect that {}, but {}", prediction.expected, judgement.seen)};
  const bool has_left = app_of(before.system_ui().foreground) != app_of(response.after->system_ui().foreground);
  if ((is_strict || has_left) && judgement.standing != Standing::fine)
    return Outcome{.reason = judgement.seen + ", and it is not known whether that is right",
                   .advice = "Say what the page should show."};
  return Outcome{Verdict::pass, judgement.seen};
}

}  // namespace

std::string reading_of_step(const std::string& words) {
  const std::string plain = simplified(fold(words));
  if (matches_any(Knowledge::built_in().responds, plain)) return "expect that the app responds, and shows no error";
  return matches_any(Knowledge::built_in().as_expected, plain)
             ? "expect that the response is what the control's function implies"
             : "";
}

StepResult check_response(const std::string& words, const StepResult* last, Watcher& watcher, Duration timeout) {
  const auto outcome =
      judge_last(matches_any(Knowledge::built_in().as_expected, simplified(fold(words))), last, watcher, timeout);
  StepResult result{.outcome = outcome ? *outcome : Outcome{.reason = outcome.error().message},
                    .can_continue = outcome.has_value(),
                    .is_scriptable = false};
  result.parts.push_back({.understood = reading_of_step(words),
                          .evidence = result.outcome.passed() ? result.outcome.reason : "",
                          .before = watcher.current()});
  return result;
}

}  // namespace tapwright::audit
