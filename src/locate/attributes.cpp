#include "locate/attributes.hpp"

#include <algorithm>
#include <format>

#include "base/text.hpp"
#include "locate/amounts.hpp"
#include "locate/content.hpp"
#include "locate/history.hpp"
#include "locate/paraphrases.hpp"
#include "locate/search.hpp"
#include "locate/sections.hpp"
#include "locate/text_match.hpp"

namespace tapwright {
namespace {

bool has_letters(std::string_view text) { return std::ranges::any_of(to_code_points(text), is_letter); }

std::string heading_over(const Element& cell, const Screen& screen) {
  const int table = enclosing(Role::table, cell.id, screen);
  const auto heading = std::ranges::find_if(screen.elements(), [&](const Element& other) {
    return other.header && table != no_node && screen.is_within(other.id, table) &&
           other.box.bottom <= cell.box.top + 2 && other.box.contains({cell.box.center().x, other.box.center().y});
  });
  return heading != screen.elements().end() ? heading->words : "";
}

/// What the app calls a value. Within a row that the step has named, the words beside it are other values.
std::string label_of(const Element& value, const std::string& expected, bool in_named_place, const Screen& screen) {
  if (is_input(value.role)) return has_letters(value.any_label()) ? value.any_label() : value.hint;
  if (const int cell = enclosing(Role::cell, value.id, screen); cell != no_node)
    return heading_over(screen[cell], screen);
  const std::string own = fold(value.words);
  if (const std::size_t colon = own.find(':'); colon < own.find(fold(expected)) && has_letters(own.substr(0, colon)))
    return own.substr(0, colon);
  for (int id = value.id - 1; id > 0; --id) {
    const Element& text = screen[id];
    if (text.text.empty() || !has_letters(text.words)) continue;
    const bool is_beside = text.row == value.row && text.control == value.control && on_same_line(text.box, value.box);
    return is_beside && (!in_named_place || fold(text.words).ends_with(':')) ? text.words : "";
  }
  return "";
}

bool has_just_changed(const Element& value, const Scene& scene) {
  const Screen* before = scene.history != nullptr ? scene.history->before() : nullptr;
  return before != nullptr && !scene.history->has_turned_to(scene.screen) &&
         std::ranges::none_of(before->elements(), [&](const Element& old) {
           return old.words == value.words && old.value == value.value && !intersection(old.box, value.box).empty();
         });
}

/// Whether some text is about what the target describes, or is like the expected one but for its number.
bool has_counterpart(const Target& target, const std::string& expected, const Scene& scene) {
  return std::ranges::any_of(scene.screen.elements(), [&](const Element& text) {
    if (text.text.empty() || !text.on_page()) return false;
    return differs_only_in_number(expected, text.words) ||
           (target.words
                ? is_about(target.words->text, text.words, scene.book)
                : target.content && has_content(expected, *target.content) && has_content(text.words, *target.content));
  });
}

/// The texts and fields in the target's place, or with its very words if they are given.
Search in_place_of(const Target& target, Kind kind, std::optional<Words> words, const Scene& scene) {
  Search result =
      search({.words = std::move(words), .kind = kind, .region = target.region, .relations = target.relations},
             Purpose::exist, scene);
  // It points into a target that is gone.
  if (result.missing_anchor != nullptr) result.missing_anchor = &target;
  return result;
}

/// Whether the target is only the tester's name for a value, such as "the total".
bool names_attribute(const Target& target, const Scene& scene) {
  if (target.every || target.ordinal || target.colour || target.checked || target.selected || is_input(target.kind))
    return false;
  if (!target.words) return true;
  const std::string& words = target.words->text;
  return target.words->form == Words::Form::plain && !scene.vocabulary.knows(words) &&
         !scene.book.mentions(WordList::demands, words) && !scene.book.mentions(WordList::verbs, words);
}

/// Whether not finding the value is the app's doing rather than a misreading.
bool absence_tells(const Target& target, const Words& value, int grounding, const Scene& scene) {
  if (value.form == Words::Form::plain && !scene.vocabulary.knows(value.text)) return false;
  // The step may have been cut up wrongly, unless the page has the thing with another value.
  if (target.relations.empty()) return target.region || has_counterpart(target, value.text, scene);
  const Target& place = target.relations.front().anchor;
  return grounding != 0 || place.ordinal || !place.words;
}

/// A total need not be money, where it is given whole and with its unit.
bool can_be(Content content, const std::string& text, bool is_whole_with_unit) {
  return has_content(text, content) ||
         (content == Content::price && is_whole_with_unit && has_content(text, Content::number));
}

}  // namespace

Observation judge_attribute(const Target& target, const predicate::Reads& reads, const Scene& scene) {
  const Screen& screen = scene.screen;
  if (!names_attribute(target, scene) || reads.comparison) return {};
  const std::string& expected = reads.value.text;
  Search result = in_place_of(target, Kind::any, reads.value, scene);
  if (result.missing_anchor != nullptr || !result.doubt.empty() || result.anchors_disagree) return {};
  const bool is_figure = !has_letters(expected);
  const bool is_placed = !target.relations.empty() || target.region;
  if (result.found.empty() && amount_in(expected)) {
    result.found = in_place_of(target, Kind::text, std::nullopt, scene).found;
    std::erase_if(result.found, [&](const Candidate& text) {
      return !is_same_amount(fold(expected), fold(screen[text.element].words));
    });
  }
  if (result.found.empty()) {
    if (!absence_tells(target, reads.value, result.grounding, scene)) return {};
    return {false, std::format("nothing there reads {}", in_quotes(expected)), {}, result.grounding + 1};
  }
  const std::string description =
      target.words ? target.words->text : std::string(name_of(target.content.value_or(Content::value)));
  for (const Candidate& found : result.found) {
    const Element& value = screen[found.element];
    const std::string text = is_input(value.role) ? value.value : value.words;
    const std::string label = label_of(value, expected, !target.relations.empty(), screen);
    const bool is_vague = !target.words && target.content == Content::value;
    const bool is_whole =
        !found.partial || !reads.whole || fold(text).ends_with(fold(expected)) || (is_figure && amount_in(text));
    const bool is_of_sort = !target.content || can_be(*target.content, text, !found.partial && !is_figure);
    // A short number could be anything, unless it stands by itself in the place that was named.
    const bool is_telling = !is_figure || length_in_code_points(expected) > 2 ||
                            (is_placed && result.found.size() == 1) ||
                            (!found.partial && has_just_changed(value, scene) &&
                             std::ranges::count(result.found, false, &Candidate::partial) == 1);
    const bool is_called_so = is_about(description, label.empty() ? text : label, scene.book);
    if (found.doubtful || value.struck || !is_whole || !is_of_sort ||
        !(is_called_so || ((label.empty() || is_vague) && is_telling)))
      continue;
    return {true, std::format("{} is there, and was taken as the {}", describe(value, screen), in_quotes(description)),
            found, result.grounding};
  }
  return {};
}

}  // namespace tapwright
