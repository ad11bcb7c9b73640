#include "locate/sections.hpp"

#include <algorithm>

namespace tapwright {
namespace {

/// A card's own heading is often a box of its own, one line high.
int card_of(const Element& text, const Screen& screen) {
  if (text.card == no_node) return no_node;
  const Element& card = screen[text.card];
  const int outer = card.parent != no_node ? screen[card.parent].card : no_node;
  const bool is_title_bar = outer != no_node && card.box.height() < 4 * text.box.height() &&
                            card.box.top - screen[outer].box.top < text.box.height();
  return is_title_bar ? outer : card.id;
}

/// With no box drawn around it: the smallest group that holds more than this line.
int group_of(const Element& text, const Screen& screen) {
  int id = text.parent;
  while (id != no_node && screen[id].parent != no_node &&
         (screen[id].role == Role::heading || screen[id].role == Role::banner ||
          screen[id].box.height() <= 2 * text.box.height())) {
    id = screen[id].parent;
  }
  return id;
}

}  // namespace

int enclosing(Role role, int element, const Screen& screen) {
  while (element != no_node && screen[element].role != role) element = screen[element].parent;
  return element;
}

int group_after(const Element& caption, const Screen& screen) {
  int own = caption.id;
  while (screen[own].parent != no_node && screen[screen[own].parent].words == caption.words) own = screen[own].parent;
  const auto later = screen.elements().subspan(static_cast<std::size_t>(caption.id) + 1);
  const auto next = std::ranges::find(later, screen[own].parent, &Element::parent);
  const bool is_group = next != later.end() && !next->item && (next->role == Role::group || next->role == Role::list);
  return is_group && caption.control == no_node && gap_between(next->box, caption.box) < 2 * caption.box.height()
             ? next->id
             : no_node;
}

bool Section::holds(const Element& element, const Screen& screen) const {
  // Text read from pixels is listed last, so its place in the order is that of the picture that it is on.
  const bool is_on_picture =
      element.source == Source::pixels && element.parent != no_node && screen[element.parent].source == Source::tree;
  const int order = is_on_picture ? element.parent : element.id;
  return order >= first && order < end && screen.is_within(element.id, container);
}

std::optional<Section> section_named_by(const Element& text, const Screen& screen) {
  const int card = card_of(text, screen);
  const int heading = enclosing(Role::heading, text.id, screen);
  Section section{card != no_node ? card : group_of(text, screen), 0, static_cast<int>(screen.elements().size())};
  if (section.container == no_node) return std::nullopt;
  const auto first_text = std::ranges::find_if(
      screen.elements(), [&](const Element& e) { return !e.text.empty() && section.holds(e, screen); });
  const bool comes_first = first_text != screen.elements().end() && first_text->id == text.id;
  if (card != no_node && (heading == no_node || comes_first)) return section;
  if (heading == no_node) {
    return comes_first || screen[section.container].box.height() < 8 * text.box.height() ? std::optional(section)
                                                                                         : std::nullopt;
  }

  section.first = heading;
  const auto next = std::ranges::find_if(screen.elements(), [&](const Element& other) {
    return other.id > heading && other.role == Role::heading && other.on_page() && other.row == text.row &&
           other.card == text.card;
  });
  if (next != screen.elements().end()) section.end = next->id;
  return section;
}

}  // namespace tapwright
