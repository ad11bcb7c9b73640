#include "locate/heirs.hpp"

#include <algorithm>
#include <ranges>

#include "base/text.hpp"
#include "language/gist.hpp"

namespace tapwright {
namespace {

constexpr double least_likeness = 0.6;
/// Where not all that stood beside it is known, so that being new on the page says nothing.
constexpr double least_likeness_in_crowd = 0.82;
constexpr double least_lead = 0.08;

std::string figures_in(const std::string& label) {
  return to_utf8(to_code_points(fold(label)) | std::views::filter(is_digit) | std::ranges::to<std::u32string>());
}

/// The listed terms of one gist that the other lacks.
std::vector<std::string> own_terms(const Gist& gist, const Gist& other, const Phrasebook& book) {
  std::vector<std::string> terms;
  for (const std::string& term : gist.terms) {
    if (!other.terms.contains(term) && !book.first_synonym(letters_and_digits(term)).empty()) terms.push_back(term);
  }
  return terms;
}

bool contradict(const std::string& a, const std::string& b, const Phrasebook& book) {
  const Gist first = gist_of(a, book);
  const Gist second = gist_of(b, book);
  if (first.is_negated != second.is_negated || figures_in(a) != figures_in(b)) return true;
  const std::vector<std::string> lost = own_terms(first, second, book);
  const std::vector<std::string> gained = own_terms(second, first, book);
  const auto has = [&](const std::vector<std::string>& terms, WordList list) {
    return std::ranges::any_of(terms, [&](const std::string& term) { return book.lists(list, term); });
  };
  if (has(lost, WordList::undoing) || has(gained, WordList::undoing)) return true;
  return !lost.empty() && !gained.empty() && !(has(lost, WordList::submitting) && has(gained, WordList::submitting));
}

/// A name or a city is much like another to the text model, so only what reads as a command or an input's label may
/// be reworded freely.
bool is_wording(const Landmark& landmark, const Element& thing, const Phrasebook& book) {
  if (thing.item || thing.control == no_node) return false;
  if (is_input(landmark.role)) return landmark.role != Role::radio && thing.row == no_node;
  return !own_terms(gist_of(landmark.label, book), {}, book).empty() || book.mentions(WordList::verbs, landmark.label);
}

double kinship(const Landmark& landmark, const Element& thing, const Phrasebook& book) {
  const std::string label = label_of(thing);
  if (label.empty() || !are_same_sort(landmark.role, thing.role) || cannot_be(landmark, label, book)) return 0;
  const Gist gist = gist_of(label, book);
  if (!gist.terms.empty() && gist.terms == gist_of(landmark.label, book).terms) return 2;
  return is_wording(landmark, thing, book) ? book.encoder().likeness(landmark.label, label).value_or(0) : 0;
}

Search if_single(Search found) { return found.found.size() == 1 ? std::move(found) : Search(); }

Target called(Target target, const std::string& label) {
  target.words = Words{label};
  target.partial = false;
  if (target.kind == Kind::icon) target.kind = Kind::any;
  return target;
}

Search renamed(const Landmark& landmark, const Target& target, Purpose purpose, const Scene& scene) {
  std::map<std::string, double> scores;
  for (const Element& element : scene.screen.elements()) {
    const bool is_thing = thing_of(element.id, scene.screen).id == element.id && element.control != no_node;
    if (is_thing && scene.offers(element))
      scores[label_of(element)] = std::max(scores[label_of(element)], kinship(landmark, element, scene.book));
  }
  if (scores.empty()) return {};
  const auto [label, best] = *std::ranges::max_element(scores, {}, [](const auto& one) { return one.second; });
  const auto is_close = [bar = best - least_lead](const std::pair<const std::string, double>& one) {
    return one.second > bar;
  };
  const double least = landmark.among.size() < most_neighbours ? least_likeness : least_likeness_in_crowd;
  if (best < least || std::ranges::count_if(scores, is_close) > 1) return {};
  return if_single(search(called(target, label), purpose, scene));
}

/// "Below From" has become "beside From", or "at the top" is no longer so. Which row it is in is never given up.
Search moved(const Landmark& landmark, Target target, Purpose purpose, const Scene& scene) {
  if (target.ordinal || landmark.label.empty()) return {};
  target.region.reset();
  target.colour.reset();
  for (Relation& relation : target.relations) {
    if (relation.placement > Placement::row_of && relation.placement != Placement::between)
      relation.placement = Placement::near;
  }
  Search same = if_single(search(called(target, landmark.label), purpose, scene));
  if (same.found.empty()) return {};
  const Element& thing = thing_of(same.found.front().element, scene.screen);
  for (const Relation& relation : target.relations) {
    if (relation.placement != Placement::near) continue;
    const Candidates anchors = search(relation.anchor, Purpose::anchor, scene).found;
    const auto is_nearer = [&](const Element& other) {
      return other.role == thing.role && other.on_page() &&
             !scene.screen.is_within(anchors.front().element, other.id) &&
             gap_between(other.box, anchors.front().box) < gap_between(thing.box, anchors.front().box);
    };
    if (anchors.size() != 1 || std::ranges::any_of(scene.screen.elements(), is_nearer)) return {};
  }
  return same;
}

}  // namespace

bool cannot_be(const Landmark& landmark, const std::string& label, const Phrasebook& book) {
  if (landmark.label.empty() || fold(label) == fold(landmark.label)) return false;
  return std::ranges::contains(landmark.among, label) || contradict(landmark.label, label, book);
}

Search recognise(const Landmark& landmark, const Target& target, Purpose purpose, const Scene& scene) {
  if (!landmark.loose || landmark.label.empty()) return {};
  if (Search same = if_single(search(called(target, landmark.label), purpose, scene)); !same.found.empty()) return same;
  Scene lenient = scene;
  lenient.by_meaning = true;
  Search meant = if_single(search(target, purpose, lenient));
  if (!meant.found.empty() && landmark_of(meant.found.front().element, scene.screen).label == landmark.label)
    return meant;
  return moved(landmark, target, purpose, scene);
}

Search find_heir(const Landmark& landmark, const Target& target, Purpose purpose, const Scene& scene) {
  if (landmark.label.empty() || !target.words) return {};
  // It is still there, and only not where it should be: covered, or in other rows.
  const bool is_still_there = !name_candidates({.words = Words{landmark.label}}, Purpose::tap, scene).empty();
  Search same = is_still_there ? moved(landmark, target, purpose, scene) : Search();
  const auto is_itself = [&](const Element& e) {
    return e.on_page() && e.control == e.id && are_same_sort(e.role, landmark.role) && label_of(e) == landmark.label;
  };
  if (!same.found.empty() || std::ranges::any_of(scene.screen.elements(), is_itself)) return same;
  return renamed(landmark, target, purpose, scene);
}

Search find_displaced(const Landmark& landmark, const Element& usurper, const Scene& scene) {
  Search same;
  for (const Element& element : scene.screen.elements()) {
    if (thing_of(element.id, scene.screen).id == element.id && element.row == usurper.row &&
        element.card == usurper.card && scene.offers(element) && looks_like(landmark, element, scene.screen) == true)
      same.found.push_back({element.id, element.box});
  }
  return if_single(std::move(same));
}

}  // namespace tapwright
