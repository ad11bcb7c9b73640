#include "jobs/controls.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "language/paraphrase.hpp"
#include "language/sentence.hpp"
#include "locate/icons.hpp"
#include "locate/landmark.hpp"
#include "locate/search.hpp"
#include "locate/single_out.hpp"

namespace tapwright {
namespace {

constexpr std::size_t longest_guess = 24;

bool has_letter(const std::string& text) { return std::ranges::any_of(to_code_points(text), is_letter); }

/// A label or a wrapper only passes its taps on.
bool stands_for_another(const Element& element, const Screen& screen) {
  if (is_input(element.role)) return false;
  const std::vector<const Element*> parts = parts_of(element.id, screen);
  const bool wraps = std::ranges::any_of(parts, [&](const Element* inner) {
    if (inner->id == element.id || inner->control != inner->id || inner->source != element.source) return false;
    return share_inside(element.box, inner->box) > 0.7 || inner->box.contains(element.box.center()) ||
           (is_input(inner->role) && screen.knows_whole_page());
  });
  return wraps || (!element.words.empty() &&
                   std::ranges::any_of(
                       screen.elements(),
                       [&](const Element& input) { return is_input(input.role) && input.label == element.words; }) &&
                   screen.knows_whole_page() && element.role != Role::link);
}

/// Where no tree sees, any row, icon or short line might take a tap.
bool may_be_control(const Element& element, const Screen& screen) {
  if (element.source != Source::pixels || element.control != no_node) return false;
  int holder = element.parent;
  while (holder != no_node && screen[holder].source == Source::pixels) holder = screen[holder].parent;
  if (holder != no_node && screen[holder].role != Role::canvas && screen.lists_controls()) return false;
  if (element.role == Role::icon || element.item) return true;
  const bool is_heading = element.parent != no_node && screen[element.parent].role == Role::heading;
  return element.role == Role::text && element.row == no_node && !is_heading &&
         length_in_code_points(element.text) <= longest_guess;
}

bool reads_back(const std::string& step, int element, const Scene& scene) {
  const std::vector<Intent> intents = Sentence(step, scene.book, {}, Sentence::By::rules).likeliest();
  const auto* tap = intents.size() == 1 ? std::get_if<intent::Tap>(intents.data()) : nullptr;
  const Candidates found = tap != nullptr ? search(tap->target, Purpose::tap, scene).found : Candidates();
  return found.size() == 1 && scene.screen.is_within(found.front().element, element);
}

}  // namespace

std::vector<const Element*> parts_of(int element, const Screen& screen) {
  std::vector<const Element*> parts;
  for (const Element& part : screen.elements().subspan(static_cast<std::size_t>(element))) {
    if (screen.is_within(part.id, element)) {
      parts.push_back(&part);
    } else if (screen.elements().back().source == Source::tree) {
      break;  // only what pixels have added lies apart from its parent
    }
  }
  return parts;
}

std::string first_words(int element, const Screen& screen, int except) {
  for (const Element* part : parts_of(element, screen)) {
    if (has_letter(part->text) && (except == no_node || !screen.is_within(part->id, except))) return part->words;
  }
  return "";
}

Control as_control(const Element& element, const Screen& screen) {
  Control control{.element = element.id, .is_sure = element.source == Source::tree || is_tickable(element.role)};
  // A filled or outlined box around a few words.
  control.is_sure = control.is_sure || (element.role == Role::button && !element.words.empty());
  if (!is_input(element.role)) control.label = first_words(element.id, screen);
  if (control.label.empty()) control.label = label_of(element);
  for (const Element* part : control.label.empty() ? parts_of(element.id, screen) : std::vector<const Element*>()) {
    if (control.label.empty()) control.label = collapse_spaces(part->name);
  }
  if (control.label.empty() && !is_input(element.role)) control.label = element.words;
  for (const int holder : {element.row, element.card}) {
    if (holder != no_node && control.context.empty()) control.context = first_words(holder, screen, element.id);
  }
  return control;
}

std::vector<Control> controls_of(const Screen& screen) {
  std::vector<Control> controls;
  std::map<std::string, int> times;
  for (const Element& element : screen.elements()) {
    const bool is_reachable = screen.knows_whole_page() ? element.on_page() : element.visible();
    const bool takes_taps = element.control == element.id && element.box.area() * 2 < screen.bounds().area();
    if (!is_reachable || element.blocked ||
        !(takes_taps ? !stands_for_another(element, screen) : may_be_control(element, screen)))
      continue;
    Control control = as_control(element, screen);
    const std::string sort = std::format("{}|{}|{}|{}", name_of(element.role), fold(control.label),
                                         fold(control.context), screen.knows_whole_page() ? "" : element.icon);
    control.key = std::format("{}|{}", sort, ++times[sort]);
    controls.push_back(std::move(control));
  }
  return controls;
}

Control control_at(Point point, const Screen& screen) {
  const Element* best = nullptr;
  const auto rank = [](const Element& e) { return std::pair(e.control != e.id, e.seen.area()); };
  for (const Element& element : screen.elements()) {
    const bool counts = element.control == element.id || !element.text.empty() || element.role == Role::icon;
    if (counts && element.visible() && element.seen.contains(point) &&
        element.seen.area() * 2 < screen.bounds().area() && (best == nullptr || rank(element) <= rank(*best)))
      best = &element;
  }
  for (const Element& box : screen.elements()) {
    // A label passes its taps on.
    if (best != nullptr && !is_input(best->role) && is_tickable(box.role) && box.visible() &&
        (screen.is_within(box.id, best->id) ? box.label == best->words || screen.knows_whole_page()
                                            : !box.label.empty() && box.label == best->words))
      best = &box;
    // One that wraps a field can be the smaller of the two.
    if (best != nullptr && !is_control(best->role) && is_input(box.role) && box.visible() &&
        screen.is_within(box.id, best->id) &&
        (box.seen.contains(point) || (!box.label.empty() && box.label == best->words)))
      best = &box;
  }
  Control control = best != nullptr ? as_control(*best, screen) : Control();
  control.is_sure = true;  // somebody meant it as one
  return control;
}

bool looks_like_icon(int element, const std::string& icon, const Screen& screen) {
  return std::ranges::contains(parts_of(element, screen), icon, &Element::icon);
}

bool is_called_icon(int element, const std::string& icon, const Screen& screen, const Phrasebook& book) {
  const IconMeaning* meaning = book.icon_named(icon);
  return meaning != nullptr &&
         std::ranges::any_of(parts_of(element, screen), [&](const Element* part) { return has_clue(*part, *meaning); });
}

std::string step_for(const Control& control, const Screen& screen, const Phrasebook& book, bool by_place) {
  Vocabulary vocabulary;
  vocabulary.learn(screen);
  const Scene scene{.screen = screen, .book = book, .vocabulary = vocabulary};
  const Kind kind = from_name<Kind>(name_of(screen[control.element].role)).value_or(Kind::any);
  std::vector<Target> sorts{{.kind = kind}, {.kind = Kind::icon}};
  if (!control.label.empty() && !by_place) sorts.insert(sorts.begin(), {.words = Words{control.label}});
  std::vector<Target> targets;
  if (auto target = by_place ? std::nullopt : single_out(control.element, Purpose::tap, scene))
    targets.push_back(std::move(*target));
  for (Target& target : sorts) {
    // Counted as an ordinal counts them, which includes those out of view.
    for (target.ordinal = 1; target != Target{.ordinal = target.ordinal}; ++*target.ordinal) {
      const Candidates found = search(target, Purpose::tap, scene).found;
      if (!found.empty() && screen.is_within(found.front().element, control.element)) targets.push_back(target);
      if (found.empty() || found.front().element >= control.element) break;
    }
    const auto sound = std::ranges::find_if(
        targets, [&](const Target& one) { return reads_back("Tap " + paraphrase(one), control.element, scene); });
    if (sound != targets.end()) return "Tap " + paraphrase(*sound);
  }
  return "Tap " + paraphrase(targets.empty() ? Target{.words = sorts.front().words, .kind = kind} : targets.front());
}

}  // namespace tapwright
