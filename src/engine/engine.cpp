#include "engine/engine.hpp"

#include <algorithm>

#include "engine/actor.hpp"
#include "language/paraphrase.hpp"

namespace tapwright {
namespace {

constexpr int wait_factor = 3;

bool is_expectation(const Intent& intent) { return std::holds_alternative<intent::Expect>(intent); }

/// Whatever a step saw, it did not go well if the app died or froze during it.
void blame_on_crash(StepResult& result) {
  for (const auto& [kind, message] : result.incidents) {
    if (kind != Incident::Kind::crash && kind != Incident::Kind::not_responding) continue;
    result.outcome = {
        .verdict = Verdict::fail,
        .reason = std::format("the app {}: {}", kind == Incident::Kind::crash ? "crashed" : "stopped responding",
                              message.substr(0, message.find('\n'))),
        .advice = "The report has what the device logged."};
    result.can_continue = false;
    return;
  }
}

/// What is expected straight after the first of these, which is an action.
std::vector<Claim> claims_after_first(const std::vector<Intent>& intents) {
  std::vector<Claim> claims;
  for (auto next = intents.begin() + 1; next != intents.end() && is_expectation(*next); ++next) {
    std::ranges::copy(std::get<intent::Expect>(*next).claims, std::back_inserter(claims));
  }
  return claims;
}

}  // namespace

Attempt<std::size_t> Engine::perform_clause(std::span<const Reading> readings, const std::vector<Intent>& later,
                                            Deadline& deadline, Part& part) {
  // Whether a clause acts or judges is settled by its likeliest reading: the screen never turns one into the other.
  const bool judges = is_expectation(readings.front().intent);
  std::vector<Intent> intents;
  std::vector<intent::Expect> expectations;
  std::vector<const Reading*> sources;
  for (const Reading& reading : readings) {
    if (is_expectation(reading.intent) != judges) continue;
    TW_LET(intent, expand(reading.intent, options_.variables));
    if (judges) expectations.push_back(std::get<intent::Expect>(intent));
    intents.push_back(std::move(intent));
    sources.push_back(&reading);
  }

  Checker checker(watcher_, deadline, since_);
  Attempt<> done;
  if (judges) {
    const intent::Expect& first = expectations.front();
    if (first.waits) deadline = Deadline(watcher_.clock(), first.limit.value_or(wait_factor * options_.timeout));
    done = checker.check(expectations, part);
  } else {
    TW_TRY(checker.outwait_toast(claims_after_first(later)));
    done = Actor(watcher_, deadline, secrets_, since_, part).act(intents);
    if (!part.before.empty()) part.after = watcher_.screen().frame();
  }
  part.understood = paraphrase(sources[part.reading]->intent);
  if (part.before.empty()) part.before = watcher_.screen().frame();
  return done.transform([&] { return sources[part.reading]->next; });
}

StepResult Engine::perform(const Sentence& sentence, const Sentence* following) {
  StepResult result{.outcome = {.verdict = Verdict::pass}};
  if (!sentence.understood()) {
    result.outcome = {.reason = sentence.problem(),
                      .advice =
                          "Write one plain action or expectation, with the app's own words in quotation marks: Tap "
                          "\"Save\", 页面显示\"已保存\"."};
    result.can_continue = false;
    if (watcher_.look()) result.parts.push_back({.before = watcher_.screen().frame()});
    return result;
  }
  Deadline deadline(watcher_.clock(), options_.timeout);
  for (std::size_t position = 0; !sentence.readings_at(position).empty();) {
    std::vector<Intent> later = sentence.likeliest(position);
    const bool only_expectations_left = std::ranges::all_of(later, is_expectation);
    if (following != nullptr) std::ranges::move(following->likeliest(), std::back_inserter(later));
    const auto next = perform_clause(sentence.readings_at(position), later, deadline, result.parts.emplace_back());
    if (!next) {
      result.outcome = next.error().outcome;
      result.can_continue = only_expectations_left && !next.error().fatal;
      break;
    }
    position = *next;
  }
  result.incidents = watcher_.take_incidents();
  blame_on_crash(result);
  return result;
}

}  // namespace tapwright
