#include "engine/query.hpp"

#include "base/text.hpp"
#include "engine/wanted.hpp"
#include "language/paraphrase.hpp"
#include "language/sentence.hpp"

namespace tapwright {
namespace {

/// Of the readings that take the whole text as one clause.
std::vector<Wanted> wanted_in(const std::string& text, const Phrasebook& book) {
  const Sentence sentence(text, book, {}, Sentence::By::rules);
  std::vector<Wanted> wanted;
  for (const Reading& reading : sentence.readings_at(0)) {
    if (sentence.readings_at(reading.next).empty()) wanted.append_range(wanted_by(reading.intent, book));
  }
  return wanted;
}

}  // namespace

Answer answer_query(const std::string& query, Scene scene) {
  const std::string text = collapse_spaces(query);
  if (text.empty()) return {.reason = "the query has no words"};
  std::vector<Wanted> readings = wanted_in("tap " + text, scene.book);
  const bool has_quotes = text.contains('"') || text.contains("“");
  readings.push_back({{.words = Words{text, has_quotes ? Words::Form::quoted : Words::Form::plain}}});
  if (const Sentence step(text, scene.book, {}, Sentence::By::rules);
      step.understood() && std::holds_alternative<intent::Answer>(step.likeliest().front())) {
    readings.append_range(wanted_in(text, scene.book));
  }
  scene.only_visible = scene.at_end = true;
  std::optional<Search> best;
  const Wanted* chosen = nullptr;
  for (const bool by_meaning : {false, true}) {
    if (best && best->found.size() == 1) break;
    best.reset();
    scene.by_meaning = by_meaning;
    for (const Wanted& wanted : readings) {
      Search result = search(wanted.target, wanted.purpose, scene);
      if (best && !result.beats(*best)) continue;
      best = std::move(result);
      chosen = &wanted;
    }
  }
  const std::string understood = paraphrase(chosen->target);
  if (best->found.size() == 1)
    return {best->found.front(), understood, describe(scene.screen[best->found.front().element], scene.screen)};
  const Outcome outcome = (best->found.empty() ? explain_absence : explain_ambiguity)(chosen->target, *best, scene);
  return {std::nullopt, understood,
          outcome.reason + (outcome.nearest.empty() ? "" : ": " + join(outcome.nearest, "; ")),
          outcome.verdict == Verdict::fail};
}

}  // namespace tapwright
