#include "locate/states.hpp"

#include <algorithm>

namespace tapwright {
namespace {

/// Not being marked as selected means something only where a neighbour is.
std::optional<bool> selection_of(const Element& element, const Screen& screen) {
  const bool fills_row = element.row != no_node && screen[element.row].words == element.words;
  const int outermost = fills_row ? element.row : element.control != no_node ? element.control : element.id;
  const int parent = screen[outermost].parent;
  bool neighbour_is = false;
  for (const Element& other : screen.elements()) {
    if (!other.selected || parent == no_node || other.id == parent || !screen.is_within(other.id, parent)) continue;
    if (screen.is_within(other.id, outermost)) return true;
    neighbour_is = true;
  }
  return neighbour_is ? std::optional(false) : std::nullopt;
}

}  // namespace

std::optional<bool> state_of(const Element& element, Property property, const Screen& screen) {
  const Element& control = element.control != no_node ? screen[element.control] : element;
  if (element.source == Source::pixels && property != Property::checked) return std::nullopt;
  switch (property) {
    case Property::checked: return control.checked;
    case Property::enabled:
      if (element.enabled && control.enabled && (control.blocked || !(control.clickable || is_control(control.role))))
        return std::nullopt;
      return element.enabled && control.enabled;
    case Property::focused: return is_control(control.role) ? std::optional(control.focused) : std::nullopt;
    case Property::selected: return control.checked ? control.checked : selection_of(element, screen);
    case Property::struck:
      if (!screen.knows_whole_page()) return std::nullopt;
      return std::ranges::any_of(
          screen.elements(), [&](const Element& text) { return text.struck && screen.is_within(text.id, element.id); });
    case Property::masked: return control.role == Role::field ? std::optional(control.password) : std::nullopt;
    case Property::read_only:
      return control.role == Role::field ? std::optional(control.read_only || !control.enabled) : std::nullopt;
    default: return std::nullopt;
  }
}

std::optional<bool> is_selected_tab(const Element& element, const Screen& screen) {
  if (element.control == no_node || is_input(screen[element.control].role)) return std::nullopt;
  return state_of(element, Property::selected, screen);
}

}  // namespace tapwright
