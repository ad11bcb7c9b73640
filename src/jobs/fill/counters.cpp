#include "jobs/fill/counters.hpp"

#include <algorithm>

#include "jobs/audit/prediction.hpp"
#include "locate/amounts.hpp"

namespace tapwright::fill {
namespace {

using forms::Calculation;
using forms::Intention;

/// The model may miss one of a stepper's parts, but their places tell which is which.
int button_beside(const Element& number, Direction side, const Screen& screen,
                  const forms::Understanding& understanding) {
  std::pair best(3.0 * number.box.height(), no_node);
  for (const Intention& one : understanding.intentions) {
    const Element& other = screen[one.element];
    const bool is_on_side = (other.box.center().x > number.box.center().x) == (side == Direction::right);
    const bool is_sign =
        other.words == (side == Direction::right ? "+" : "-") || other.words == (side == Direction::right ? "＋" : "−");
    if (other.id != number.id && is_on_side && on_same_line(other.box, number.box) &&
        (is_sign || (one.calculation == Calculation::quantity && one.piece == forms::Piece::button)))
      best = std::min(best, std::pair(gap_between(other.box, number.box), other.id));
  }
  return best.second;
}

}  // namespace

std::vector<Counter> counters_on(const Screen& screen, const forms::Understanding& understanding) {
  std::vector<Counter> counters;
  for (const Intention& one : understanding.intentions) {
    const Element& element = screen[one.element];
    const auto count = amount_in(audit::reading_of(element));
    if (!count || one.calculation == Calculation::amount) continue;
    const Counter counter{element.id, *count, button_beside(element, Direction::left, screen, understanding),
                          button_beside(element, Direction::right, screen, understanding)};
    if (one.calculation == Calculation::quantity || (counter.less != no_node && counter.more != no_node))
      counters.push_back(counter);
  }
  for (Counter& counter : counters) {
    // As far out as holds no other.
    int holder = counter.number;
    const auto holds_other = [&](int id) {
      return std::ranges::any_of(
          counters, [&](const Counter& other) { return &other != &counter && screen.is_within(other.number, id); });
    };
    while (screen[holder].parent != no_node && !holds_other(screen[holder].parent)) holder = screen[holder].parent;
    for (const Intention& one : understanding.intentions) {
      const bool is_own = screen.tree() ? screen.is_within(one.element, holder)
                                        : counters.size() == 1 || one.group == understanding.of(counter.number)->group;
      if (is_own) counter.subject += screen[one.element].words + "\n";
      if (is_own && one.calculation == Calculation::amount && !screen[one.element].struck)
        counter.amounts.push_back(one.element);
    }
  }
  return counters;
}

}  // namespace tapwright::fill
