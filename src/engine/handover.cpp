// When and how a step goes from the local tier to the model.
#include <algorithm>

#include "base/text.hpp"
#include "engine/engine.hpp"
#include "language/paraphrase.hpp"
#include "language/walk.hpp"

namespace tapwright {
namespace {

constexpr std::size_t most_earlier_steps = 8;

std::string claims_of(const intent::Expect& expect) {
  std::vector<std::string> claims;
  claims.reserve(expect.claims.size());
  for (const Claim& claim : expect.claims) claims.push_back(paraphrase(claim));
  return join(claims, expect.any ? " or " : " and ");
}

/// Only its target is in doubt, and not what the words ask for.
bool is_surely_read(Intent intent, const Scene& scene) {
  const std::vector<Target*> targets = pieces_of(intent).targets;
  return !targets.empty() && std::ranges::all_of(targets, [&](const Target* target) {
    const bool is_icon =
        target->words && !scene.book.icons_called(target->words->text).empty() && target->relations.empty();
    return is_icon || is_in_apps_words(*target, scene);
  });
}

bool points_back(Intent intent) {
  const Pieces pieces = pieces_of(intent);
  return std::ranges::any_of(pieces.words,
                             [](const Words* words) { return words->origin != Words::Origin::written; }) ||
         std::ranges::any_of(pieces.targets, [](const Target* target) { return target->reference != Reference::none; });
}

}  // namespace

Consultant Engine::consultant(Pass& pass) {
  pass.result.by_model = true;
  Background background;
  background.earlier_steps.assign(
      steps_done_.end() - static_cast<std::ptrdiff_t>(std::min(steps_done_.size(), most_earlier_steps)),
      steps_done_.end());
  for (const Part& part : pass.result.parts) background.done_so_far.push_back(part.understood);
  return Consultant({*options_.model, watcher_, secrets_, since_, pass.result.parts, options_.timeout,
                     std::move(background), [this, &pass] { return skills_for(pass); },
                     [this](const std::string& name, const std::string& value) { discourse_.remember(name, value); }});
}

Result<std::string> Engine::filled_in(const std::string& words) {
  const Variables guarded = [&](const std::string& name) {
    const auto value = options_.variables(name);
    // No field has shown yet that it is one.
    if (value && watcher_.scene().book.mentions(WordList::passwords, name)) secrets_.add(*value);
    return value;
  };
  return expand(words, guarded).transform([&](std::string text) { return discourse_.filled_in(std::move(text)); });
}

bool Engine::may_hand_over(const Stop& stopped) const {
  return options_.model != nullptr && stopped.outcome.verdict == Verdict::undecided && !stopped.fatal &&
         !stopped.is_final;
}

Attempt<> Engine::hand_over_words(const std::string& words, Joint joint, Pass& pass) {
  pass.result.can_continue = false;
  TW_LET(filled, filled_in(words));
  const std::size_t first_part = pass.result.parts.size();
  Attempt<> done = consultant(pass).perform(filled);
  note_models_work(first_part, words, joint, pass);
  return done;
}

Attempt<> Engine::hand_over_intent(const Intent& intent, Pass& pass) {
  const std::string words = paraphrase(intent);

  Consultant model = consultant(pass);
  Attempt<> done;
  if (const auto* expect = std::get_if<intent::Expect>(&intent)) {
    done = model.check(claims_of(*expect), options_.timeout);
  } else if (const auto* branch = std::get_if<intent::Branch>(&intent)) {
    done = model.check(claims_of(branch->condition), Duration(0));
    if (done || done.error().outcome.verdict == Verdict::fail)
      pass.flow.branch(*branch, std::exchange(done, {}).has_value());
  } else if (const auto* remember = std::get_if<intent::Remember>(&intent)) {
    done = model.extract(words, remember->name);
  } else {
    const auto* type = std::get_if<intent::Type>(&intent);
    const bool is_one_touch = std::holds_alternative<intent::Tap>(intent) ||
                              std::holds_alternative<intent::Tick>(intent) ||
                              (type != nullptr && type->aim == intent::Type::Aim::none);
    done = is_one_touch ? model.act(intent, words) : model.pursue(words);
  }
  pass.deadline = Deadline(watcher_.clock(), options_.timeout);

  return done;
}

Attempt<bool> Engine::hand_over(const Sentence& sentence, std::size_t position, const Outcome& local, Pass& pass) {
  const std::span<const Reading> readings = sentence.readings_at(position);
  const Intent& written = readings.front().intent;
  TW_LET(expanded, expand(written, options_.variables));
  const Result<Intent> intent = discourse_.resolve(std::move(expanded), watcher_.scene());
  pass.result.parts.push_back(
      {.understood = "ask the model", .evidence = "the local tier could not tell: " + local.reason});
  // Within a clause or a condition, what is left of the words would not say what is left to do.
  const bool is_entangled = !Sentence::starts_clause(position) || pass.flow.held() || pass.script != nullptr;
  const bool is_condition = std::holds_alternative<intent::Branch>(written);
  if (intent && (is_entangled || is_condition || is_surely_read(*intent, watcher_.scene()))) {
    const std::size_t first_part = pass.result.parts.size();
    TW_TRY(hand_over_intent(*intent, pass));
    pass.found = {};
    pass.healed = {};
    if (is_condition || std::holds_alternative<intent::Expect>(written)) {
      note_clause(readings, 0, pass);
    } else {
      note_models_work(first_part, paraphrase(written), readings.front().joint, pass);
      // What "it" stood for this time must not be fixed for the next.
      pass.result.is_scriptable = pass.result.is_scriptable && !points_back(written);
    }
    if (!is_condition) discourse_.note(*intent, pass.number);
    return false;
  }
  if (is_entangled) return stop(local);
  TW_TRY(hand_over_words(sentence.words_from(position), readings.front().joint, pass));
  return true;
}

Attempt<> Engine::assert_claim(const intent::Assert& assertion, Pass& pass) {
  const std::string& claim = assertion.claim.text;
  pass.result.can_continue = false;
  if (options_.model != nullptr) {
    TW_LET(filled, filled_in(claim));
    return consultant(pass).check(filled, options_.timeout);
  }
  const Sentence sentence(claim, watcher_.scene().book);
  const auto acts = [](const Intent& one) {
    return !std::holds_alternative<intent::Expect>(one) && !std::holds_alternative<intent::Remark>(one);
  };
  const std::vector<Intent> intents = sentence.likeliest();
  if (std::ranges::any_of(intents, acts) ||
      (sentence.understood() && !std::holds_alternative<intent::Expect>(intents.back())))
    return stop(Verdict::undecided,
                in_quotes(claim) + " was not read as something to expect, and there is no model to ask",
                "Say what the screen shows, or set up a model.");
  return perform_within(claim, pass);
}

}  // namespace tapwright
