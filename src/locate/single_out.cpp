#include "locate/single_out.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "locate/comparisons.hpp"
#include "locate/landmark.hpp"
#include "locate/search.hpp"

namespace tapwright {
namespace {

constexpr std::size_t most_anchors = 8;
constexpr std::size_t longest_anchor = 40;

Kind kind_of(const Element& thing) {
  if (thing.item && !is_control(thing.role)) return Kind::row;
  return from_name<Kind>(name_of(thing.role)).value_or(Kind::any);
}

/// The texts of its row from the first, and then the others from the nearest.
std::vector<Relation> places_of(const Element& thing, const Screen& screen) {
  std::vector<const Element*> texts;
  for (const Element& text : screen.elements()) {
    if (text.on_page() && !letters_and_digits(text.text).empty() && !screen.is_within(text.id, thing.id) &&
        length_in_code_points(text.words) <= longest_anchor && (thing.row == no_node || text.row == thing.row))
      texts.push_back(&text);
  }
  if (thing.row == no_node)
    std::ranges::stable_sort(texts, {}, [&](const Element* text) { return gap_between(text->box, thing.box); });
  texts.resize(std::min(texts.size(), most_anchors));
  std::vector<Relation> places;
  for (const Element* text : texts) {
    const bool is_before =
        on_same_line(text->box, thing.box) ? text->box.left < thing.box.left : text->box.top < thing.box.top;
    const Placement placement = thing.row != no_node ? Placement::row_of
                                : on_same_line(text->box, thing.box)
                                    ? (is_before ? Placement::right_of : Placement::left_of)
                                    : (is_before ? Placement::below : Placement::above);
    places.push_back({placement, {.words = Words{text->words}}});
  }
  return places;
}

std::vector<Target> names_of(const Element& element, const Screen& screen) {
  const Element& thing = thing_of(element.id, screen);
  std::vector<Target> names;
  const auto first_text = std::ranges::find_if(screen.elements(), [&](const Element& text) {
    return !is_input(thing.role) && !text.text.empty() && screen.is_within(text.id, element.id);
  });
  for (const std::string& label :
       {landmark_of(element.id, screen).label, first_text != screen.elements().end() ? first_text->words : ""}) {
    if (label.empty()) continue;
    if (is_control(thing.role)) names.push_back({.words = Words{label}, .kind = kind_of(thing)});
    names.push_back({.words = Words{label}});
  }
  if (!element.icon.empty()) names.push_back({.words = Words{element.icon, Words::Form::plain}, .kind = Kind::icon});
  return names;
}

}  // namespace

std::optional<Target> single_out(int element, Purpose purpose, const Scene& scene) {
  const Screen& screen = scene.screen;
  const Element& thing = thing_of(element, screen);
  const auto is_it = [&](const Candidate& one) {
    const int control = screen[one.element].control;
    return thing_of(one.element, screen).id == thing.id || (control != no_node && control == thing.control);
  };
  std::vector<Target> names = names_of(screen[element], screen);
  const std::size_t worded = names.size();
  if (kind_of(thing) != Kind::any) names.push_back({.kind = kind_of(thing)});
  std::vector<Target> tries;
  for (const Target& name : names) {
    // A row's button is that row's, even while it is the only one.
    const bool needs_place = !name.words || (thing.row != no_node && is_control(thing.role) && !thing.item);
    if (!needs_place) tries.push_back(name);
    for (const Relation& place : places_of(thing, screen)) tries.emplace_back(name).relations = {place};
    if (needs_place) tries.push_back(name);
  }
  for (const Target& target : tries) {
    const Candidates found = search(target, purpose, scene).found;
    if (found.size() == 1 && is_it(found.front())) return target;
  }
  // By its place in an order, only where its look will tell if that changes.
  if (worded > 0 || landmark_of(element, screen).look.empty()) return std::nullopt;
  for (Target& target : tries) {
    for (target.ordinal = 1; std::cmp_less_equal(*target.ordinal, most_anchors); ++*target.ordinal) {
      const Candidates found = search(target, purpose, scene).found;
      if (found.empty()) break;
      if (is_it(found.front())) return target;
    }
  }
  return std::nullopt;
}

std::optional<Target> source_of(const std::string& value, const Scene& scene) {
  for (const Element& text : scene.screen.elements()) {
    if (text.text.empty() || !text.visible() || fold(text.words) != fold(value)) continue;
    for (const Relation& place : places_of(text, scene.screen)) {
      for (const Target& target : {place.anchor, Target{.kind = Kind::text, .relations = {place}}}) {
        const Observation read = read_value(target, scene);
        if (read.holds && fold(read.reason) == fold(value)) return target;
      }
    }
  }
  return std::nullopt;
}

}  // namespace tapwright
