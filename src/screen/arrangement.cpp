#include "screen/arrangement.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "screen/perception.hpp"

namespace tapwright {
namespace {

/// What holds words that need no row around them, or have one.
constexpr std::array not_for_rows{Role::tab, Role::field, Role::image, Role::heading, Role::row};

struct Band {
  Box box;
  /// Its first words.
  Box lead;
  int texts = 0;
};

/// The picture or icon that stands beside a line, which binds all such lines into one row.
const Element* picture_beside(Box line, const std::vector<Element>& things) {
  const auto found = std::ranges::find_if(things, [&](const Element& other) {
    return other.role == Role::image && other.box.right <= line.left + line.height() && on_same_line(other.box, line);
  });
  return found != things.end() ? &*found : nullptr;
}

std::vector<Band> bands_in(Box area, double point, const std::vector<Element>& things) {
  const bool has_title = area.top > 0;
  std::vector<const Element*> lines;
  for (const Element& line : things) {
    const bool is_taken = std::ranges::any_of(things, [&](const Element& other) {
      return std::ranges::contains(not_for_rows, other.role) && share_inside(line.box, other.box) > 0.8;
    });
    if (share_inside(line.box, area) > 0.8 && length_in_code_points(line.text) > 1 && !is_taken) lines.push_back(&line);
  }
  std::ranges::sort(lines, {}, [](const Element* line) { return line->box.top; });
  std::vector<Band> bands;
  const Element* picture = nullptr;
  for (const Element* line : lines) {
    const Element* own = picture_beside(line->box, things);
    const bool is_close = !bands.empty() && line->box.top < bands.back().box.bottom + (4 * point);
    if (own != nullptr && picture != nullptr ? own != picture : !is_close) bands.emplace_back();
    picture = own;
    Band& band = bands.back();
    band.box = hull(band.box, line->box);
    if (!std::ranges::any_of(to_code_points(line->text), is_letter)) continue;
    ++band.texts;
    if (band.lead.empty() || line->box.left < band.lead.left - (30 * point)) band.lead = line->box;
  }
  // Neither a title bar nor a strip of tabs is a row.
  std::erase_if(bands, [&](const Band& band) {
    const bool is_one_line = band.box.height() * 2 < band.lead.height() * 3;
    return band.texts == 0 ||
           (is_one_line && (band.texts > 3 || (has_title && band.box.bottom < area.top + (52 * point))));
  });
  for (Band& band : bands) {
    const Box words = band.box;
    for (const Element& part : things) {
      const bool is_level =
          part.box.center().y > words.top && part.box.center().y < words.bottom && share_inside(part.box, area) > 0.8;
      if (is_level && part.role != Role::card && part.box.height() < words.height() + (40 * point))
        band.box = hull(band.box, part.box);
    }
  }
  return bands;
}

bool is_evenly_spread(const std::vector<Box>& words, Box clear) {
  if (words.size() < 2 || words.size() > 6) return false;
  const int pitch = (words.back().center().x - words.front().center().x) / static_cast<int>(words.size() - 1);
  const bool is_even = std::ranges::adjacent_find(words, [&](Box a, Box b) {
                         return std::abs(b.center().x - a.center().x - pitch) * 5 > pitch ||
                                std::abs(a.height() - b.height()) * 3 > a.height();
                       }) == words.end();
  const bool shares_width = std::abs((pitch * std::ssize(words)) - clear.width()) * 8 < clear.width();
  return is_even && (shares_width || words.size() > 3);
}

void append_in_order(std::vector<Element>& things, const std::multimap<std::size_t, std::size_t>& children,
                     std::size_t parent, std::vector<Element>& sorted) {
  std::vector<std::size_t> own;
  for (auto [child, end] = children.equal_range(parent); child != end; ++child) own.push_back(child->second);
  std::ranges::stable_sort(own, {}, [&](std::size_t i) { return things[i].box.top; });
  for (auto start = own.begin(); start != own.end();) {
    const Box first = things[*start].box;
    const auto end =
        std::find_if(start + 1, own.end(), [&](std::size_t i) { return !on_same_line(first, things[i].box); });
    std::stable_sort(start, end, [&](std::size_t a, std::size_t b) { return things[a].box.left < things[b].box.left; });
    start = end;
  }
  for (const std::size_t i : own) {
    sorted.push_back(things[i]);
    append_in_order(things, children, i, sorted);
  }
}

}  // namespace

void add_tabs(Box clear, std::vector<Element>& things) {
  std::vector<Element> tabs;
  for (const Element& first : things) {
    const int y = first.box.center().y - clear.top;
    if (first.role != Role::text || y < 0 || (y > clear.height() / 5 && y < clear.height() * 9 / 10) ||
        y > clear.height())
      continue;
    std::vector<Box> words;
    bool is_plain = true;
    for (const Element& other : things) {
      if (!on_same_line(first.box, other.box)) continue;
      if (other.role == Role::text) words.push_back(other.box);
      is_plain = is_plain && !is_control(other.role) && other.role != Role::cell;
    }
    std::ranges::sort(words, {}, &Box::left);
    if (!is_plain || !is_evenly_spread(words, clear)) continue;
    Box tab = first.box;
    for (const Element& icon : things) {
      if (icon.role == Role::icon && in_same_column(icon.box, first.box) && icon.box.top < first.box.top &&
          gap_between(icon.box, first.box) < first.box.height())
        tab = hull(tab, icon.box);
    }
    tabs.push_back(thing(Role::tab, tab.grown(2)));
  }
  things.append_range(tabs);
}

void add_headings(std::vector<Element>& things) {
  std::vector<int> heights;
  for (const Element& text : things) {
    if (text.role == Role::text) heights.push_back(text.box.height());
  }
  if (heights.size() < 5) return;
  std::ranges::sort(heights);
  std::vector<Element> headings;
  for (const Element& text : things) {
    const auto rules_it_out = [&](const Element& other) {
      if (other.role == Role::text) return on_same_line(other.box, text.box) && other.box.left < text.box.left;
      return (is_control(other.role) || other.role == Role::image) && !intersection(text.box, other.box).empty();
    };
    if (text.box.height() * 10 > heights[heights.size() / 2] * 16 &&
        std::ranges::count_if(to_code_points(text.text), is_letter) > 2 && std::ranges::none_of(things, rules_it_out))
      headings.push_back(thing(Role::heading, text.box.grown(1)));
  }
  things.append_range(headings);
}

void add_rows(Box area, double point, std::vector<Element>& things) {
  const std::vector<Band> bands = bands_in(area, point, things);
  std::vector<bool> is_row;
  for (const Band& band : bands) {
    const auto is_like_it = [&](const Band& other) {
      return std::abs(other.lead.left - band.lead.left) < 6 * point &&
             std::abs(other.lead.height() - band.lead.height()) * 3 < band.lead.height();
    };
    is_row.push_back(std::ranges::count_if(bands, is_like_it) >= (band.texts > 1 ? 2 : 3));
  }
  for (std::size_t i = 0; i < bands.size(); ++i) {
    // Leaving out one that is only a little unlike its neighbours would throw the count off.
    const bool fills_gap = i > 0 && i + 1 < bands.size() && is_row[i - 1] && is_row[i + 1] &&
                           std::abs(bands[i].box.height() - bands[i - 1].box.height()) * 4 < bands[i].box.height();
    if (is_row[i] || fills_gap) things.push_back(thing(Role::row, bands[i].box.grown(3)));
  }
}

void sort_by_nesting(std::vector<Element>& things) {
  std::ranges::stable_sort(things, std::greater(), [](const Element& one) { return one.box.area(); });
  std::multimap<std::size_t, std::size_t> children;
  for (std::size_t i = 0; i < things.size(); ++i) {
    std::size_t parent = things.size();
    for (std::size_t outer = 0; outer < i; ++outer) {
      if (things[outer].role != Role::text && share_inside(things[i].box, things[outer].box) > 0.6) parent = outer;
    }
    children.emplace(parent, i);
  }
  std::vector<Element> sorted;
  append_in_order(things, children, things.size(), sorted);
  things = std::move(sorted);
}

}  // namespace tapwright
