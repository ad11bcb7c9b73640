#include <algorithm>

#include "base/text.hpp"
#include "locate/candidate.hpp"

namespace tapwright {
namespace {

/// The role that a kind names outright.
std::optional<Role> own_role(Kind kind) {
  if (kind == Kind::column) return Role::cell;
  if (kind == Kind::banner) return Role::banner;
  return from_name<Role>(name_of(kind));
}

/// A card's own heading is often a box of its own, one line high.
bool is_title_bar(const Element& card, const Element& text, const Screen& screen) {
  if (card.parent == no_node || screen[card.parent].card == no_node) return false;
  return card.box.height() < 4 * text.box.height() &&
         card.box.top - screen[screen[card.parent].card].box.top < text.box.height();
}

/// With no box drawn around it, a section is the smallest group that holds more than its heading.
int section_of(const Element& heading, const Screen& screen) {
  for (int id = heading.parent; id != no_node && screen[id].parent != no_node; id = screen[id].parent) {
    if (screen[id].box.height() > 2 * heading.box.height())
      return screen[id].box.height() < screen[0].box.height() || screen[id].parent != 0 ? id : no_node;
  }
  return no_node;
}

}  // namespace

bool is_of_kind(const Element& element, Kind kind) {
  if (element.role == own_role(kind)) return true;
  switch (kind) {
    case Kind::any: return true;
    case Kind::message: return element.notice && element.role == Role::text;
    case Kind::button: return element.role == Role::link;
    case Kind::icon:
      return (element.role == Role::button || element.role == Role::link) && letters_and_digits(element.words).empty();
    case Kind::image: return element.role == Role::canvas;
    case Kind::checkbox:
    case Kind::toggle: return is_tickable(element.role) || (element.checked.has_value() && is_control(element.role));
    case Kind::field: return element.role == Role::select;
    case Kind::select: return element.role == Role::field && element.read_only;
    case Kind::row: return element.item;
    case Kind::list: return element.role == Role::table;
    default: return false;
  }
}

Candidates kind_candidates(Kind kind, const Scene& scene) {
  Candidates candidates;
  for (const Element& element : scene.screen.elements()) {
    if (!is_of_kind(element, kind)) continue;
    const bool outright = element.role == own_role(kind) || kind == Kind::row || kind == Kind::list;
    candidates.push_back({.element = element.id, .box = element.box, .quality = outright ? 2 : 1});
  }
  return candidates;
}

int container_of(int element, Kind kind, const Screen& screen) {
  const Element& inner = screen[element];
  if (kind == Kind::row) return inner.row;
  if (kind == Kind::card) {
    if (inner.card == no_node)
      return inner.row != no_node && screen[inner.row].box.height() > 2 * inner.box.height()
                 ? inner.row
                 : section_of(inner, screen);
    return is_title_bar(screen[inner.card], inner, screen) ? screen[screen[inner.card].parent].card : inner.card;
  }
  for (int id = element; id != no_node; id = screen[id].parent) {
    if (is_of_kind(screen[id], kind)) return id;
  }
  // A list or table is also named by the heading of its section.
  const int section = kind == Kind::list || kind == Kind::table ? container_of(element, Kind::card, screen) : no_node;
  const auto holds_one = [&](const Element& other) {
    return (is_of_kind(other, kind) || other.item) && screen.is_within(other.id, section);
  };
  return section != no_node && std::ranges::any_of(screen.elements(), holds_one) ? section : no_node;
}

}  // namespace tapwright
