#include "jobs/audit/oracle.hpp"

#include <algorithm>

#include "jobs/safety.hpp"

namespace tapwright::audit {
namespace {

/// What lights up under a finger: the control, and its row unless that is a large one.
Box pressed_area(const Element& element, const Screen& screen) {
  const Box row = element.row != no_node ? screen[element.row].seen : Box();
  const int margin = screen.bounds().width() / 80;
  return hull(element.seen, row.height() < 4 * element.seen.height() ? row : Box()).grown(margin);
}

/// A form that is refused by the browser only moves the focus to what is missing.
bool has_focused_field(const Change& change) {
  return std::ranges::any_of(change.kept, [](Change::Pair pair) {
    return is_input(pair.now->role) && !is_tickable(pair.now->role) && pair.now->focused && !pair.was->focused;
  });
}

bool has_swapped_picture(const Change& change) {
  return std::ranges::any_of(change.kept, [](Change::Pair pair) {
    const bool is_picture = pair.was->role == Role::icon || pair.was->role == Role::image;
    return is_picture && pair.was->keywords != pair.now->keywords;
  });
}

}  // namespace

bool has_responded(const Evidence& evidence) {
  const Change& change = evidence.change;
  const Screen& before = change.before;
  const auto is_offscreen = [](const Incident& incident) {
    return incident.kind == Incident::Kind::offscreen || incident.kind == Incident::Kind::new_tab;
  };
  if (change.moved || std::ranges::any_of(evidence.response.incidents, is_offscreen)) return true;
  // A page that is known whole can change out of view, and a secure window shows nothing.
  if ((before.knows_whole_page() || before.is_blacked_out()) &&
      (change.any() || change.scrolled || has_focused_field(change) || has_swapped_picture(change) ||
       change.is_shifted()))
    return true;

  // A link to another document has to do more than change some paint.
  const std::string address = evidence.control.element != no_node ? before[evidence.control.element].address : "";
  const bool must_lead = before.knows_whole_page() && evidence.prediction.effect == Effect::lead && !address.empty() &&
                         !address.contains('#');

  const std::vector<Box> moving = evidence.restless.areas_on(before);
  std::vector<Box> lit = moving;
  if (evidence.control.element != no_node) lit.push_back(pressed_area(before[evidence.control.element], before));
  for (const Element& element : before.elements()) {
    if (element.focused || (element.control == element.id && element.seen == evidence.response.highlighted))
      lit.push_back(pressed_area(element, before));
  }
  // A ripple fades, but a browser's highlight stays.
  const Effect effect = evidence.prediction.effect;
  const bool is_ticked = effect == Effect::flip || effect == Effect::choose;
  const bool shows_on_itself = effect == Effect::mark || (is_ticked && !before.knows_whole_page());
  const bool highlights_stay = before.system_ui().foreground.contains("://") && !shows_on_itself &&
                               (before.knows_whole_page() || (!change.any() && effect != Effect::focus));
  if (!must_lead && is_repainted(before, change.after, highlights_stay ? lit : moving)) return true;
  return std::ranges::any_of(evidence.response.glimpses, [&](const auto& glimpse) {
    return before.knows_whole_page() ? !worded(Change(before, *glimpse, evidence.restless).came).empty()
                                     : is_repainted(before, *glimpse, lit);
  });
}

Judgement judge(const Evidence& evidence, const std::vector<Carried>& carried) {
  const Change& change = evidence.change;
  const Prediction& prediction = evidence.prediction;
  const bool has_crashed = std::ranges::contains(evidence.response.incidents, Incident::Kind::crash, &Incident::kind);
  const std::string app = app_of(change.after.system_ui().foreground);
  if (!has_crashed && !app.empty() && app != app_of(change.before.system_ui().foreground))
    return unjudged("it left the app for " + app);
  if (auto symptom = find_symptom(evidence)) return std::move(*symptom);
  if (!has_responded(evidence)) {
    if (!prediction.excuse.empty()) return fine("nothing happened, and " + prediction.excuse);
    if (!evidence.control.is_sure) return unjudged("nothing happened, but it may be no control");
    return faulty(Fault::no_response, "nothing happened");
  }
  if (evidence.control.element == no_node) return unjudged(change.account());
  if (auto divergence = find_divergence(evidence, carried)) return std::move(*divergence);
  Judgement judgement = judge_effect(evidence);
  // With no new words it is no other page, and a number that has changed says more.
  const bool is_settled =
      judgement.standing == Standing::faulty && (judgement.fault != Fault::wrong_destination || !change.came.empty());
  return is_settled ? judgement : find_wrong_number(evidence).value_or(judgement);
}

}  // namespace tapwright::audit
