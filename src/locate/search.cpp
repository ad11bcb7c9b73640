#include "locate/search.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "locate/descriptions.hpp"
#include "locate/searcher.hpp"
#include "vision/pixels.hpp"

namespace tapwright {
namespace {

/// The kind that the verb implies, where the sentence names none.
Kind implied_kind(const Target& target, Purpose purpose) {
  const bool loose = target.kind == Kind::any || target.kind == Kind::text;
  if (purpose == Purpose::type && (loose || target.kind == Kind::heading)) return Kind::field;
  if (purpose == Purpose::tick &&
      (loose || target.kind == Kind::option || target.kind == Kind::button || target.kind == Kind::field)) {
    return Kind::checkbox;
  }
  if (target.kind != Kind::any || target.words) return target.kind;
  return target.colour && purpose == Purpose::tap ? Kind::button : Kind::row;
}

/// Traditional characters can name a control of an app in simplified ones, but do not prove what it shows.
Search in_simplified_characters(Target target, Purpose purpose, const Scene& scene, const Target& original) {
  target.words->text = simplified(target.words->text);
  if (target.words->text == original.words->text) return {};
  const bool must_be_literal = purpose == Purpose::exist && target.words->form == Words::Form::quoted;
  Search same = search_as(std::move(target), purpose, scene, original);
  for (Candidate& candidate : same.found) candidate.doubtful = candidate.doubtful || must_be_literal;
  return same;
}

/// Without a tree, a field with no border is known only by the words in or beside it.
Search field_by_its_words(Target target, Purpose purpose, const Scene& scene, const Target& original) {
  if (!target.words && (target.relations.empty() || target.ordinal || purpose != Purpose::type)) return {};
  target.kind = target.words ? Kind::any : Kind::text;
  target.partial = target.words && search(target, Purpose::tap, scene).found.empty();
  Search words = search_as(target, purpose == Purpose::type ? Purpose::tap : purpose, scene, original);
  // A hint is short and pale; a sentence that mentions the words is no field.
  std::erase_if(words.found, [&](const Candidate& c) {
    return (c.partial || !target.words) &&
           shades_in(scene.screen.frame(), scene.screen[c.element].seen).contrast() > 175;
  });
  return words;
}

/// The step says just where the icon is, and one is there that the library does not know.
Search unknown_icon_in_place(const Target& target, const Scene& scene, const Target& original) {
  const bool is_placed = std::ranges::any_of(target.relations, [&](const Relation& relation) {
    return relation.placement == Placement::left_of || relation.placement == Placement::right_of ||
           (relation.placement == Placement::inside && target.region);
  });
  if (!is_placed || scene.book.icons_called(target.words->text).empty()) return {};
  const Target any_icon{.kind = Kind::icon, .region = target.region, .relations = target.relations};
  Search there = search_as(any_icon, Purpose::tap, scene, original);
  there.described = true;
  const bool is_unknown = there.found.size() == 1 && scene.screen[there.found.front().element].icon.empty() &&
                          scene.screen[there.found.front().element].source == Source::pixels;
  return is_unknown ? there : Search();
}

/// Without a tree, controls go unrecognised that their words or their place still give away.
std::optional<Search> by_sight_alone(Target target, Purpose purpose, const Scene& scene, const Target& original) {
  if (scene.by_meaning && target.words && (purpose == Purpose::tap || purpose == Purpose::tick)) {
    if (Search icon = unknown_icon_in_place(target, scene, original); !icon.found.empty()) return icon;
  }
  if (target.kind == Kind::field) {
    Search words = field_by_its_words(target, purpose, scene, original);
    if (target.words || !words.found.empty()) return words;
  }
  if (purpose == Purpose::tick && !target.words && original.kind == Kind::any && target.ordinal) {
    target.kind = Kind::row;
    if (Search mark = search_as(target, purpose, scene, original); !mark.found.empty()) return mark;
  }
  return std::nullopt;
}

}  // namespace

bool Search::beats(const Search& likelier) const {
  if (loose || grounding < likelier.grounding) return false;
  return likelier.found.empty() ? !found.empty() || grounding > likelier.grounding
                                : !found.empty() && grounding > likelier.grounding;
}

Search search(const Target& target, Purpose purpose, const Scene& scene) {
  Target specific = target;
  specific.kind = implied_kind(target, purpose);
  const auto is_in_box = [](const Relation& relation) {
    return relation.placement == Placement::inside &&
           (relation.anchor.kind == Kind::row || relation.anchor.kind == Kind::dialog ||
            relation.anchor.kind == Kind::popup || relation.anchor.kind == Kind::card);
  };
  if (specific.kind == Kind::heading && !specific.words && std::ranges::any_of(target.relations, is_in_box)) {
    std::tie(specific.kind, specific.content) = std::pair(Kind::text, Content::title);
  }
  Search result = search_as(specific, purpose, scene, target);
  if (result.found.empty() && target.words) {
    Search same = in_simplified_characters(specific, purpose, scene, target);
    if (!same.found.empty()) return same;
  }
  if (result.found.empty() && result.missing_anchor == nullptr && scene.by_meaning) {
    for (const Target& plainer : plainer_forms(specific, scene)) {
      Search other = search_as(plainer, purpose, scene, target);
      if (!fits_description(specific, plainer, other.found, purpose, scene)) continue;
      other.grounding = std::max(other.grounding, 1);
      other.described = true;
      return other;
    }
  }
  if (result.found.empty() && !scene.screen.lists_controls()) {
    if (auto guess = by_sight_alone(specific, purpose, scene, target)) return std::move(*guess);
  }
  if (result.found.empty() && result.doubt.empty() && result.missing_anchor == nullptr && target.words) {
    // The words are there, so what is missing may be only Tapwright's grasp of the control or value that they label.
    const bool labels_control = is_input(specific.kind) && result.rejected.empty();
    const bool labels_value = purpose == Purpose::read && target.kind == Kind::any && !target.relations.empty();
    const Search words =
        labels_control || labels_value ? search({.words = target.words}, Purpose::tap, scene) : Search();
    if (!words.found.empty()) {
      result.doubt = "its words are on the page: what goes with them could not be made out";
      result.grounding = std::max(result.grounding, words.grounding);
    }
  }
  return result;
}

bool hides_more(const Screen& screen) {
  return !screen.knows_whole_page() &&
         (!screen.system_ui().keyboard.empty() ||
          std::ranges::any_of(screen.elements(), [](const Element& e) { return e.on_page() && e.room.any(); }));
}

}  // namespace tapwright
