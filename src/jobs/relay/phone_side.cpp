#include "jobs/relay/phone_side.hpp"

#include <algorithm>
#include <ranges>

#include "base/interrupt.hpp"
#include "base/text.hpp"

namespace tapwright::relay {
namespace {

bool only_expects(const Sentence& sentence) {
  const auto is_expectation = [](const Intent& intent) { return std::holds_alternative<intent::Expect>(intent); };
  return sentence.understood() && std::ranges::all_of(sentence.likeliest(), is_expectation);
}

}  // namespace

PhoneSide::PhoneSide(Workbench bench, EngineOptions options, Secrets secrets)
    : bench_(std::move(bench)), options_(std::move(options)), secrets_(std::move(secrets)) {
  options_.variables = [this, others = options_.variables](const std::string& name) {
    return values_.contains(name) ? values_.at(name) : others(name);
  };
  thread_ = std::jthread([this](const std::stop_token& stop) { serve(stop); });
}

void PhoneSide::serve(const std::stop_token& stop) {
  Cast cast(bench_, secrets_, options_);
  const Cancellable cancellable(stop);
  while (!stop.stop_requested()) {
    const std::optional<Order> order = orders.receive(Duration(50));
    try {
      if (order) carry_out(*order, cast);
    } catch (const std::exception& bug) {
      results.send({.result = {.outcome = {.reason = std::format("internal error: {}", bug.what())}},
                    .secrets = secrets_,
                    .is_last = true});
    }
  }
}

void PhoneSide::carry_out(const Order& order, Cast& cast) {
  values_ = order.instruction.values;
  if (options_.model != nullptr) options_.model->client.renew_budget();
  const auto names = std::views::keys(bench_.named_devices) | std::ranges::to<std::vector>();
  struct Step {
    std::string text;
    std::string device;
    Sentence sentence;
  };
  std::vector<Step> steps;
  std::string device = names.empty() ? "" : names.front();
  for (const std::string& text : order.instruction.steps) {
    const Result<AddressedStep> addressed = split_device(text, names);
    if (!addressed) {
      results.send({.text = text,
                    .result = {.outcome = {.reason = addressed.error().message}},
                    .secrets = secrets_,
                    .is_last = true});
      return;
    }
    if (!addressed->device.empty()) device = addressed->device;
    Sentence sentence(addressed->words, bench_.book);
    // Only what follows the last action says how it ended.
    if (order.only_checks && !only_expects(sentence)) {
      steps.clear();
    } else {
      steps.push_back({Instruction{.steps = {text}, .values = values_}.text(), device, std::move(sentence)});
    }
  }
  if (steps.empty()) {
    const Outcome unchecked{
        .reason = "it was begun before a restart, and no expectation could show whether it was done",
        .advice = "Answer it by hand, or start with --again to do it anew."};
    results.send(
        {.text = order.instruction.text(), .result = {.outcome = unchecked}, .secrets = secrets_, .is_last = true});
  }
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const Instant start = bench_.clock.now();
    const Sentence* following = i + 1 < steps.size() ? &steps[i + 1].sentence : nullptr;
    StepResult result = cast.turn_to(steps[i].device).perform(steps[i].sentence, following);
    // That it was cut off is no fault of the phone's.
    if (order.only_checks && result.outcome.verdict == Verdict::fail) result.outcome.verdict = Verdict::undecided;
    const bool is_last = following == nullptr || !result.outcome.passed();
    results.send(
        {steps[i].text, cast.current_name(), std::move(result), bench_.clock.now() - start, secrets_, is_last});
    if (is_last) return;
  }
}

}  // namespace tapwright::relay
