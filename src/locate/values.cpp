#include "locate/values.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace tapwright {
namespace {

std::string without_leading_punctuation(const std::string& text) {
  const std::size_t first = text.find_first_not_of(":= ");
  return first == std::string::npos ? "" : text.substr(first);
}

/// The nearest text to the right on the label's line, or else just below it.
const Element* text_after(const Element& label, Box box, const Screen& screen) {
  const Element* right = nullptr;
  const Element* below = nullptr;
  for (const Element& other : screen.elements()) {
    if (!other.on_page() || other.floating != label.floating || (other.text.empty() && other.value.empty())) continue;
    if (label.row != no_node && !screen.is_within(other.id, label.row)) continue;
    if (without_leading_punctuation(fold(other.text + other.value)).empty()) continue;
    if (on_same_line(box, other.box) && other.box.left >= box.right - 2 &&
        (right == nullptr || other.box.left < right->box.left))
      right = &other;
    const bool just_below = in_same_column(box, other.box) && other.box.center().y > box.bottom &&
                            other.box.top - box.bottom < 2 * box.height();
    if (just_below && (below == nullptr || other.box.top < below->box.top)) below = &other;
  }
  if (right == nullptr || below == nullptr) return right != nullptr ? right : below;
  // Labels side by side, each over its value: the value is the closer relative.
  for (int id = label.parent; id != no_node; id = screen[id].parent) {
    if (screen.is_within(right->id, id)) break;
    if (screen.is_within(below->id, id)) return below;
  }
  return right;
}

/// Grows `value` by the pieces that follow `last` on its line, and notes each place where it could end.
std::vector<std::string> continue_value(std::string value, const Element* last, const Screen& screen) {
  std::vector<std::string> values;
  for (const Element& next : screen.elements().subspan(static_cast<std::size_t>(last->id) + 1)) {
    if (next.text.empty()) continue;
    const bool close = on_same_line(last->box, next.box) && next.box.left - last->box.right < last->box.height();
    if (!next.joined && !close) break;
    const std::string_view joint = joint_between(*last, next);
    if (!joint.empty()) values.push_back(value);
    value.append(joint).append(next.words);
    last = &next;
  }
  values.push_back(std::move(value));
  return values;
}

}  // namespace

std::vector<std::string> values_of(const Candidate& candidate, const Target& target, const Screen& screen) {
  const Element& element = screen[candidate.element];
  if (is_tickable(element.role)) return {};
  if (is_input(element.role))
    return {element.value.empty() && element.role == Role::select ? element.words : element.value};
  const bool is_label = target.words && target.kind == Kind::any && !element.text.empty();
  if (!is_label) {
    std::string words = element.words;
    for (const Element& inner : screen.elements()) {
      if (!inner.value.empty() && inner.on_page() && screen.is_within(inner.id, element.id)) words += " " + inner.value;
    }
    return {collapse_spaces(words)};
  }
  if (const std::string rest = without_leading_punctuation(candidate.rest); !letters_and_digits(rest).empty()) {
    return continue_value(rest, &element, screen);
  }
  const Element* next = text_after(element, candidate.box, screen);
  if (next == nullptr) return {};
  if (is_input(next->role)) return {next->value};
  return continue_value(next->words, next, screen);
}

}  // namespace tapwright
