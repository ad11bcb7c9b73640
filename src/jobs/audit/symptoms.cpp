#include <algorithm>

#include "base/text.hpp"
#include "jobs/audit/oracle.hpp"
#include "locate/pages.hpp"
#include "vision/pixels.hpp"

namespace tapwright::audit {
namespace {

using Elements = std::vector<const Element*>;
constexpr std::size_t longest_message = 200;
constexpr std::size_t longest_leak = 100;
/// A page with no more than this on it is there for its message.
constexpr std::size_t sparse_page = 12;

Judgement symptom(Fault fault, std::string_view what, const std::string& words) {
  Judgement judgement = faulty(fault, std::format("{}: {}", what, in_quotes(words)));
  judgement.symptom = words;
  return judgement;
}

std::optional<Judgement> by_incidents(const std::vector<Incident>& incidents) {
  for (const auto& [kind, message] : incidents) {
    const std::string line = message.substr(0, message.find('\n'));
    if (kind == Incident::Kind::crash) return symptom(Fault::crash, "the app crashed", line);
    if (kind == Incident::Kind::not_responding) return symptom(Fault::crash, "the app stopped responding", line);
    if (kind == Incident::Kind::uncaught_error) return symptom(Fault::error, "an error was not caught", line);
  }
  return std::nullopt;
}

std::optional<Judgement> by_texts(const Change& change, bool may_show_errors, const Knowledge& knowledge) {
  Elements texts = change.came;
  for (const auto& [was, now] : change.kept) {
    if (was->value != now->value) texts.push_back(now);
  }
  std::erase_if(texts, [](const Element* text) { return !text->on_page() || reading_of(*text).empty(); });
  for (const Element* text : texts) {
    const std::string words = collapse_spaces(reading_of(*text));
    const std::size_t length = length_in_code_points(words);
    if (length <= longest_leak && matches_any(knowledge.leaks, words))
      return symptom(Fault::wrong_data, "a raw value shows", words);
    // Elsewhere it is a menu's entry, or something that the page reports on.
    const bool is_message =
        text->control == no_node && text->row == no_node &&
        (text->notice || text->floating || texts.size() <= sparse_page || title_of(change.after) == text->words);
    const bool is_bare_figure = !std::ranges::any_of(to_code_points(words), is_letter);
    if (!may_show_errors && is_message && length <= longest_message && (!is_bare_figure || change.turned) &&
        matches_any(knowledge.errors, words))
      return symptom(Fault::error, "an error shows", words);
  }
  return std::nullopt;
}

std::optional<Judgement> by_blankness(const Evidence& evidence) {
  const Change& change = evidence.change;
  const Screen& after = change.after;
  if (after.is_blacked_out() || after.frame().empty()) return std::nullopt;
  if (!has_ink(after.frame(), after.clear_area().grown(-4)) &&
      (change.before.frame().empty() || has_ink(change.before.frame(), after.clear_area().grown(-4))))
    return faulty(Fault::blank, "the page is blank");
  const Effect effect = evidence.prediction.effect;
  const bool takes_away = effect == Effect::remove || effect == Effect::close || effect == Effect::mark_read ||
                          evidence.prediction.function == "clear";
  if (takes_away || std::ranges::any_of(change.came, &Element::visible)) return std::nullopt;
  Elements lost = worded(change.gone);
  lost.append_range(worded(change.hidden));
  Box place;
  for (const Element* text : lost) place = hull(place, text->visible() ? text->seen : Box());
  // What folds away lets the rest move up.
  const bool is_empty = std::ranges::none_of(after.elements(), [&](const Element& element) {
    return element.visible() && !element.text.empty() && place.contains(element.seen.center());
  });
  const bool has_own_gone = evidence.control.element == no_node || change.heir_of(evidence.control.element) == nullptr;
  const bool may_fold = effect == Effect::fold || effect == Effect::offer || effect == Effect::flip;
  if (lost.size() < 4 || place.area() * 5 < after.clear_area().area() || !is_empty || (may_fold && !has_own_gone) ||
      (!change.hidden.empty() && has_ink(after.frame(), place)))
    return std::nullopt;
  return faulty(Fault::blank, "the page's content went, and nothing came in its place");
}

}  // namespace

std::optional<Judgement> find_symptom(const Evidence& evidence) {
  const Change& change = evidence.change;
  if (auto found = by_incidents(evidence.response.incidents)) return found;
  const bool may_show_errors = matches_any(evidence.knowledge.showing_errors, evidence.control.label);
  if (auto found = by_texts(change, may_show_errors, evidence.knowledge)) return found;
  // A toast may be gone by now.
  for (const auto& glimpse : evidence.response.glimpses) {
    Change passing(change.before, *glimpse, evidence.restless);
    std::erase_if(passing.came, [](const Element* text) { return !text->notice; });
    if (auto found = by_texts(passing, may_show_errors, evidence.knowledge)) return found;
  }
  return may_show_errors ? std::nullopt : by_blankness(evidence);
}

std::optional<Judgement> find_symptom_on(const std::shared_ptr<const Screen>& page, std::vector<Incident> incidents,
                                         const Knowledge& knowledge, const Phrasebook& book) {
  const Response response{std::make_shared<Screen>(), page, {}, std::move(incidents)};
  return find_symptom({{}, {}, response, Change(*response.before, *page), {}, knowledge, book});
}

}  // namespace tapwright::audit
