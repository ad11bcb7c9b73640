#include "jobs/fill/buttons.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "forms/features.hpp"
#include "jobs/audit/prediction.hpp"
#include "locate/sections.hpp"

namespace tapwright::fill {
namespace {

constexpr double least_score = 0.6;

/// Paying may be what the form is for. The other hazards are not.
bool is_hazard(const Element& element, const Screen& screen, const Phrasebook& book) {
  const std::string hazard =
      audit::Knowledge::built_in().safety.hazard_of({.element = element.id, .label = element.words}, screen, book);
  return !hazard.empty() && hazard != "pay";
}

bool may_submit(const Element& element, const forms::Intention& intention, const Sheet& sheet, const Lore& lore) {
  const std::string words = forms::own_words(element);
  const bool takes_taps = element.control != no_node || intention.piece == forms::Piece::button ||
                          (element.source == Source::pixels && intention.piece != forms::Piece::title);
  const auto is_for_code = [&](const Field& field) {
    return field.is_present && field.wishes.kind() == Value::code && on_same_line(field.element.box, element.box);
  };
  return takes_taps && !is_input(element.role) && !lore.says(Wording::never_submits, words) &&
         !(lore.says(Wording::sends_code, words) && std::ranges::any_of(sheet.fields, is_for_code));
}

/// By the model, its words and its kind, wherever it stands.
double score_of(const Element& element, const forms::Intention& intention, const Lore& lore) {
  const std::string words = forms::own_words(element);
  const bool says_so = lore.says(Wording::submits, words) || lore.says(Wording::goes_on, words);
  return intention.submits + (says_so ? 0.6 : 0) + (element.demands.type == "submit" ? 0.6 : 0) +
         (element.role == Role::button ? 0.2 : 0) -
         (element.address.empty() || element.address.contains('#') ? 0 : 0.6);
}

}  // namespace

int submit_button(const Screen& screen, const forms::Understanding& understanding, const Sheet& sheet, const Lore& lore,
                  const Phrasebook& book) {
  Box filled;
  for (const Field& field : sheet.fields)
    filled = hull(filled, field.is_present && !field.tried.empty() ? field.element.box : Box());
  std::pair best(least_score, no_node);
  for (const forms::Intention& one : understanding.intentions) {
    const Element& element = screen[one.element];
    const std::string words = forms::own_words(element);
    if (!may_submit(element, one, sheet, lore) || is_hazard(element, screen, book)) continue;
    double score = score_of(element, one, lore);
    // It comes after the fields, and the nearer the better.
    if (!filled.empty() && !element.floating)
      score -= std::min(0.3, gap_between(filled, element.box) / screen.bounds().height() / 4);
    if (score <= least_score) continue;
    // One that stands before them may be another form's.
    if (element.floating || element.box.bottom >= filled.bottom - element.box.height()) score += 2;
    // A wizard may show its last button all along.
    score += !element.enabled ? -0.4 : lore.says(Wording::goes_on, words) ? 0.5 : 0;
    if (score > best.first + 0.15 || best.second == no_node) best = {score, element.id};
  }
  return best.second;
}

int code_button(const Field& field, const Screen& screen, const Lore& lore) {
  std::pair best(4.0 * field.element.box.height(), no_node);
  for (const Element& text : screen.elements()) {
    const bool is_button =
        (text.control != no_node && !is_input(screen[text.control].role)) || text.source == Source::pixels;
    if (is_button && text.visible() && !text.text.empty() && lore.says(Wording::sends_code, text.words))
      best = std::min(
          best,
          std::pair(on_same_line(text.box, field.element.box) ? 0 : gap_between(text.box, field.element.box), text.id));
  }
  return best.second;
}

int dialog_button(const Screen& screen, const Sheet& sheet, const Phrasebook& book) {
  for (const Element& text : screen.elements()) {
    if (text.text.empty() || !text.visible() || !book.lists(WordList::accept, fold(text.words))) continue;
    const int dialog = enclosing(Role::dialog, text.id, screen);
    const auto is_in_it = [&](const Field& field) {
      return field.is_present && screen.is_within(field.element.id, dialog);
    };
    if (dialog != no_node && std::ranges::none_of(sheet.fields, is_in_it) && !is_hazard(text, screen, book))
      return text.id;
  }
  return no_node;
}

int notice_button(const Screen& screen, const Sheet& sheet, const Phrasebook& book) {
  const int button = dialog_button(screen, sheet, book);
  const auto is_other = [&](const Element& other) {
    return other.visible() && is_control(other.role) && !screen.is_within(button, other.id) &&
           (is_input(other.role) || !letters_and_digits(other.words).empty());
  };
  return button != no_node && std::ranges::none_of(screen.elements(), is_other) ? button : no_node;
}

Texts open_choice(const Screen& screen) {
  Texts choices;
  for (const Element& one : screen.elements()) {
    if (one.role == Role::button && one.visible() && letters_and_digits(one.words).size() > 1 &&
        enclosing(Role::dialog, one.id, screen) != no_node)
      choices.push_back(in_quotes(one.words));
  }
  return choices.size() > 1 ? choices : Texts();
}

int next_tab(const Screen& screen, const Sheet& sheet, const std::set<std::string>& opened) {
  const auto first = std::ranges::find_if(sheet.fields, &Field::is_present);
  const std::string& here = screen.system_ui().foreground;
  for (const Element& tab : screen.elements()) {
    const bool stays =
        tab.role == Role::tab || (tab.row != no_node && tab.address.starts_with(here.substr(0, here.find('#')) + "#"));
    if (stays && first != sheet.fields.end() && tab.on_page() && tab.box.bottom <= first->element.box.top &&
        first->element.box.top - tab.box.bottom < 5 * tab.box.height() && !audit::is_selected(tab.id, screen) &&
        !opened.contains(tab.words))
      return tab.id;
  }
  return no_node;
}

}  // namespace tapwright::fill
