#include "screen/labels.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace tapwright {
namespace {

bool lies_towards(Box from, Box other, Direction side) {
  const int slack = std::min(from.height(), other.height()) / 3;
  switch (side) {
    case Direction::left: return on_same_line(from, other) && other.right <= from.left + slack;
    case Direction::right: return on_same_line(from, other) && other.left >= from.right - slack;
    default:
      return in_same_column(from, other) && other.bottom <= from.top + slack &&
             from.top - other.bottom < 2 * other.height();
  }
}

/// Nothing if another input comes first: the text beyond that is the other's label.
const Element* nearest_text(const Element& input, std::span<const Element> elements, Direction side) {
  const Element* nearest = nullptr;
  for (const Element& other : elements) {
    if (other.id == input.id || (other.role != Role::text && !is_input(other.role))) continue;
    if (other.on_page() != input.on_page() || other.floating != input.floating ||
        !lies_towards(input.box, other.box, side)) {
      continue;
    }
    if (other.role == Role::text && letters_and_digits(other.text).empty()) continue;  // a star for "required"
    if (nearest == nullptr || gap_between(input.box, other.box) < gap_between(input.box, nearest->box)) {
      nearest = &other;
    }
  }
  if (nearest == nullptr || nearest->role != Role::text) return nullptr;
  const bool on_a_button =
      nearest->control != no_node && elements[static_cast<std::size_t>(nearest->control)].role == Role::button;
  const bool in_another_row = nearest->row != input.row;
  return (on_a_button && !is_tickable(input.role)) || in_another_row ? nullptr : nearest;
}

}  // namespace

std::string label_near(const Element& input, std::span<const Element> elements) {
  // A styled checkbox may hold its own words.
  const auto inside = std::ranges::find_if(elements, [&](const Element& text) {
    return text.role == Role::text && text.on_page() == input.on_page() && share_inside(text.box, input.box) > 0.9 &&
           !letters_and_digits(text.text).empty();
  });
  if (is_tickable(input.role) && input.role != Role::toggle && inside != elements.end()) return inside->words;
  const Element* left = nearest_text(input, elements, Direction::left);
  const Element* label = left;
  if (is_tickable(input.role)) {
    const Element* right = nearest_text(input, elements, Direction::right);
    const bool left_is_closer = left != nullptr && right != nullptr &&
                                2 * gap_between(input.box, left->box) < gap_between(input.box, right->box);
    if (right != nullptr && !left_is_closer && (input.role != Role::toggle || left == nullptr)) label = right;
  } else if (label == nullptr) {
    label = nearest_text(input, elements, Direction::up);
  }
  return label != nullptr ? label->words : "";
}

}  // namespace tapwright
