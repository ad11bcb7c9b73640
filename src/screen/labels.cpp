#include "screen/labels.hpp"

#include <algorithm>
#include <vector>

#include "base/text.hpp"

namespace tapwright {
namespace {

using Neighbours = std::vector<const Element*>;

bool lies_towards(Box from, Box other, Direction side) {
  const int slack = std::min(from.height(), other.height()) / 3;
  switch (side) {
    case Direction::left: return on_same_line(from, other) && other.right <= from.left + slack;
    case Direction::right: return on_same_line(from, other) && other.left >= from.right - slack;
    default: return in_same_column(from, other) && other.bottom <= from.top + slack;
  }
}

/// Nothing if another input comes first: the text beyond that is the other's label.
const Element* nearest_text(const Element& input, const Neighbours& neighbours, Direction side) {
  const Element* nearest = nullptr;
  for (const Element* other : neighbours) {
    if (!lies_towards(input.box, other->box, side)) continue;
    if (nearest == nullptr || gap_between(input.box, other->box) < gap_between(input.box, nearest->box)) {
      nearest = other;
    }
  }
  return nearest != nullptr && nearest->role == Role::text &&
                 (nearest->row == input.row || input.source == Source::pixels)
             ? nearest
             : nullptr;
}

const Element* label_of_tickable(const Element& input, const Neighbours& neighbours) {
  // A styled checkbox may hold its own words; a switch's would be "on" or "off".
  const auto inside = std::ranges::find_if(neighbours, [&](const Element* text) {
    return text->role == Role::text && share_inside(text->box, input.box) > 0.9;
  });
  if (input.role != Role::toggle && inside != neighbours.end()) return *inside;
  const Element* left = nearest_text(input, neighbours, Direction::left);
  const Element* right = nearest_text(input, neighbours, Direction::right);
  if (left == nullptr || right == nullptr) return left != nullptr ? left : right;
  return input.role == Role::toggle || 2 * gap_between(input.box, left->box) < gap_between(input.box, right->box)
             ? left
             : right;
}

const Element* label_of_field(const Element& input, const Neighbours& neighbours, std::span<const Element> elements) {
  for (const Direction side : {Direction::left, Direction::up}) {
    const Element* text = nearest_text(input, neighbours, side);
    const bool on_a_button = text != nullptr && text->control != no_node &&
                             elements[static_cast<std::size_t>(text->control)].role == Role::button;
    if (text != nullptr && !on_a_button) return text;
  }
  return nullptr;
}

}  // namespace

void find_nearby_labels(std::span<Element> elements) {
  // Only the boxes are scanned for each input, since a table can have thousands of both.
  std::vector<std::pair<Box, const Element*>> places;
  for (const Element& element : elements) {
    // A star for "required" is no label.
    if (is_input(element.role) || (element.role == Role::text && !letters_and_digits(element.text).empty())) {
      places.emplace_back(element.box, &element);
    }
  }
  for (Element& input : elements) {
    if (!is_input(input.role) || !input.label.empty()) continue;
    Neighbours neighbours;
    for (const auto& [box, other] : places) {
      const bool close = box.top < input.box.bottom && input.box.top - box.bottom < 2 * box.height();
      if (close && other != &input && other->on_page() == input.on_page() && other->floating == input.floating) {
        neighbours.push_back(other);
      }
    }
    const Element* label =
        is_tickable(input.role) ? label_of_tickable(input, neighbours) : label_of_field(input, neighbours, elements);
    input.nearby_label = label != nullptr ? label->words : "";
  }
}

}  // namespace tapwright
