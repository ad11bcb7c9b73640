#include "locate/comparisons.hpp"

#include <algorithm>
#include <format>

#include "base/text.hpp"
#include "language/paraphrase.hpp"
#include "locate/amounts.hpp"
#include "locate/history.hpp"
#include "locate/search.hpp"
#include "locate/values.hpp"

namespace tapwright {
namespace {

Observation not_singled_out(const Target& target, const Search& result, const Scene& scene) {
  return {std::nullopt,
          (result.found.empty() ? explain_absence : explain_ambiguity)(target, result, scene).reason,
          {},
          result.grounding};
}

/// With a 0 for each digit.
std::string outline_of(std::string text) {
  std::ranges::replace_if(text, [](char c) { return c >= '0' && c <= '9'; }, '0');
  return text;
}

/// Amounts by their size, times and dates that begin with the year, and other texts only where they are plain Latin
/// with no number, whose order every app agrees on.
std::optional<bool> is_in_order(const std::string& a, const std::string& b) {
  if (are_in_one_unit(a, b)) return amount_in(a) <= amount_in(b);
  const std::string outline = outline_of(fold(a));
  const bool are_moments = outline == outline_of(fold(b)) && !outline.contains('m') &&
                           (outline.starts_with("0000") || outline.starts_with("00:00"));
  const bool are_plain = std::ranges::all_of(outline_of(a + b), [](char c) { return c > 0 && c != '0'; });
  return are_moments || are_plain ? std::optional(fold(a) <= fold(b)) : std::nullopt;
}

/// In "Room East" above an empty field, "Room" may label the field, or the words that follow it.
const Element* rival_value(const Element& field, const Screen& screen) {
  if (field.role != Role::field || !field.value.empty() || field.nearby_label.empty()) return nullptr;
  for (const Element& label : screen.elements()) {
    if (label.role != Role::text || label.words != field.nearby_label || on_same_line(label.box, field.box)) continue;
    const auto follows = [&](const Element& text) {
      return text.role == Role::text && !letters_and_digits(text.text).empty() && text.box.left > label.box.left &&
             on_same_line(label.box, text.box) && gap_between(label.box, text.box) < label.box.height();
    };
    if (const auto rival = std::ranges::find_if(screen.elements(), follows); rival != screen.elements().end())
      return &*rival;
  }
  return nullptr;
}

}  // namespace

Observation read_value(const Target& target, const Scene& scene) {
  if (!target.words && !target.ordinal && target.kind == Kind::row) {
    const Search rows = search(target, Purpose::exist, scene);
    if (!rows.doubt.empty() || hides_more(scene.screen) || rows.missing_anchor != nullptr)
      return {std::nullopt, "the rows could not be counted"};
    return {true, std::to_string(rows.found.size()), {0}, rows.grounding};
  }
  const Search result = search(target, Purpose::read, scene);
  if (result.found.size() != 1) return not_singled_out(target, result, scene);
  const Candidate& found = result.found.front();
  const std::vector<std::string> values = values_of(found, target, scene.screen);
  if (values.empty() || found.doubtful || scene.screen[found.element].password) {
    return {std::nullopt, "no value could be made out for " + describe(scene.screen[found.element], scene.screen),
            found, result.grounding};
  }
  if (const Element* rival =
          target.kind == Kind::field ? nullptr : rival_value(scene.screen[found.element], scene.screen)) {
    return {std::nullopt,
            std::format("{} may be the empty field or {}", paraphrase(target), in_quotes(trim(rival->text))), found,
            result.grounding};
  }
  return {true, values.back(), found, result.grounding};
}

Observation judge_change(const Target& target, const predicate::Changes& changes, const Scene& scene) {
  if (scene.history == nullptr || scene.history->before() == nullptr)
    return {std::nullopt, "there was no action before it to compare with"};
  Observation now = read_value(target, scene);
  if (!now.holds) return now;
  const Observation before = read_value(target, {.screen = *scene.history->before(),
                                                 .book = scene.book,
                                                 .vocabulary = scene.vocabulary,
                                                 .by_meaning = scene.by_meaning});
  if (!before.holds) return {std::nullopt, "before the last action, " + before.reason, now.by, now.grounding};
  const std::string value = now.reason;
  const auto own = amount_in(value);
  const auto earlier = amount_in(before.reason);
  const bool is_same = now.reason == before.reason;
  if (changes.trend == Trend::different && changes.by) {
    const bool was_so =
        fold(before.reason) == fold(changes.by->text) || is_same_amount(changes.by->text, before.reason);
    // It may have got there in several actions.
    return {was_so ? std::optional(true) : std::nullopt,
            std::format("it was {} before the last action", in_quotes(before.reason)), now.by, 0};
  }
  now.reason = std::format("{} was {} and is {}", paraphrase(target), in_quotes(before.reason), in_quotes(now.reason));
  if (changes.trend == Trend::same || changes.trend == Trend::different) {
    now.holds = is_same == (changes.trend == Trend::same);
  } else if (const auto by = changes.by ? amount_in(changes.by->text) : 0;
             own && earlier && by && are_in_one_unit(value, before.reason)) {
    const double gain = changes.trend == Trend::up ? *own - *earlier : *earlier - *own;
    now.holds = compares(gain, changes.by ? Comparison::exactly : Comparison::more_than, *by);
  } else {
    now.holds.reset();
  }
  return now;
}

Observation judge_order(const Target& first, const Target& second, const Scene& scene) {
  const Search one = search(first, Purpose::anchor, scene);
  const Search other = search(second, Purpose::anchor, scene);
  if (one.found.size() != 1) return not_singled_out(first, one, scene);
  if (other.found.size() != 1) return not_singled_out(second, other, scene);
  const Box a = one.found.front().box;
  const Box b = other.found.front().box;
  const bool precedes = on_same_line(a, b) ? a.left < b.left : a.top < b.top;
  return {precedes, std::format("{} comes {} {}", paraphrase(first), precedes ? "before" : "after", paraphrase(second)),
          one.found.front(), one.grounding + other.grounding};
}

Observation judge_sorting(const Target& target, bool descending, const Scene& scene) {
  Target each = target;
  each.every = true;
  if (each.words) each.kind = Kind::column;
  Search result = search(each, Purpose::read, scene);
  std::erase_if(result.found, [&](const Candidate& c) {
    return scene.screen[c.element].row == no_node || scene.screen[c.element].struck || c.doubtful;
  });
  const auto row_of = [&](const Candidate& c) { return scene.screen[c.element].row; };
  if (result.found.size() < 2 || !result.doubt.empty() ||
      std::ranges::adjacent_find(result.found, {}, row_of) != result.found.end()) {
    return {std::nullopt,
            std::format("one value of {} for each row could not be made out", paraphrase(target)),
            {},
            result.grounding};
  }
  for (std::size_t i = 1; i < result.found.size(); ++i) {
    const std::string& a = scene.screen[result.found[i - 1].element].words;
    const std::string& b = scene.screen[result.found[i].element].words;
    const auto in_order = descending ? is_in_order(b, a) : is_in_order(a, b);
    if (in_order != true)
      return {in_order, std::format("{} comes before {}", in_quotes(a), in_quotes(b)), result.found[i],
              result.grounding};
  }
  return {true, std::format("all {} are in that order", result.found.size()), result.found.front(),
          std::max(result.grounding, 1)};
}

}  // namespace tapwright
