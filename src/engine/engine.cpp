#include "engine/engine.hpp"

#include <algorithm>
#include <format>

#include "engine/actor.hpp"
#include "engine/purpose.hpp"
#include "language/paraphrase.hpp"
#include "language/rewording.hpp"
#include "locate/icons.hpp"
#include "record/concealment.hpp"

namespace tapwright {
namespace {

constexpr int wait_factor = 3;
constexpr int most_interruptions = 5;

bool is_expectation(const Intent& intent) { return std::holds_alternative<intent::Expect>(intent); }

/// Actions can stand for one another; anything else only for its own sort.
std::size_t sort_of(const Intent& intent) {
  const bool acts =
      intent.index() < Intent(intent::Expect()).index() || std::holds_alternative<intent::Operate>(intent);
  return acts ? 0 : intent.index();
}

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

bool has_dialog(const Screen* screen) {
  return screen != nullptr && std::ranges::any_of(screen->elements(), [](const Element& e) {
           return e.role == Role::dialog && e.visible();
         });
}

std::vector<Claim> leading_claims(const std::vector<Intent>& intents) {
  std::vector<Claim> claims;
  for (auto next = intents.begin(); next != intents.end() && is_expectation(*next); ++next)
    claims.append_range(std::get<intent::Expect>(*next).claims);
  return claims;
}

}  // namespace

Attempt<> Engine::expect(std::span<const Intent> readings, Pass& pass, Part& part) {
  std::vector<intent::Expect> expectations;
  for (const Intent& reading : readings) expectations.push_back(std::get<intent::Expect>(reading));
  const intent::Expect& first = expectations.front();
  if (first.waits) pass.deadline = Deadline(watcher_.clock(), first.limit.value_or(wait_factor * options_.timeout));
  if (first.ends_repeats) TW_TRY(repeat_until(expectations, pass, part));
  TW_TRY(Checker(watcher_, pass.deadline, since_).check(expectations, part));
  const Claim& claim = expectations[part.reading].claims.front();
  if (std::holds_alternative<predicate::NamesPage>(claim.predicate) && !claim.negated)
    watcher_.history().name_page(claim.target.words->text, watcher_.screen());
  return {};
}

Attempt<> Engine::act(std::span<const Intent> readings, Pass& pass, Part& part) {
  const bool was_done = pass.clause != nullptr && !pass.clause->found.empty();
  if (pass.follows_action && pass.joint == Joint::comma && may_be_purpose(readings.front()) && !was_done) {
    TW_TRY(watcher_.settle(Calm::brief, pass.deadline));
    if (watcher_.before_action() && is_purpose(readings, watcher_.scene())) {
      part.evidence = "this was taken as what the action before it was for, and the screen has changed";
      return {};
    }
  }
  if (const auto* tick = std::get_if<intent::Tick>(&readings.front()); tick != nullptr && tick->target.every)
    return tick_every(*tick, pass);
  TW_TRY(Checker(watcher_, pass.deadline, since_).outwait_toast(leading_claims(pass.later)));
  std::optional<Recall> recall;
  if (pass.clause != nullptr && !pass.clause->found.empty())
    recall.emplace(pass.clause->found.front(), options_.frozen);
  Attempt<> done = Actor(watcher_, pass.deadline, secrets_, since_, part)
                       .act(readings, pass.later.empty() ? nullptr : pass.later.data(), recall ? &*recall : nullptr);
  if (part.before) part.after = watcher_.current();
  return done;
}

Attempt<> Engine::dispatch(std::span<const Intent> readings, Pass& pass, Part& part) {
  if (is_expectation(readings.front())) return expect(readings, pass, part);
  return sort_of(readings.front()) == 0 ? act(readings, pass, part) : direct(readings, pass, part);
}

Attempt<> Engine::run_guards(Pass& pass) {
  const Guards::Guard* triggered = guards_.triggered(watcher_.scene());
  if (triggered == nullptr) return {};
  const Guards::Guard guard = *triggered;
  const Guards others = std::exchange(guards_, {});
  watcher_.watch_for(nullptr);
  Discourse own;
  own.adopt_values(discourse_);
  own.note(guard.conditions.front(), 0);
  std::swap(own, discourse_);
  Pass aside{.deadline = Deadline(watcher_.clock(), options_.timeout), .result = pass.result};
  Attempt<> done;
  for (auto action = guard.actions.begin(); done && action != guard.actions.end(); ++action) {
    const std::size_t parts = pass.result.parts.size();
    done = perform_clause(*action, aside).transform([](std::size_t) {});
    if (pass.result.parts.size() == parts) continue;
    Part& part = pass.result.parts.back();
    part.understood = std::format(
        "{}: {}", paraphrase(intent::Branch{.condition = guard.conditions.front(), .standing = true}), part.understood);
  }
  std::swap(own, discourse_);
  guards_ = others;
  TW_TRY(std::move(done));
  TW_TRY(watcher_.settle(Calm::brief, aside.deadline));
  return {};
}

Attempt<> Engine::perform_guarded(std::span<const Intent> readings, Pass& pass, Part& part) {
  for (int round = 0;; ++round) {
    if (!guards_.empty()) watcher_.watch_for([this] { return guards_.triggered(watcher_.scene()) != nullptr; });
    Attempt<> done = dispatch(readings, pass, part);
    watcher_.watch_for(nullptr);
    if (done || !done.error().interrupted || round == most_interruptions) return done;
    const Instant start = watcher_.clock().now();
    TW_TRY(run_guards(pass));
    pass.deadline.extend(watcher_.clock().now() - start);
  }
}

Attempt<std::size_t> Engine::perform_clause(std::span<const Intent> readings, Pass& pass) {
  // Whether a clause acts or judges is settled by its likeliest reading: the screen never turns one into the other.
  std::vector<Intent> intents;
  std::vector<std::size_t> sources;
  for (std::size_t i = 0; i < readings.size(); ++i) {
    if (sort_of(readings[i]) != sort_of(readings.front())) continue;
    TW_LET(expanded, expand(readings[i], options_.variables));
    // An assertion has yet to be read, and its values must not become grammar.
    Result<Intent> resolved = std::holds_alternative<intent::Assert>(expanded)
                                  ? readings[i]
                                  : discourse_.resolve(std::move(expanded), watcher_.scene());
    if (!resolved && i == 0) return std::unexpected(resolved.error());
    if (!resolved) continue;
    intents.push_back(std::move(*resolved));
    sources.push_back(i);
  }
  Part part;
  const std::size_t place = pass.result.parts.size();
  const int actions_before = watcher_.actions();
  Attempt<> done = perform_guarded(intents, pass, part);
  const std::size_t source = sources[part.reading];
  const Intent& taken = intents[part.reading];
  // A variable's value may be a secret, so one is shown by its name.
  const std::string written = paraphrase(readings[source]);
  part.understood = written.contains("${") ? written : paraphrase(taken);
  if (!part.before) part.before = watcher_.current();
  const bool is_undecided = !done && done.error().outcome.verdict == Verdict::undecided;
  if (is_undecided && done.error().outcome.reason.contains("icon"))
    part.unknown_icons = unknown_icons(watcher_.screen());
  // What stands for several clauses comes before them.
  const bool has_inner =
      std::holds_alternative<intent::Repeat>(taken) || taken.index() >= Intent(intent::Routine()).index();
  const bool is_watch =
      std::holds_alternative<intent::Branch>(taken) && std::get<intent::Branch>(taken).condition.claims.empty();
  if (!done)
    done.error().is_final = done.error().is_final || watcher_.actions() != actions_before || is_watch ||
                            taken.index() >= Intent(intent::Routine()).index();
  pass.found = part.found;
  pass.healed = part.healed;
  pass.result.parts.insert(
      has_inner ? pass.result.parts.begin() + static_cast<std::ptrdiff_t>(place) : pass.result.parts.end(),
      std::move(part));
  TW_TRY(done);
  if (sort_of(taken) == 0 || is_expectation(taken) || std::holds_alternative<intent::Remember>(taken))
    discourse_.note(taken, pass.number, has_dialog(watcher_.before_action().get()));
  return source;
}

Attempt<> Engine::reread(Sentence& sentence, std::size_t position, Pass& pass) {
  if (!sentence.has_free_words() || !Sentence::starts_clause(position)) return {};
  TW_TRY(watcher_.look_after_response(pass.deadline));
  TW_TRY(watcher_.study(pass.deadline));
  Sentence informed(sentence.text(), watcher_.scene().book, watcher_.vocabulary().as_lexicon());
  // The screen never turns an expectation into an action, which would pass without judging anything.
  const auto before = sentence.readings_at(position);
  const auto after = informed.readings_at(position);
  if (!after.empty() &&
      (before.empty() || !is_expectation(before.front().intent) || is_expectation(after.front().intent)))
    sentence = std::move(informed);
  return {};
}

Attempt<std::size_t> Engine::perform_at(const Sentence& sentence, std::size_t position, Pass& pass) {
  const std::span<const Reading> readings = sentence.readings_at(position);
  pass.joint = readings.front().joint;
  std::vector<Intent> intents;
  for (const Reading& reading : readings) intents.push_back(reading.intent);
  const std::size_t parts_before = pass.result.parts.size();
  const Attempt<std::size_t> performed = perform_clause(intents, pass);
  const bool is_remembered_action =
      pass.clause != nullptr && (!pass.clause->found.empty() || !pass.clause->goal.empty());
  if (!performed && is_remembered_action)
    return heal(Sentence::clause_at(position), performed.error(), pass).transform([&](std::size_t next) {
      return sentence.position_of(next);
    });
  if (!performed && may_hand_over(performed.error())) {
    pass.result.parts.resize(parts_before);
    TW_LET(took_the_rest, hand_over(sentence, position, performed.error().outcome, pass));
    return took_the_rest ? std::numeric_limits<std::size_t>::max() : readings.front().next;
  }
  TW_LET(taken, performed);
  note_clause(readings, taken, pass);
  pass.result.parts.back().understood += passing_over(readings[taken]);
  const Intent& done = intents[taken];
  pass.follows_action = sort_of(done) == 0 && !std::holds_alternative<intent::Type>(done) &&
                        !std::holds_alternative<intent::Scroll>(done) && !std::holds_alternative<intent::Pause>(done);
  return readings[taken].next;
}

Attempt<> Engine::perform_sentence(Sentence sentence, const Sentence* following, Pass& pass) {
  pass.result.can_continue = false;
  TW_TRY(reread(sentence, 0, pass));
  if (!sentence.understood() && options_.model != nullptr && !sentence.unread().empty()) {
    pass.result.parts.push_back({.understood = "ask the model", .evidence = sentence.problem()});
    return hand_over_words(sentence.text(), Joint::stop, pass);
  }
  if (!sentence.understood()) {
    if (watcher_.look()) pass.result.parts.push_back({.before = watcher_.current()});

    return stop({.reason = sentence.problem(),
                 .advice = suggest_rewording(sentence, watcher_.scene().book, watcher_.vocabulary().as_lexicon()),
                 .unread = sentence.unread()});
  }
  if (pass.depth == 0) guards_.begin_step();
  guards_.add(sentence, [&](const std::string& words) { return filled_in(words).value_or(words); });
  for (std::size_t position = 0; !sentence.readings_at(position).empty();) {
    if (position > 0) TW_TRY(reread(sentence, position, pass));
    const std::span<const Reading> readings = sentence.readings_at(position);
    const Reading& first = readings.front();
    if (first.joint == Joint::stop) discourse_.end_sentence();
    if (pass.script != nullptr) pass.clause = &pass.script->clauses[Sentence::clause_at(position)];
    if (pass.flow.skips(first)) {
      note_clause(readings, std::nullopt, pass);
      position = first.next;
      continue;
    }
    pass.later = sentence.likeliest(first.next);
    pass.result.can_continue = is_expectation(first.intent) && std::ranges::all_of(pass.later, is_expectation);
    if (following != nullptr) pass.later.append_range(following->likeliest());
    TW_LET(next, perform_at(sentence, position, pass));
    position = next;
  }
  if (pass.flow.lacks_success()) return stop(Verdict::fail, "the condition for the task's success does not hold");
  return {};
}

StepResult Engine::perform(const Sentence& sentence, const Sentence* following, int number) {
  return perform_step(sentence, following, number, nullptr);
}

StepResult Engine::perform_step(const Sentence& sentence, const Sentence* following, int number,
                                const ScriptStep* script) {
  StepResult result{.outcome = {.verdict = Verdict::pass}};
  Pass pass{
      .deadline = Deadline(watcher_.clock(), options_.timeout), .result = result, .number = number, .script = script};
  discourse_.begin_step();
  const Attempt<> done = perform_sentence(sentence, following, pass);
  if (!done) result.outcome = done.error().outcome;
  result.can_continue = done || (result.can_continue && !done.error().fatal);
  result.is_scriptable = result.is_scriptable && result.script.size() <= Sentence::most_clauses;
  if (options_.model != nullptr) result.asked = options_.model->client.take_asked();
  steps_done_.push_back(sentence.text());
  wind_up(result);
  return result;
}

void Engine::wind_up(StepResult& result) {
  result.incidents = watcher_.take_incidents();
  result.log = worker_.take_log();
  blame_on_crash(result);
  conceal_secrets(result);
}

void Engine::conceal_secrets(StepResult& result) const {
  TextReader& reader = watcher_.vision().text;
  const auto conceal = [&](std::shared_ptr<const Screen>& screen, Lettering& lettering) {
    if (!screen) return;
    if (lettering.size.width == 0) lettering = lettering_of(*screen);
    if (secrets_.count() > 0)
      screen = std::make_shared<Screen>(concealed(screen->frame(), lettering, secrets_, reader), std::nullopt);
  };
  // A value may have become a secret since the model was asked.
  for (Asked& asked : result.asked) asked.picture = concealed(asked.picture, {}, secrets_, reader);
  for (Part& part : result.parts) {
    conceal(part.before, part.lettering_before);
    conceal(part.after, part.lettering_after);
  }
}

Image Engine::picture_of(const Screen& screen) const {
  return concealed_frame(screen, secrets_, watcher_.vision().text);
}

}  // namespace tapwright
