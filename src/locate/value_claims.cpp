#include "locate/value_claims.hpp"

#include <algorithm>
#include <format>

#include "base/text.hpp"
#include "locate/amounts.hpp"
#include "locate/search.hpp"
#include "locate/sections.hpp"
#include "locate/text_match.hpp"
#include "locate/values.hpp"

namespace tapwright {
namespace {

bool is_value_in_doubt(const Element& field, const Scene& scene) {
  return field.value_may_be_hint && (!field.value.empty() || field.source == Source::pixels) &&
         !scene.vocabulary.was_typed(field.value);
}

}  // namespace

Observation judge_value(const Candidate& candidate, const Claim& claim, const predicate::Reads& reads,
                        const Scene& scene) {
  const Screen& screen = scene.screen;
  const Target& target = claim.target;
  const auto unsure = [&](std::string reason) { return Observation{std::nullopt, std::move(reason), candidate}; };
  const Element& element = screen[candidate.element];
  const std::string what = describe(element, screen);
  if (element.password) return unsure(what + " hides what it holds");
  if (is_value_in_doubt(element, scene)) return unsure(what + " shows words that may be only its hint");
  if (element.value.empty() && !element.hint.empty() && fold(element.hint) == fold(reads.value.text)) {
    return unsure(what + " is empty, and only hints those words");
  }
  std::vector<std::string> values = values_of(candidate, target, screen);
  // "Order 17 is paid" is about whichever cell of its row says so.
  if (reads.whole && !reads.comparison && target.words && has_cell_beside(element, reads.value.text, screen))
    values = {reads.value.text};
  const auto says_it = [&](const Element& text) {
    return !text.text.empty() && !text.struck && text.control == element.control &&
           screen.is_within(text.id, element.id) && fold(text.words) == fold(reads.value.text);
  };
  // So is "Bob's row is Active".
  if (reads.whole && !reads.comparison && target.words && is_container(target.kind) &&
      std::ranges::any_of(screen.elements(), says_it))
    values = {reads.value.text};
  // "Bob shows Active" is about Bob's row, and "Cart shows Tea" about all that is under that heading.
  const bool names_more = !reads.whole && !element.text.empty() && letters_and_digits(candidate.rest).empty();
  if (auto words = names_more ? words_under(element, screen) : std::nullopt) values = {std::move(*words)};
  if (values.empty() || candidate.doubtful) return unsure("no value could be made out for " + what);
  const std::string& expected = reads.value.text;
  const std::string found = std::format("{} reads {}", what, in_quotes(values.back()));
  if (reads.comparison) {
    const auto own = amount_in(values.back());
    const auto other = amount_in(expected);
    return own && other ? Observation{compares(*own, *reads.comparison, *other), found, candidate}
                        : unsure(found + ", and the two are not both amounts");
  }
  const auto match = std::ranges::find_if(values, [&](const std::string& value) {
    if (!reads.whole) return SoughtText(expected, scene.book).fit_in(value) != Fit::none;
    if (element.role == Role::field) return collapse_spaces(value) == collapse_spaces(expected);
    return fold(value) == fold(expected) || is_same_amount(fold(expected), fold(value));
  });
  const bool holds = match != values.end();
  // What follows a label's value may be a unit, but also a second value or the next label.
  const bool goes_on = holds && reads.whole && !is_container(target.kind) &&
                       length_in_code_points(
                           letters_and_digits(values.back().substr(std::min(match->size(), values.back().size())))) > 2;
  if (goes_on) return unsure(found + ", and it is not clear where its value ends");
  const bool is_close = std::ranges::any_of(screen.elements(), [&](const Element& text) {
    return screen.is_within(text.id, element.id) && is_near_copy(expected, text.text);
  });
  const bool literal = is_close || reads.value.form == Words::Form::quoted || scene.vocabulary.knows(expected) ||
                       (reads.value.form == Words::Form::name && !claim.negated);
  if (!holds && !literal) {
    return unsure(std::format("{}, and {} may be a description rather than its words", found, in_quotes(expected)));
  }
  return {holds, found, candidate,
          scene.vocabulary.knows(expected) ? static_cast<int>(length_in_code_points(expected)) : 0};
}

std::optional<bool> is_empty(const Candidate& candidate, const Target& target, const Scene& scene) {
  const Screen& screen = scene.screen;
  const Element& element = screen[candidate.element];
  const auto values = values_of(candidate, target, screen);
  // What comes after a heading need not be its content.
  if (target.words && enclosing(Role::heading, element.id, screen) != no_node) return std::nullopt;
  if (element.value_may_be_hint && !element.value.empty() && scene.vocabulary.is_hint(element.value)) return true;
  if (values.empty() || is_value_in_doubt(element, scene) ||
      (element.value.empty() && may_be_placeholder(values.back(), screen)))
    return std::nullopt;
  return trim(values.back()).empty();
}

}  // namespace tapwright
