#include <algorithm>

#include "base/text.hpp"
#include "language/paraphrase.hpp"
#include "locate/search.hpp"
#include "locate/text_match.hpp"

namespace tapwright {
namespace {

constexpr std::size_t most_listed = 5;

struct Lookalike {
  const Element* element = nullptr;
  std::string text;
  /// From 0 for the same words to 1 for nothing in common.
  double distance = 1;
  std::string_view why;
};

Lookalike compare(const Element& element, const std::string& text, const Words& words, const Scene& scene) {
  const std::u32string sought = to_code_points(fold(words.text));
  const std::u32string seen = to_code_points(fold(text));
  if (sought == seen) return {&element, text, 0, "has these words, but is not that kind of thing"};

  if (SoughtText(words.text, scene.book).fit_in(text) != Fit::none) {
    return {&element, text, 0.1, "has more words than these"};
  }
  if (differs_only_in_number(words.text, text)) return {&element, text, 0.05, "has another number"};
  if (seen.contains(sought)) return {&element, text, 0.2, "has them only inside a longer word or number, or negated"};
  if (seen.size() > 3 * sought.size()) return {};
  const auto edits = static_cast<double>(edit_distance(sought, seen));
  return {&element, text, edits / static_cast<double>(std::max(sought.size(), seen.size())), "is worded differently"};
}

std::vector<Lookalike> lookalikes(const Words& words, const Scene& scene) {
  std::vector<Lookalike> found;
  for (const Element& element : scene.screen.elements()) {
    if (!element.on_page()) continue;
    for (const std::string& text : {element.text.empty() ? "" : element.words, element.hint, element.name}) {
      if (Lookalike one = text.empty() ? Lookalike() : compare(element, text, words, scene); one.distance <= 0.6) {
        found.push_back(std::move(one));
      }
    }
  }
  std::ranges::stable_sort(found, {}, &Lookalike::distance);
  found.resize(std::min(found.size(), std::size_t{3}));
  return found;
}

/// Why not finding these words says nothing about the app; empty if it does.
std::string doubt_about_words(const Target& target, const std::vector<Lookalike>& near, const Scene& scene) {
  const Words& words = *target.words;
  const Lookalike* nearest = near.empty() ? nullptr : &near.front();
  const bool misread = nearest != nullptr && nearest->element->source == Source::pixels && nearest->distance <= 0.26 &&
                       !differs_only_in_number(words.text, nearest->text) && nearest->why == "is worded differently";
  if (misread) return "text that is almost the same may have been misread";
  // OCR often leaves out a gap between Chinese words.
  if (nearest != nullptr && nearest->element->source == Source::pixels && has_cjk(words.text) &&
      nearest->why == "has more words than these")
    return "things that stand side by side may have been read as one line";

  const bool may_be_icon = target.kind == Kind::icon || target.kind == Kind::image ||
                           (words.form != Words::Form::quoted && !scene.book.icons_called(words.text).empty() &&
                            !scene.vocabulary.knows(words.text));
  if (may_be_icon) return "it may be an icon that was not recognised";
  const bool is_part = nearest != nullptr && SoughtText(words.text, scene.book).fit_in(nearest->text) != Fit::none;
  if (is_part && is_input(target.kind) && words.form != Words::Form::quoted)
    return "those words are part of a longer label, whose control could not be made out";
  const bool is_foreign = words.form == Words::Form::name && has_cjk(words.text) &&
                          std::ranges::none_of(scene.screen.elements(),
                                               [&](const Element& e) { return e.text.size() > 3 && has_cjk(e.text); });
  const bool literal = (words.form != Words::Form::plain && !is_foreign) || scene.vocabulary.knows(words.text) ||
                       (nearest != nullptr && !is_part && differs_only_in_number(words.text, nearest->text));
  return literal ? "" : "those words may be a description rather than the app's own";
}

/// A failure must rest on a reading that is sound throughout, not only in the part that is missing.
bool has_unknown_words(const Target& target, const Target& missing, const Vocabulary& vocabulary) {
  const bool unknown = &target != &missing && target.words && target.words->form == Words::Form::plain &&
                       !vocabulary.knows(target.words->text);
  return unknown || std::ranges::any_of(target.relations, [&](const Relation& relation) {
           return has_unknown_words(relation.anchor, missing, vocabulary);
         });
}

std::string doubt_about_kind(const Target& target, const Search& result, const Scene& scene) {
  const bool always_recognised = is_input(target.kind) && target.kind != Kind::toggle && target.kind != Kind::slider;
  const bool others_exist = !result.rejected.empty() && !result.covered && (always_recognised || target.ordinal);
  return scene.screen.lists_controls() && others_exist ? "" : "nothing of that kind could be made out";
}

}  // namespace

std::string describe(const Element& element, const Screen& screen) {
  const Element& thing =
      element.control != no_node && is_control(screen[element.control].role) ? screen[element.control] : element;
  std::string text = std::format("the {}", name_of(thing.role));
  for (const std::string* words : {&element.words, &element.label, &element.hint, &element.nearby_label, &element.name,
                                   &thing.name, &element.icon}) {
    if (words->empty()) continue;
    text += " " + in_quotes(*words);
    break;
  }
  if (element.row != no_node && screen[element.row].words != element.words && screen[element.row].words.size() < 200) {
    text += " in the row " + in_quotes(screen[element.row].words);
  }
  return std::format("{} at [{}, {}, {}, {}]", text, element.box.left, element.box.top, element.box.right,
                     element.box.bottom);
}

bool is_in_apps_words(const Target& target, const Scene& scene) {
  const auto is_on_page = [&] {
    return length_in_code_points(target.words->text) > 1 &&
           !SoughtText(target.words->text, scene.book).matches_on(scene.screen).empty();
  };
  const auto is_variant = [&](const Element& text) {
    return !text.text.empty() && differs_only_in_number(target.words->text, text.words) &&
           differs_only_in_number(text.words, target.words->text);
  };
  const bool is_literal = !target.words || target.words->form != Words::Form::plain ||
                          scene.vocabulary.has_label(target.words->text) || is_on_page() ||
                          (target.relations.empty() && std::ranges::any_of(scene.screen.elements(), is_variant));
  return is_literal && std::ranges::all_of(target.relations, [&](const Relation& relation) {
           return is_in_apps_words(relation.anchor, scene);
         });
}

Outcome explain_absence(const Target& target, const Search& result, const Scene& scene) {
  const Target& missing = result.missing_anchor != nullptr ? *result.missing_anchor : target;
  Outcome outcome{.reason = paraphrase(missing) + " was not found", .nearest = result.rejected};
  const std::vector<Lookalike> near =
      missing.words && result.rejected.empty() ? lookalikes(*missing.words, scene) : std::vector<Lookalike>();
  for (const Lookalike& one : near) {
    outcome.nearest.push_back(std::format("{} {}", describe(*one.element, scene.screen), one.why));
  }

  std::string doubt = result.doubt;
  if (doubt.empty() && !missing.words) doubt = doubt_about_kind(missing, result, scene);
  if (doubt.empty() && missing.words && result.rejected.empty()) doubt = doubt_about_words(missing, near, scene);
  if (doubt.empty() && has_unknown_words(target, missing, scene.vocabulary)) {
    doubt = "part of the step may be a description rather than the app's own words";
  }
  outcome.verdict = doubt.empty() ? Verdict::fail : Verdict::undecided;
  if (!doubt.empty()) outcome.reason += ", but " + doubt;
  if (!doubt.empty() && missing.words && missing.words->form == Words::Form::plain &&
      !scene.vocabulary.knows(missing.words->text))
    outcome.unread = missing.words->text;

  if (result.covered) {
    outcome.advice = "Close what covers it first.";
  } else if (!near.empty() && near.front().distance > 0) {
    outcome.advice = std::format("If {} is what you mean, write it so.", in_quotes(near.front().text));
  } else if (!doubt.empty()) {
    outcome.advice = "Name it by the exact words on the screen, in quotation marks, or by its place beside such words.";
  } else {
    outcome.advice = "Check the spelling, and that the steps before this one lead to the right page.";
  }
  return outcome;
}

Outcome explain_ambiguity(const Target& target, const Search& result, const Scene& scene) {
  Outcome outcome{.reason = std::format("{} could be any of {} things", paraphrase(target), result.found.size()),
                  .advice = "Say which: “the first …”, “… in the row of …”, “第二个…” or “…右边的…”."};
  for (const Candidate& candidate : result.found) {
    if (outcome.nearest.size() < most_listed) {
      outcome.nearest.push_back(describe(scene.screen[candidate.element], scene.screen));
    }
  }
  return outcome;
}

}  // namespace tapwright
