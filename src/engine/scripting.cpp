// How a step leaves its clauses for a script, and how those are replayed and healed.
#include <algorithm>

#include "base/text.hpp"
#include "engine/engine.hpp"
#include "engine/recall.hpp"
#include "language/paraphrase.hpp"
#include "language/quoting.hpp"
#include "language/walk.hpp"
#include "locate/heirs.hpp"
#include "locate/pages.hpp"

namespace tapwright {
namespace {

constexpr std::size_t most_readings_kept = 4;

/// The screen bears out what it shows. Of what it does not show, it cannot say which reading was meant.
bool stays_open(const Intent& intent) {
  const auto* expect = std::get_if<intent::Expect>(&intent);
  return std::holds_alternative<intent::Branch>(intent) ||
         (expect != nullptr && (expect->any || std::ranges::any_of(expect->claims, &Claim::negated)));
}

bool speaks_of_page(const Intent& intent) {
  const auto* expect = std::get_if<intent::Expect>(&intent);
  return std::holds_alternative<intent::Visit>(intent) ||
         (expect != nullptr && std::holds_alternative<predicate::NamesPage>(expect->claims.front().predicate));
}

bool is_live(const Words& words) {
  return words.origin != Words::Origin::written || words.text.contains("${") || words.text.contains('[');
}

/// Whether what it acts on may rightly be called something else the next time.
bool names_data(Intent intent, const Landmark& landmark) {
  return std::ranges::any_of(pieces_of(intent).targets, [&](const Target* target) {
    if (target->words) return is_live(*target->words);
    return landmark.look.empty() &&
           (!is_input(landmark.role) || is_tickable(landmark.role) || target->reference != Reference::none);
  });
}

/// Each `${NAME}` and `[name]` in a step.
std::vector<std::string> references_in(std::string_view text) {
  std::vector<std::string> found;
  for (const auto& [opening, closing] : {std::pair("${", '}'), std::pair("[", ']')}) {
    for (std::size_t at = text.find(opening); at != std::string_view::npos; at = text.find(opening, at + 1)) {
      if (const std::size_t end = text.find(closing, at); end != std::string_view::npos)
        found.emplace_back(text.substr(at, end + 1 - at));
    }
  }
  return found;
}

}  // namespace

void Engine::note_clause(std::span<const Reading> readings, std::optional<std::size_t> taken, Pass& pass) {
  if (pass.depth > 0) return;
  const bool is_healed = taken && !pass.healed.empty();
  if (pass.clause != nullptr && !is_healed) return pass.result.script.push_back(*pass.clause);
  const Reading& own = readings[taken.value_or(0)];
  ScriptClause clause{
      .readings = {own.intent}, .joint = own.joint, .goal = pass.clause != nullptr ? pass.clause->goal : ""};
  for (const Reading& other : readings) {
    if ((!taken || stays_open(own.intent)) && &other != &own && other.next == own.next &&
        other.intent.index() == own.intent.index() && clause.readings.size() < most_readings_kept)
      clause.readings.push_back(other.intent);
  }
  for (const Landmark& landmark : taken ? pass.found : std::vector<Landmark>())
    clause.found.push_back(names_data(own.intent, landmark) ? Landmark{.role = landmark.role} : landmark);
  if (taken && speaks_of_page(own.intent) && clause.found.empty()) clause.page = title_of(watcher_.screen());
  pass.result.script.push_back(std::move(clause));
}

void Engine::note_models_work(std::size_t first_part, std::string_view words, Joint joint, Pass& pass) {
  if (pass.depth > 0) return;
  ScriptStep made;
  for (const Part& part : std::span(pass.result.parts).subspan(first_part)) {
    pass.result.is_scriptable = pass.result.is_scriptable && !part.defies_script;
    if (part.concrete)
      made.clauses.push_back({{*part.concrete}, std::exchange(joint, Joint::same_clause), part.found, part.goal});
  }
  const std::vector<std::string*> texts = made.texts();
  for (std::string* text : texts) *text = literal(std::move(*text));
  for (const std::string& reference : references_in(words)) {
    const std::string value = filled_in(reference).value_or(reference);
    if (value == reference) continue;
    // A value that left no trace in what was done may yet have decided it.
    const auto shows_it = [&](ScriptClause& clause) {
      return std::ranges::any_of(pieces_of(clause.readings.front()).words, [&](const Words* own) {
        const bool is_name = std::holds_alternative<intent::Remember>(clause.readings.front());
        return is_name || own->text.contains(reference) || (!value.empty() && own->text.contains(value));
      });
    };
    pass.result.is_scriptable = pass.result.is_scriptable && std::ranges::any_of(made.clauses, shows_it);
    for (std::string* text : texts) {
      if (!value.empty() && !text->contains(reference)) *text = replace_all(std::move(*text), value, reference);
    }
  }
  for (ScriptClause& clause : made.clauses) {
    for (Landmark& landmark : clause.found) {
      if (is_live({landmark.label})) landmark = {.role = landmark.role};
    }
  }
  pass.result.script.append_range(made.clauses);
}

Attempt<> Engine::heal_by_model(const Intent& action, const Stop& missed, Pass& pass) {
  const Landmark& landmark = pass.clause->found.front();
  TW_LET(expanded, expand(action, options_.variables));
  TW_LET(intent, discourse_.resolve(std::move(expanded), watcher_.scene()));
  const std::string words =
      std::format("{}; it was {}, and may have been reworded to mean the same", paraphrase(intent), describe(landmark));
  Consultant model = consultant(pass);
  model.refuse([&](const Landmark& other) { return cannot_be(landmark, other.label, watcher_.scene().book); });
  const int actions_before = watcher_.actions();
  if (const Attempt<> done = model.act(intent, words); !done)
    return watcher_.actions() == actions_before && !done.error().fatal ? std::unexpected(missed) : done;
  Part& part = pass.result.parts.back();
  for (Landmark& now : part.found) now.loose = true;
  part.healed = {describe(landmark), part.found.empty() ? part.evidence : describe(part.found.front())};
  pass.result.script.emplace_back(*pass.clause).found = part.found;
  discourse_.note(intent, pass.number);
  return {};
}

Attempt<std::size_t> Engine::heal(std::size_t index, Stop missed, Pass& pass) {
  const ScriptClause& clause = *pass.clause;
  const Intent& intent = clause.readings.front();
  const bool acts = intent.index() < Intent(intent::Expect()).index();
  if (!acts || missed.fatal || missed.is_final) return std::unexpected(std::move(missed));
  if (clause.goal.empty()) {
    const bool is_one_touch =
        std::holds_alternative<intent::Tap>(intent) || std::holds_alternative<intent::Tick>(intent) ||
        (std::holds_alternative<intent::Type>(intent) && std::get<intent::Type>(intent).aim == intent::Type::Aim::none);
    const bool may_be_renamed =
        is_one_touch && !clause.found.empty() && !clause.found.front().label.empty() && missed.is_absence;
    if (!may_be_renamed || options_.model == nullptr || options_.frozen) return std::unexpected(std::move(missed));
    TW_TRY(heal_by_model(intent, missed, pass));
    return index + 1;
  }
  if (options_.frozen) return frozen_out(missed.outcome.reason);
  // The case never named this target, so its absence is not the app's failure.
  if (options_.model == nullptr) {
    return stop(Verdict::undecided,
                std::format("{}, and there is no model to find another way to {}", missed.outcome.reason,
                            in_quotes(clause.goal)),
                "Set up a model, or say in the case what is to be tapped.");
  }
  const std::size_t first_part = pass.result.parts.size();
  pass.result.parts.back().healed = {paraphrase(intent), "the model's new way to " + in_quotes(clause.goal)};
  TW_LET(goal, filled_in(clause.goal));
  TW_TRY(consultant(pass).pursue(goal));
  note_models_work(first_part, clause.goal, clause.joint, pass);
  while (index < pass.script->clauses.size() && pass.script->clauses[index].goal == clause.goal) ++index;
  return index;
}

StepResult Engine::replay(const ScriptStep& step, const Sentence* following) {
  return perform_step(step.sentence(), following, step.number, &step);
}

}  // namespace tapwright
