#include "locate/values.hpp"

#include <algorithm>
#include <ranges>

#include "base/text.hpp"
#include "locate/sections.hpp"

namespace tapwright {
namespace {

std::string without_leading_punctuation(const std::string& text) {
  const std::size_t first = text.find_first_not_of(":= ");
  return first == std::string::npos ? "" : text.substr(first);
}

/// The end of the text that folds to `folded`. A code that is remembered must be typed back in its own case.
std::string as_written(const std::string& folded, const std::string& text) {
  const std::u32string characters = to_code_points(text);
  const auto end_of = [&](std::size_t length) { return to_utf8(characters.substr(characters.size() - length)); };
  const auto lengths = std::views::iota(std::size_t{0}, characters.size() + 1);
  const auto length =
      std::ranges::partition_point(lengths, [&](std::size_t one) { return fold(end_of(one)).size() < folded.size(); });
  return length != lengths.end() && fold(end_of(*length)) == folded ? collapse_spaces(end_of(*length)) : folded;
}

bool could_be_value(const Element& other, const Element& label, const Screen& screen) {
  // Not the old price, a colon, or a stepper's plus and minus.
  const bool is_sign = !other.text.empty() && !std::string_view(":*").contains(fold(other.text)) &&
                       (other.control == no_node || screen[other.control].words != other.words);
  const bool says_something = is_sign || !letters_and_digits(other.text + other.value).empty();
  return other.id != label.id && other.on_page() && other.floating == label.floating && !other.struck && says_something;
}

/// The other text in a box that holds just the two, as a figure over its caption is.
const Element* partner_of(const Element& label, const Screen& screen) {
  const Element* partner = nullptr;
  for (const Element& other : screen.elements()) {
    if (label.parent == no_node || !screen.is_within(other.id, label.parent) || !could_be_value(other, label, screen)) {
      continue;
    }
    if (partner != nullptr) return nullptr;
    partner = &other;
  }
  return partner != nullptr && screen[label.parent].box.height() < 6 * label.box.height() ? partner : nullptr;
}

/// The nearest text to the right on the label's line, or else just below it.
const Element* text_after(const Element& label, Box box, const Screen& screen) {
  const Element* right = nullptr;
  const Element* below = nullptr;
  for (const Element& other : screen.elements()) {
    if (!could_be_value(other, label, screen) || (label.row != no_node && !screen.is_within(other.id, label.row))) {
      continue;
    }
    if (on_same_line(box, other.box) && other.box.left >= box.right - 2 &&
        (right == nullptr || other.box.left < right->box.left)) {
      right = &other;
    }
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

std::string option_words(const Element& option) {
  return is_tickable(option.role) && option.words.empty() ? option.any_label() : option.words;
}

/// The radio buttons or segments that `text` is one of; none if it stands alone.
std::vector<const Element*> options_around(const Element& text, const Screen& screen) {
  std::vector<const Element*> options;
  int group = text.parent;
  for (int level = 0; level < 4 && group != no_node && options.size() < 2; ++level, group = screen[group].parent) {
    options.clear();
    for (const Element& other : screen.elements()) {
      const bool is_option = is_tickable(other.role) || (is_control(other.role) && !is_input(other.role) &&
                                                         !letters_and_digits(other.words).empty());
      const bool same_group = text.row == other.row || text.row == no_node || screen[text.row].words == text.words;
      if (is_option && same_group && other.on_page() && screen.is_within(other.id, group)) options.push_back(&other);
    }
  }
  const bool is_one_of_them = std::ranges::any_of(options, [&](const Element* option) {
    return on_same_line(option->box, text.box) && collapse_spaces(option_words(*option)) == text.words;
  });
  return options.size() > 1 && is_one_of_them ? options : std::vector<const Element*>();
}

/// Known only where exactly one is marked.
std::vector<std::string> chosen_among(const std::vector<const Element*>& options) {
  std::vector<std::string> chosen;
  for (const Element* option : options) {
    if (option->checked.value_or(option->selected)) chosen.push_back(collapse_spaces(option_words(*option)));
  }
  chosen.erase(std::ranges::unique(chosen).begin(), chosen.end());
  return chosen.size() == 1 ? chosen : std::vector<std::string>();
}

/// Grows `value` by the pieces that follow `last` on its line, and notes each place where it could end.
std::vector<std::string> continue_value(std::string value, const Element* last, const Screen& screen) {
  std::vector<std::string> values;
  for (const Element& next : screen.elements().subspan(static_cast<std::size_t>(last->id) + 1)) {
    if (next.text.empty() || next.struck) continue;
    const bool close = on_same_line(last->box, next.box) && next.box.left - last->box.right < 3 * last->box.height();
    const bool is_action = next.control != last->control && next.control != no_node &&
                           (screen[next.control].role == Role::button || screen[next.control].role == Role::link);
    if ((!next.joined && !close) || is_action) break;
    const std::string_view joint = joint_between(*last, next);
    if (!joint.empty()) values.push_back(value);
    value.append(joint).append(next.words);
    last = &next;
  }
  values.push_back(std::move(value));
  return values;
}

/// A dialog also "is" any one of its texts, and a row the first of its own that has letters, or the next after a code.
std::vector<std::string> values_inside(const Element& element, Kind kind, const Screen& screen) {
  std::vector<std::string> values;
  std::string all = element.words;
  for (const Element& inner : screen.elements()) {
    if (!inner.on_page() || inner.struck || !screen.is_within(inner.id, element.id)) continue;
    if (!inner.value.empty()) all += " " + inner.value;
    const bool has_only_code = values.size() == 1 && !values.front().contains(' ') &&
                               std::ranges::any_of(to_code_points(values.front()), is_digit);
    const bool names_row = (kind == Kind::row || kind == Kind::card) && (values.empty() || has_only_code) &&
                           std::ranges::any_of(to_code_points(inner.text), is_letter);
    if (names_row || (kind == Kind::dialog && !inner.text.empty())) values.push_back(inner.words);
  }
  values.push_back(collapse_spaces(all));
  return values;
}

/// A column's heading is followed by the next heading, not by a value.
bool are_column_headings(const Element& first, const Element& second, const Screen& screen) {
  const int cell = enclosing(Role::cell, second.id, screen);
  const int table = enclosing(Role::table, first.id, screen);
  return cell != no_node && table != no_node && screen[cell].header &&
         screen[cell].box.top <= screen[table].box.top + first.box.height();
}

/// The words of the box beside a label, which holds more than one text for a multiple choice. Empty if it also holds
/// buttons, whose words are no value.
std::string words_of_holder(const Element& value, const Element& label, const Screen& screen) {
  int holder = value.id;
  while (screen[holder].parent != no_node && !screen.is_within(label.id, screen[holder].parent)) {
    holder = screen[holder].parent;
  }
  const bool has_buttons = std::ranges::any_of(screen.elements(), [&](const Element& inner) {
    return inner.role == Role::button && !inner.words.empty() && screen.is_within(inner.id, holder) &&
           !screen.is_within(value.id, inner.id);
  });
  return has_buttons ? "" : screen[holder].words;
}

std::vector<std::string> values_after(const Candidate& candidate, const Screen& screen) {
  const Element& label = screen[candidate.element];
  // A currency sign starts the value; a star or question mark ends the label.
  if (const std::string rest = without_leading_punctuation(candidate.rest);
      rest.find_first_not_of("*?.: ") != std::string::npos) {
    return continue_value(as_written(rest, label.text), &label, screen);
  }
  const Element* next = partner_of(label, screen);
  if (next == nullptr) next = text_after(label, candidate.box, screen);
  if (next == nullptr || are_column_headings(label, *next, screen)) return {};
  if (const auto options = options_around(*next, screen); !options.empty()) return chosen_among(options);
  if (is_input(next->role)) return {next->value};
  std::vector<std::string> values =
      next->id < label.id ? std::vector{next->words} : continue_value(next->words, next, screen);
  if (std::string all = words_of_holder(*next, label, screen); all.starts_with(values.back() + " ")) {
    values.push_back(std::move(all));
  }
  return values;
}

}  // namespace

bool has_cell_beside(const Element& text, const std::string& words, const Screen& screen) {
  if ((text.text.empty() && !is_input(text.role)) || text.row == no_node ||
      std::ranges::none_of(to_code_points(words), is_letter))
    return false;
  const int table = enclosing(Role::table, text.id, screen);
  const auto is_heading = [&](const Element& cell) {
    return cell.header && cell.row != no_node && cell.row != text.row && screen.is_within(cell.id, table) &&
           screen[cell.row].box.top <= screen[table].box.top + text.box.height();
  };
  const auto says_it = [&](const Element& cell) {
    return cell.role == Role::cell && cell.row == text.row && fold(cell.words) == fold(words) &&
           !screen.is_within(text.id, cell.id);
  };
  return table != no_node && std::ranges::any_of(screen.elements(), says_it) &&
         std::ranges::count_if(screen.elements(), is_heading) > 2;
}

bool may_be_placeholder(std::string_view value, const Screen& screen) {
  return std::ranges::any_of(screen.elements(), [&](const Element& text) {
    return text.faint && text.on_page() && value.starts_with(text.words);
  });
}

std::optional<std::string> words_under(const Element& label, const Screen& screen) {
  const bool is_heading = enclosing(Role::heading, label.id, screen) != no_node;
  const bool in_a_row = label.row != no_node && screen[label.row].box.height() < 5 * label.box.height();
  if (in_a_row && !is_heading) return values_of({.element = label.row}, {}, screen).back();
  const Element* next = text_after(label, label.box, screen);
  const auto section = section_named_by(label, screen);
  if (!section || (!is_heading && next != nullptr && on_same_line(next->box, label.box))) return std::nullopt;
  std::string words;
  for (const Element& inner : screen.elements()) {
    if (inner.on_page() && inner.id != label.id && section->holds(inner, screen)) {
      words += (inner.joined ? "" : " ") + inner.text + inner.value;
    }
  }
  return collapse_spaces(words);
}

std::vector<std::string> values_of(const Candidate& candidate, const Target& target, const Screen& screen) {
  const Element& element = screen[candidate.element];
  if (is_tickable(element.role)) return {};
  if (is_input(element.role)) {
    return {element.value.empty() && element.role == Role::select ? element.words : element.value};
  }
  const bool is_label = target.words && target.kind == Kind::any && !element.text.empty();
  return is_label ? values_after(candidate, screen) : values_inside(element, target.kind, screen);
}

}  // namespace tapwright
