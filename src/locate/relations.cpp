#include "locate/relations.hpp"

#include <algorithm>
#include <functional>

#include "locate/sections.hpp"

namespace tapwright {
namespace {

/// Rows that were only guessed from their looks can be whole sections. One that has wrapped is tall too, but says
/// little.
bool may_be_section(const Element& row, const Element& anchor, const Screen& screen) {
  if (row.box.height() < 8 * anchor.box.height()) return false;
  const auto is_its_text = [&](const Element& other) {
    return !other.text.empty() && screen.is_within(other.id, row.id);
  };
  return row.box.height() > 14 * anchor.box.height() || std::ranges::count_if(screen.elements(), is_its_text) > 8;
}

bool in_row_of(const Element& element, Box box, const Element& anchor, const Screen& screen) {
  const bool trusted = anchor.row != no_node && (anchor.item || !may_be_section(screen[anchor.row], anchor, screen));
  // A table's frozen columns are a second table, laid over the first.
  const auto is_same_table_row = [&] {
    if (element.row == no_node || enclosing(Role::cell, element.id, screen) == no_node ||
        enclosing(Role::cell, anchor.id, screen) == no_node) {
      return false;
    }
    const Box own = screen[element.row].box;
    const Box other = screen[anchor.row].box;
    return share_inside(own, other) > 0.9 || share_inside(other, own) > 0.9;
  };
  if (trusted) return screen.is_within(element.id, anchor.row) || is_same_table_row();
  return on_same_line(box, anchor.box) && box.height() < 4 * anchor.box.height() && element.floating == anchor.floating;
}

Candidates inside(const Candidates& candidates, const Element& anchor, Kind anchor_kind, const Screen& screen) {
  // Words stand for the row or section that they name.
  const bool stands_for_more =
      !anchor.text.empty() && (anchor_kind == Kind::any || anchor_kind == Kind::row || anchor_kind == Kind::card);
  auto section = stands_for_more && anchor_kind != Kind::row ? section_named_by(anchor, screen) : std::nullopt;
  const bool in_a_row = section && anchor.row != no_node &&
                        (anchor.card == no_node || screen.is_within(anchor.row, anchor.card)) &&
                        enclosing(Role::heading, anchor.id, screen) == no_node;
  if (in_a_row) section.reset();
  Candidates kept;
  std::ranges::copy_if(candidates, std::back_inserter(kept), [&](const Candidate& candidate) {
    const Element& element = screen[candidate.element];
    if (stands_for_more) {
      return section ? section->holds(element, screen) : in_row_of(element, candidate.box, anchor, screen);
    }
    // A field's icons are drawn over it.
    if (anchor.role == Role::field && element.id != anchor.id && element.on_page() &&
        anchor.box.contains(candidate.box.center()) && candidate.box.area() < anchor.box.area() / 2)
      return true;
    const bool holds_itself = anchor.role == Role::field || anchor.role == Role::select || !anchor.text.empty();
    // An icon's label is beside it, in the control that has both.
    const bool names_control =
        anchor.role == Role::icon || (anchor_kind >= Kind::button && anchor_kind <= Kind::option);
    const int holder = names_control && anchor.control != no_node ? anchor.control : anchor.id;
    return screen.is_within(element.id, holder) && (element.id != anchor.id || holds_itself);
  });
  const int group = stands_for_more && anchor_kind != Kind::row && kept.empty() ? group_after(anchor, screen) : no_node;
  std::ranges::copy_if(candidates, std::back_inserter(kept),
                       [&](const Candidate& c) { return group != no_node && screen.is_within(c.element, group); });
  return kept;
}

bool lies(Box box, Placement placement, Box anchor) {
  switch (placement) {
    case Placement::left_of:
      return box.center().x < anchor.left + (anchor.width() / 4) && box.right < anchor.right &&
             on_same_line(box, anchor);
    case Placement::right_of:
      return box.center().x > anchor.right - (anchor.width() / 4) && box.left > anchor.left &&
             on_same_line(box, anchor);
    case Placement::above: return box.center().y < anchor.top && box.bottom < anchor.center().y;
    case Placement::below: return box.center().y > anchor.bottom && box.top > anchor.center().y;
    default:
      return on_same_line(box, anchor) || std::abs(box.center().y - anchor.center().y) < anchor.height() ||
             gap_between(box, anchor) < 1.5 * std::min(box.height(), anchor.height());
  }
}

bool is_beside(const Candidate& candidate, Placement placement, const Candidate& anchor, const Screen& screen) {
  const Element& element = screen[candidate.element];
  const Element& other = screen[anchor.element];
  if (other.text.empty() &&
      screen.is_within(element.id,
                       other.control != no_node && is_control(screen[other.control].role) ? other.control : other.id))
    return false;
  if (screen.is_within(other.id, element.id))
    return is_tickable(element.role) && placement != Placement::above && placement != Placement::below;
  const bool same_row = other.row != no_node && in_row_of(element, candidate.box, other, screen);
  if (placement == Placement::near && same_row) return true;
  // A row's checkbox can sit beside its second line.
  const Box stretched{anchor.box.left, candidate.box.top, anchor.box.right, candidate.box.bottom};
  const bool sideways = placement == Placement::left_of || placement == Placement::right_of;
  const bool in_next_row = placement == Placement::near && element.row != no_node && other.row != no_node;
  return lies(candidate.box, placement, sideways && same_row ? stretched : anchor.box) &&
         (!in_next_row || on_same_line(candidate.box, anchor.box));
}

bool has_text_between(Box a, Box b, const Screen& screen) {
  const Box span = hull(a, b);
  return std::ranges::any_of(screen.elements(), [&](const Element& text) {
    const bool apart = intersection(text.box, a).empty() && intersection(text.box, b).empty();
    const int y = text.box.center().y;
    const bool is_level_with_one =
        !on_same_line(a, b) && (y < std::min(a.bottom, b.bottom) || y > std::max(a.top, b.top));
    return !text.text.empty() && text.on_page() && apart && !is_level_with_one && span.contains(text.box.center()) &&
           on_same_line(a, b) == on_same_line(text.box, a) && on_same_line(a, b) == on_same_line(text.box, b);
  });
}

/// Keeps the lowest, and any so close to it that a person could mean either.
template <class Distance>
void keep_nearest(Candidates& candidates, double tolerance, const Distance& distance) {
  if (candidates.empty()) return;
  const double least = distance(*std::ranges::min_element(candidates, {}, distance));
  std::erase_if(candidates, [&](const Candidate& candidate) { return distance(candidate) > least + tolerance; });
}

}  // namespace

Candidates placed(const Candidates& candidates, Placement placement, const Candidate& anchor, Kind anchor_kind,
                  bool nearest_only, const Screen& screen) {
  const Element& other = screen[anchor.element];
  if (placement == Placement::inside) return inside(candidates, other, anchor_kind, screen);
  Candidates kept;
  std::ranges::copy_if(candidates, std::back_inserter(kept), [&](const Candidate& candidate) {
    if (placement == Placement::row_of) return in_row_of(screen[candidate.element], candidate.box, other, screen);
    return is_beside(candidate, placement, anchor, screen);
  });
  if (placement == Placement::row_of) return kept;
  const bool vertical = placement == Placement::above || placement == Placement::below;
  const auto is_level = [&](const Candidate& candidate) { return on_same_line(candidate.box, anchor.box); };
  if (nearest_only && placement == Placement::near && std::ranges::any_of(kept, is_level))
    std::erase_if(kept, std::not_fn(is_level));
  if (nearest_only) {
    keep_nearest(kept, anchor.box.height() / 5.0, [&](const Candidate& candidate) {
      const bool aligned =
          vertical ? in_same_column(candidate.box, anchor.box) : on_same_line(candidate.box, anchor.box);
      return gap_between(candidate.box, anchor.box) + (aligned ? 0 : 2 * anchor.box.height());
    });
  }
  for (Candidate& candidate : kept) {
    const bool loosely = placement != Placement::near && (has_text_between(candidate.box, anchor.box, screen) ||
                                                          (vertical && !in_same_column(candidate.box, anchor.box)));
    candidate.doubtful = candidate.doubtful || (loosely && !nearest_only);
  }
  return kept;
}

Candidates in_region(const Candidates& candidates, Region region, Box area, bool nearest_only) {
  const std::string_view name = name_of(region);
  const int towards_x = name.ends_with("left") ? -1 : name.ends_with("right") ? 1 : 0;
  const int towards_y = name.starts_with("top") ? -1 : name.starts_with("bottom") ? 1 : 0;
  // From -1 at one edge of the area to 1 at the other.
  const auto x_of = [&](const Candidate& c) {
    return 2.0 * (c.box.center().x - area.center().x) / std::max(area.width(), 1);
  };
  const auto y_of = [&](const Candidate& c) {
    return 2.0 * (c.box.center().y - area.center().y) / std::max(area.height(), 1);
  };
  Candidates kept;
  std::ranges::copy_if(candidates, std::back_inserter(kept), [&](const Candidate& c) {
    if (region == Region::center) return std::abs(x_of(c)) < 0.5 && std::abs(y_of(c)) < 0.5;
    const bool one_line = area.height() < 2 * c.box.height();
    return (towards_x == 0 || towards_x * x_of(c) > 0) && (towards_y == 0 || towards_y * y_of(c) > 0 || one_line);
  });
  if (nearest_only) {
    keep_nearest(kept, 0.02, [&](const Candidate& c) {
      return region == Region::center ? std::hypot(x_of(c), y_of(c)) : -((towards_x * x_of(c)) + (towards_y * y_of(c)));
    });
  }
  return kept;
}

std::vector<Box> strips_for(const Target& bar, const Screen& screen) {
  const Box all = screen.clear_area();
  const int depth = all.height() / 9;
  std::vector<Box> strips;
  if (bar.kind != Kind::banner && bar.region != Region::top)
    strips.push_back({all.left, all.bottom - depth, all.right, all.bottom});
  if (bar.kind != Kind::footer && bar.region != Region::bottom)
    strips.push_back({all.left, all.top, all.right, all.top + depth});
  return strips;
}

Candidates lying_between(const Candidates& candidates, Box one_end, Box other_end) {
  const bool side_by_side = on_same_line(one_end, other_end);
  const auto place = [&](Box box) { return side_by_side ? box.center().x : box.center().y; };
  Candidates kept;
  std::ranges::copy_if(candidates, std::back_inserter(kept), [&](const Candidate& c) {
    const bool is_an_end = share_inside(one_end, c.box) > 0.5 || share_inside(other_end, c.box) > 0.5 ||
                           (!side_by_side && (on_same_line(c.box, one_end) || on_same_line(c.box, other_end)));
    return !is_an_end && (place(c.box) < place(one_end)) != (place(c.box) < place(other_end)) &&
           (!side_by_side || on_same_line(c.box, one_end));
  });
  return kept;
}

Candidates belonging_to(const Candidates& candidates, Candidates in_its_row, const Candidate& words,
                        const Screen& screen) {
  const auto is_itself = [&](const Candidate& c) { return screen.is_within(words.element, c.element); };
  std::erase_if(in_its_row, is_itself);
  Candidates near = std::move(in_its_row);
  if (near.empty()) {
    std::ranges::copy_if(candidates, std::back_inserter(near), [&](const Candidate& c) {
      const bool just_below = in_same_column(c.box, words.box) && c.box.top > words.box.center().y &&
                              c.box.top - words.box.bottom < words.box.height();
      return !is_itself(c) && (just_below || on_same_line(c.box, words.box));
    });
  }
  keep_nearest(near, words.box.height() / 5.0, [&](const Candidate& c) {
    const bool comes_before = c.box.bottom < words.box.center().y || c.box.right < words.box.center().x;
    return gap_between(c.box, words.box) + (comes_before ? screen.bounds().width() : 0);
  });
  return near;
}

}  // namespace tapwright
