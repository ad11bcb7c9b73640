#include <algorithm>

#include "base/text.hpp"
#include "locate/candidate.hpp"
#include "locate/popups.hpp"
#include "locate/sections.hpp"

namespace tapwright {
namespace {

/// The role that a kind names outright.
std::optional<Role> own_role(Kind kind) {
  if (kind == Kind::column) return Role::cell;
  if (kind == Kind::banner) return Role::banner;
  return from_name<Role>(name_of(kind));
}

}  // namespace

bool is_of_kind(const Element& element, Kind kind) {
  if (element.role == own_role(kind)) return true;
  switch (kind) {
    case Kind::any: return true;
    case Kind::message:
    case Kind::toast: return element.notice && element.role == Role::text;
    case Kind::button: return element.role == Role::link;
    case Kind::icon:
      return (element.role == Role::image && !element.icon.empty()) ||
             ((element.role == Role::button || element.role == Role::link) &&
              letters_and_digits(element.words).empty());
    case Kind::image:
      return element.role == Role::canvas ||
             (element.role == Role::icon && element.icon.empty() && element.control == no_node);
    case Kind::radio: return is_tickable(element.role) && element.source == Source::pixels;
    case Kind::checkbox:
    case Kind::toggle: return is_tickable(element.role) || (element.checked.has_value() && is_control(element.role));
    case Kind::field: return element.role == Role::select;
    case Kind::select: return element.role == Role::field && element.read_only;
    case Kind::row: return element.item;
    case Kind::list: return element.role == Role::table;
    case Kind::popup: return element.role == Role::dialog;
    default: return false;
  }
}

Candidates kind_candidates(Kind kind, const Scene& scene) {
  if (kind == Kind::popup) return popups(scene);
  if (kind == Kind::backdrop) return backdrop(scene);
  Candidates candidates;
  for (const Element& element : scene.screen.elements()) {
    const bool heads_table = kind == Kind::banner && element.role == Role::cell && element.header;
    if (heads_table) candidates.push_back({.element = element.id, .box = element.box, .quality = 1});
    if (!is_of_kind(element, kind)) continue;
    const bool outright = element.role == own_role(kind) || kind == Kind::row || kind == Kind::list;
    candidates.push_back({.element = element.id,
                          .box = element.box,
                          .quality = outright ? 2 : 1,
                          .doubtful = !outright && element.source == Source::pixels});
  }
  return candidates;
}

int container_of(int element, Kind kind, const Screen& screen) {
  if (kind == Kind::row) return screen[element].row;
  for (int id = element; id != no_node && kind != Kind::card; id = screen[id].parent) {
    if (is_of_kind(screen[id], kind)) return id;
  }
  const auto section = section_named_by(screen[element], screen);
  if (!section) return no_node;
  if (kind == Kind::card) {
    // A stretch of a page is no one element, so the words go on standing for it.
    return section->first == 0 ? section->container : element;
  }
  // A list or table is also named by the heading over it.
  const auto is_it = [&](const Element& other) {
    return (is_of_kind(other, kind) || other.item) && other.id > element && other.on_page() &&
           section->holds(other, screen);
  };
  const auto elements = screen.elements();
  if (kind != Kind::list && kind != Kind::table) return no_node;
  auto found = std::ranges::find_if(elements, [&](const Element& other) { return is_it(other) && !other.item; });
  if (found == elements.end()) found = std::ranges::find_if(elements, is_it);
  if (found == elements.end()) return no_node;
  return found->item ? found->parent : found->id;
}

}  // namespace tapwright
