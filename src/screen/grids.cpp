#include "screen/grids.hpp"

#include <algorithm>
#include <span>

#include "base/text.hpp"
#include "screen/perception.hpp"
#include "vision/pixels.hpp"
#include "vision/rules.hpp"

namespace tapwright {
namespace {

/// What lies between two rules.
struct Band {
  Box box;
  /// From left to right.
  std::vector<Box> texts;

  Box lead() const { return texts.front(); }
};

using Stack = std::vector<Band>;

Box hull_of(std::span<const Band> bands) { return hull(bands.front().box, bands.back().box); }

class GridFinder {
 public:
  GridFinder(const Image& frame, Box clear, double point, std::span<const Element> things)
      : frame_(frame), clear_(clear), point_(point), things_(things) {}

  std::vector<Element> find() {
    for (const Stack& stack : stacks()) {
      if (stack.size() > 1 && !add_table(stack)) add_card(stack);
    }
    return std::move(found_);
  }

 private:
  int points(double count) const { return static_cast<int>(count * point_); }

  std::vector<int> left_sides_of(Box band) const {
    const int corner = band.height() / 4;
    return upright_rules(frame_,
                         {band.left - points(9), band.top + corner, band.left + points(6), band.bottom - corner});
  }

  std::optional<Band> band_between(Box upper, Box lower) const {
    Band band{{upper.left, upper.bottom - 1, upper.right, lower.top + 1}};
    const Box box = band.box;
    if (box.height() < points(14) || box.height() > points(130) || left_sides_of(box).empty()) return std::nullopt;
    for (const Element& text : things_) {
      if (box.contains(text.box.center()) && !letters_and_digits(text.text).empty()) band.texts.push_back(text.box);
    }
    std::ranges::sort(band.texts, {}, &Box::left);
    return band.texts.empty() ? std::nullopt : std::optional(std::move(band));
  }

  std::vector<Stack> stacks() const {
    std::vector<Box> rules = level_rules(frame_, point_);
    std::erase_if(rules, [&](Box rule) { return !clear_.contains(rule.center()) || rule.width() < points(90); });
    std::vector<Stack> all;
    for (auto upper = rules.begin(); upper != rules.end(); ++upper) {
      const auto lower = std::find_if(upper + 1, rules.end(), [&](Box other) {
        return other.top - upper->bottom > points(7) &&
               std::max(std::abs(other.left - upper->left), std::abs(other.right - upper->right)) < points(13);
      });
      const auto band = lower != rules.end() ? band_between(*upper, *lower) : std::nullopt;
      if (!band) continue;
      const auto above = std::ranges::find_if(all, [&](const Stack& stack) {
        return stack.back().box.bottom == upper->top + 1 && in_same_column(stack.back().box, *upper);
      });
      (above != all.end() ? *above : all.emplace_back()).push_back(*band);
    }
    return all;
  }

  /// Neither the screen's edge nor a band that was not made out has cut it short.
  bool is_whole(const Stack& stack) const {
    const auto side_goes_on = [&](Box band, int top, int bottom) {
      return std::ranges::all_of(left_sides_of(band),
                                 [&](int x) { return !upright_rules(frame_, {x - 1, top, x + 1, bottom}).empty(); });
    };
    const Box all = hull_of(stack);
    const int near = points(8);
    const int far = points(20);
    return all.top - far > clear_.top && all.bottom + far < clear_.bottom &&
           !side_goes_on(stack.front().box, all.top - far, all.top - near) &&
           !side_goes_on(stack.back().box, all.bottom + near, all.bottom + far);
  }

  /// The edges of the columns that have words in most bands.
  std::vector<int> column_edges(const Stack& stack) const {
    const Box all = hull_of(stack);
    std::vector<int> edges{all.left};
    const auto close_column = [&](int right) {
      const auto filled = std::ranges::count_if(stack, [&](const Band& band) {
        return std::ranges::any_of(
            band.texts, [&](Box text) { return text.center().x >= edges.back() && text.center().x < right; });
      });
      if (filled * 2 > std::ssize(stack)) edges.push_back(right);
    };
    for (const int x : upright_rules(frame_, all)) close_column(x);
    close_column(all.right);
    return edges;
  }

  double weight_of(const Band& band) const {
    double sum = 0;
    for (const Box text : band.texts) sum += stroke_width(frame_, text);
    return sum / static_cast<double>(band.texts.size());
  }

  bool add_table(const Stack& stack) {
    const std::vector<int> edges = column_edges(stack);
    if (edges.size() < 3) return false;
    found_.push_back(thing(Role::table, hull_of(stack)));
    const bool is_complete = is_whole(stack);
    for (const Band& band : stack) {
      const bool is_outer = &band == &stack.front() || &band == &stack.back();
      const bool is_header = is_complete && is_outer && weight_of(band) > 1.2 * weight_of(stack[1]);
      found_.push_back(thing(Role::row, band.box));
      for (std::size_t i = 1; i < edges.size(); ++i) {
        found_.push_back(thing(Role::cell, {edges[i - 1], band.box.top, edges[i], band.box.bottom}));
        found_.back().header = is_header;
      }
    }
    return true;
  }

  bool is_pale(const Band& band) const {
    return std::ranges::all_of(band.texts, [&](Box text) {
      text.left += text.width() / 4;  // past a caret
      return shades_in(frame_, text).contrast() < 150;
    });
  }

  /// A title, a field for new entries, or a summary.
  bool stands_apart(const Band& outer, const Band& inner) const {
    const double ratio = static_cast<double>(outer.lead().height()) / inner.lead().height();
    const bool is_shifted = std::abs(outer.lead().left - inner.lead().left) > points(10);
    return ratio < 0.7 || ratio > 1.45 || is_shifted;
  }

  void add_card(const Stack& stack) {
    // Fields with their hints, one on top of another.
    if (std::ranges::all_of(stack, [&](const Band& band) { return is_pale(band); })) return;
    const bool starts_with_field = is_pale(stack[0]) && fill_difference(frame_, stack[0].box, stack[1].box) > 2;
    if (stack.size() == 2 && !starts_with_field) return;
    found_.push_back(thing(Role::card, hull_of(stack).grown(1)));
    std::span<const Band> entries = stack;
    if (starts_with_field) found_.push_back(thing(Role::field, field_in(stack[0])));
    if (starts_with_field || stands_apart(stack[0], stack[1])) entries = entries.subspan(1);
    if (entries.size() > 1 && stands_apart(stack.back(), stack[stack.size() - 2]))
      entries = entries.first(entries.size() - 1);
    const bool is_uniform = std::ranges::all_of(entries, [&](const Band& band) {
      return !stands_apart(band, entries.front()) && fill_difference(frame_, band.box, entries.front().box) <= 2;
    });
    if (is_uniform && is_whole(stack)) found_.push_back(thing(Role::list, hull_of(entries)));
    for (const Band& band : entries) found_.push_back(thing(Role::row, band.box));
  }

  /// Without any icon before its hint.
  Box field_in(const Band& band) const {
    return {std::max(band.box.left, band.lead().left - points(4)), band.box.top, band.box.right, band.box.bottom};
  }

  const Image& frame_;
  Box clear_;
  double point_;
  std::span<const Element> things_;
  std::vector<Element> found_;
};

}  // namespace

void add_grids(const Image& frame, Box clear, double point, std::vector<Element>& things) {
  things.append_range(GridFinder(frame, clear, point, things).find());
}

}  // namespace tapwright
