#include "jobs/explore/things.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "base/text.hpp"
#include "jobs/audit/change.hpp"
#include "jobs/explore/habits.hpp"
#include "locate/sections.hpp"

namespace tapwright::explore {
namespace {

constexpr std::size_t longest_gist = 40;
constexpr std::size_t longest_menu_entry = 28;

std::string clue_of(int element, const Screen& screen) {
  std::vector<std::string> names;
  for (const Element* part : parts_of(element, screen) | std::views::take(3)) {
    for (const std::string& name : split(part->keywords, ' ')) {
      if (!name.empty() && !Habits::built_in().states.find(name)) names.push_back(name);
    }
    if (!screen.knows_whole_page() && !part->icon.empty()) names.push_back(part->icon);
  }
  return join(names, " ");
}

/// A page can listen for every tap in one place, and then nothing marks what takes one.
bool might_take_touch(const Element& element, const Screen& screen) {
  const bool is_plain = element.item || element.role == Role::card || element.role == Role::icon ||
                        element.role == Role::canvas || element.role == Role::image || !element.text.empty();
  return is_plain && element.control == no_node && !element.blocked && !element.notice &&
         (screen.knows_whole_page() ? element.on_page() : element.visible());
}

bool holds_data(int row, const Screen& screen) {
  if (lies_in(Role::navigation, row, screen)) return false;
  const Element& whole = screen[row];
  const std::vector<const Element*> parts = parts_of(row, screen);
  const auto is_row = [&](const Element* part) { return part->item && part->id != row; };
  const auto has_digit = [](const std::string& text) { return text.find_first_of("0123456789") != std::string::npos; };
  const auto texts =
      std::ranges::count_if(parts, [](const Element* part) { return !letters_and_digits(part->text).empty(); });
  return std::ranges::none_of(parts, is_row) &&
         std::ranges::none_of(parts, [](const Element* part) { return part->role == Role::field; }) &&
         (texts > 2 || length_in_code_points(whole.words) > longest_menu_entry || has_digit(first_words(row, screen)) ||
          (texts == 2 && has_digit(whole.words) && length_in_code_points(whole.words) > 12));
}

/// A label may hold the field's complaint too, which comes and goes.
std::string steady_label(const Control& field, const Screen& screen) {
  for (int id = field.element - 1; id >= std::max(0, field.element - 4); --id) {
    if (!letters_and_digits(screen[id].text).empty() && field.label.starts_with(screen[id].words))
      return screen[id].words;
  }
  return field.label;
}

int depth_of(int element, const Screen& screen) {
  return element == no_node ? 0 : 1 + depth_of(screen[element].parent, screen);
}

void group_into_families(std::vector<Thing>& things, const Screen& screen) {
  std::map<std::string, int> namesakes;
  for (const Thing& thing : things) ++namesakes[thing.handle.label];
  std::map<int, bool> is_data;
  std::map<std::pair<int, Role>, int> places;
  for (Thing& thing : things) {
    const Handle& own = thing.handle;
    const int row = screen[thing.control.element].row;
    const bool is_figure = own.label.contains('#') && letters_and_digits(own.label).empty();
    std::string place = "apart";
    if (row != no_node) {
      if (!is_data.contains(row)) is_data[row] = holds_data(row, screen);
      thing.is_data = is_data.at(row);
      const int nth = places[{row, own.role}]++;
      const bool has_own_words = !own.label.empty() && (nth > 0 || !own.context.empty());
      const bool is_named =
          thing.is_control && (namesakes.at(own.label) > 1 || (has_own_words && own.role == Role::button));
      place = std::format("{}|{}|{}", depth_of(row, screen), thing.is_data,
                          is_named ? own.label + own.clue : std::to_string(nth));
    } else if (namesakes.at(own.label) > 3) {
      place = own.label + own.clue;
      thing.is_data = !place.empty();
    }
    thing.is_data = thing.is_data || is_figure;
    thing.family = std::format("{}|{}", name_of(own.role),
                               is_figure                            ? "figure"
                               : thing.is_control || row != no_node ? place
                                                                    : "guess");
  }
}

}  // namespace

std::string first_characters(const std::string& text, std::size_t most) {
  // No character takes more than four bytes, so a long text need not be decoded whole.
  return to_utf8(to_code_points(text.substr(0, 4 * most)).substr(0, most));
}

std::string abridged(const std::string& text, std::size_t most) {
  const std::string start = first_characters(text, most);
  return start.size() < text.size() ? start + "…" : start;
}

std::string gist_of(const std::string& text) {
  const std::string start = first_characters(text, longest_gist);
  return audit::shape_of(fold(start)) + (start.size() < text.size() ? "…" : "");
}

bool lies_in(Role role, int element, const Screen& screen) { return enclosing(role, element, screen) != no_node; }

std::vector<Thing> things_on(const Screen& screen) {
  std::map<int, Control> controls;
  for (Control& control : controls_of(screen)) controls.emplace(control.element, std::move(control));
  std::vector<Thing> things;
  std::map<std::string, int> twins;
  std::map<Role, int> slots;
  for (const Element& element : screen.elements()) {
    const bool is_control = controls.contains(element.id);
    if (!is_control && !might_take_touch(element, screen)) continue;
    Thing thing{.control = is_control ? std::move(controls.at(element.id)) : as_control(element, screen),
                .is_control = is_control};
    thing.control.is_sure = thing.control.is_sure && is_control;
    Handle& handle = thing.handle = {element.role, gist_of(thing.control.label), gist_of(thing.control.context)};
    if ((element.role == Role::field || element.role == Role::select) && !handle.label.empty())
      handle = {element.role, gist_of(steady_label(thing.control, screen))};
    if (handle.label.empty()) handle.clue = clue_of(element.id, screen);
    handle.nth = twins[handle.key()]++;
    handle.slot = slots[element.role]++;
    things.push_back(std::move(thing));
  }
  group_into_families(things, screen);
  std::map<std::pair<Role, std::string>, int> namesakes;
  for (const Thing& thing : things) ++namesakes[{thing.handle.role, thing.handle.label}];
  for (Thing& thing : things) {
    Handle& handle = thing.handle;
    // What stands before it may change, and matters only where its own words do not tell it.
    const bool stands_alone = !handle.label.empty() && namesakes.at({handle.role, handle.label}) == 1;
    if (stands_alone && !thing.is_data && !screen[thing.control.element].floating) handle.context.clear();
    if (!thing.is_data && !is_input(handle.role)) handle.slot = -1;
  }
  return things;
}

const Thing* find_thing(const Handle& handle, std::span<const Thing> things) {
  const auto likeness = [&](const Thing& thing) {
    const Handle& own = thing.handle;
    if (own.role != handle.role) return 0;
    const bool has_same_words = own.label == handle.label && own.clue == handle.clue;
    const bool has_same_slot = handle.slot >= 0 && own.slot == handle.slot;
    if (!has_same_words)
      return has_same_slot && (is_input(own.role) ? own.context == handle.context : thing.is_data) ? 1 : 0;
    // A bare icon is known only by its row.
    if (own.label.empty() && own.clue.empty() && own.context != handle.context && !has_same_slot) return 0;
    return 2 + (own.context == handle.context ? 4 : 0) + (own.nth == handle.nth ? 2 : 0) + (has_same_slot ? 1 : 0);
  };
  const auto best = std::ranges::max_element(things, {}, likeness);
  return best != things.end() && likeness(*best) > 0 ? &*best : nullptr;
}

const Thing* thing_for(int element, std::span<const Thing> things, const Screen& screen) {
  for (; element != no_node; element = screen[element].parent) {
    const auto own = std::ranges::find(things, element, [](const Thing& thing) { return thing.control.element; });
    if (own != things.end()) return &*own;
  }
  return nullptr;
}

}  // namespace tapwright::explore
