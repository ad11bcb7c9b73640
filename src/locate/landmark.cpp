#include "locate/landmark.hpp"

#include <algorithm>
#include <format>

#include "base/text.hpp"
#include "vision/outline.hpp"

namespace tapwright {
namespace {

constexpr std::size_t longest_label = 60;

std::vector<const Element*> neighbours_of(const Element& thing, const Screen& screen) {
  std::vector<const Element*> others;
  for (const Element& other : screen.elements()) {
    const bool is_thing = thing_of(other.id, screen).id == other.id && (other.control != no_node || is_wordless(other));
    // Other rows hold other data.
    if (is_thing && other.id != thing.id && other.on_page() && are_same_sort(thing.role, other.role) &&
        (other.row == thing.row || other.row == no_node))
      others.push_back(&other);
  }
  std::ranges::stable_sort(others, {}, [&](const Element* other) { return gap_between(other->box, thing.box); });
  return others;
}

}  // namespace

const Element& thing_of(int element, const Screen& screen) {
  const int control = screen[element].control;
  const bool is_part = control != no_node && is_control(screen[control].role) && !screen[control].item;
  return screen[is_part ? control : element];
}

std::string label_of(const Element& thing) {
  const std::string words = is_input(thing.role) && !is_tickable(thing.role) ? "" : thing.words;
  for (const std::string* label : {&thing.label, &words, &thing.nearby_label, &thing.name, &thing.hint}) {
    if (!letters_and_digits(*label).empty()) return collapse_spaces(*label);
  }
  return "";
}

bool are_same_sort(Role a, Role b) { return is_tickable(a) == is_tickable(b) && is_input(a) == is_input(b); }

bool is_wordless(const Element& thing) {
  const bool is_symbol = thing.role == Role::text && thing.control != no_node;
  return (thing.role == Role::icon || thing.role == Role::button || thing.role == Role::link || is_symbol) &&
         letters_and_digits(thing.words).empty();
}

Landmark landmark_of(int element, const Screen& screen) {
  const Element& thing = thing_of(element, screen);
  // A control with several lines goes by the one that was named.
  const bool is_line = !is_input(thing.role) && !letters_and_digits(screen[element].text).empty();
  Landmark landmark{.role = thing.role, .label = is_line ? collapse_spaces(screen[element].words) : label_of(thing)};
  if (length_in_code_points(landmark.label) > longest_label) landmark.label.clear();
  for (const Element* other : neighbours_of(thing, screen)) {
    const std::string label = label_of(*other);
    if (is_wordless(thing) && is_wordless(*other) && gap_between(other->box, thing.box) < 4 * thing.box.height() &&
        landmark.look.empty())
      landmark.look = outline_of(screen.frame(), thing.seen);
    if (!label.empty() && label != landmark.label && length_in_code_points(label) <= longest_label &&
        landmark.among.size() < most_neighbours && !std::ranges::contains(landmark.among, label))
      landmark.among.push_back(label);
  }
  std::ranges::sort(landmark.among);
  return landmark;
}

std::optional<bool> looks_like(const Landmark& landmark, const Element& thing, const Screen& screen) {
  if (!is_wordless(thing)) return false;
  const std::string label = label_of(thing);
  if (!landmark.label.empty() && fold(label) == fold(landmark.label)) return true;
  if (std::ranges::contains(landmark.among, label)) return false;
  if (!thing.visible()) return std::nullopt;
  return are_alike(landmark.look, outline_of(screen.frame(), thing.seen));
}

std::string describe(const Landmark& landmark) {
  return std::format("the {}{}", name_of(landmark.role), landmark.label.empty() ? "" : " " + in_quotes(landmark.label));
}

}  // namespace tapwright
