#include "screen/panels.hpp"

#include <algorithm>

#include "screen/perception.hpp"
#include "vision/crop.hpp"
#include "vision/pixels.hpp"

namespace tapwright {
namespace {

struct Contents {
  Box words;
  Box all;
  int lines = 0;
  bool has_search_icon = false;
  bool has_control = false;
};

Contents contents_of(Box area, const std::vector<Element>& things) {
  Contents contents;
  for (const Element& inner : things) {
    if (share_inside(inner.box, area) < 0.6) continue;
    contents.all = hull(contents.all, inner.box);
    contents.has_search_icon = contents.has_search_icon || inner.icon == "search";
    contents.has_control = contents.has_control || is_control(inner.role);
    if (inner.role != Role::text) continue;
    contents.words = hull(contents.words, inner.box);
    ++contents.lines;
  }
  return contents;
}

std::optional<Role> role_of_panel(Box panel, const Contents& contents, Box clear, double point) {
  const bool reaches_sides = panel.width() > clear.width() - (6 * point);
  if (panel.height() > 66 * point) {
    if (reaches_sides || contents.lines == 0) return std::nullopt;
    // A card keeps its words away from its edges.
    const bool hugs_words = contents.words.left - panel.left < 2 * point && contents.words.top - panel.top < 4 * point;
    return hugs_words && !contents.has_control && panel.width() * 2 > clear.width() ? Role::field : Role::card;
  }
  if (reaches_sides || contents.has_control || panel.width() < panel.height()) return std::nullopt;
  const bool could_be_field =
      panel.width() > 2 * panel.height() && panel.width() > 70 * point && panel.height() > 24 * point;
  if (could_be_field && contents.has_search_icon && panel.width() * 2 > clear.width()) return Role::field;
  const auto is_centred = [&](Box box) {
    return std::abs(box.center().x - panel.center().x) < (6 * point) + (panel.width() / 25.0);
  };
  if (contents.lines == 1 &&
      (is_centred(contents.words) ||
       (is_centred(contents.all) && contents.all.width() < contents.words.width() + (44 * point)))) {
    return Role::button;
  }
  return could_be_field && contents.lines <= 2 ? std::optional(Role::field) : std::nullopt;
}

/// Before panels are added, only ruled boxes have made these.
bool is_ruled(const Element& part) { return part.role >= Role::row && part.role <= Role::card; }

/// A part of a ruled box, or a dialog's head or foot, is no control.
bool is_mere_band(Box panel, Box dialog, const std::vector<Element>& things) {
  const auto spans = [&](Box whole) {
    return share_inside(panel, whole) > 0.8 && panel.width() * 10 > whole.width() * 8;
  };
  return (spans(dialog) && panel.width() * 100 > dialog.width() * 97) ||
         std::ranges::any_of(things, [&](const Element& part) { return is_ruled(part) && spans(part.box); });
}

/// Evenly dull all round, as a page is that was blurred as well as dimmed. A dark theme's background is darker.
bool is_veiled_around(const Image& frame, Box dialog, Box clear) {
  const Box outer = dialog.grown(clear.width() / 20);
  const Box inner = clear.grown(-clear.width() / 14);  // a blur lets the light in at its edges
  const std::array strips{Box{inner.left, inner.top, inner.right, outer.top},
                          Box{inner.left, outer.bottom, inner.right, inner.bottom}};
  return std::ranges::all_of(strips, [&](Box strip) {
    return !strip.empty() && shades_in(frame, strip).lightest > 70 && cv::norm(crop(frame, strip), cv::NORM_INF) < 175;
  });
}

/// It is a panel too. Blurred, it has no words left to tell it by.
bool is_dimmed_page(Box panel, const std::vector<Box>& dim_words, Box clear) {
  if (dim_words.empty()) return panel.area() * 10 > clear.area() * 7;
  return std::ranges::any_of(dim_words, [&](Box line) { return share_inside(line, panel) > 0.9; });
}

/// The room for one line of text over it.
std::optional<Box> field_over(Box underline, const std::vector<Element>& things, Box clear, double point) {
  if (underline.left < clear.left + (6 * point) || underline.right > clear.right - (6 * point)) return std::nullopt;
  Box room{underline.left, underline.top - static_cast<int>(32 * point), underline.right, underline.bottom};
  for (const Element& other : things) {
    if (is_control(other.role) && !intersection(other.box.grown(static_cast<int>(3 * point)), underline).empty())
      return std::nullopt;
    if (other.role == Role::field && share_inside(room, other.box) > 0.7) return std::nullopt;
    if (other.role != Role::text) continue;
    // A tab's indicator and a link's underline are as long as their words; a heading can stand in a line's gap.
    const bool is_its_words = room.contains(other.box.center()) &&
                              other.box.width() > underline.width() - (30 * point) && underline.width() < 120 * point;
    if (is_its_words || (on_same_line(other.box, underline) && other.box.bottom > underline.bottom + (4 * point)))
      return std::nullopt;
    if (room.contains(other.box.center()) && underline.top - other.box.bottom > 13 * point &&
        other.box.left > underline.left + (12 * point))
      return std::nullopt;
    if (room.contains(other.box.center())) room.top = std::min(room.top, other.box.top);
  }
  return room;
}

}  // namespace

void add_panels(const Image& frame, const Shapes& shapes, Box clear, Box dialog, std::vector<Element>& things) {
  const double point = shapes.point;
  std::vector<Box> panels = shapes.panels;
  std::erase_if(panels, [&](Box panel) { return is_mere_band(panel, dialog, things); });
  std::ranges::sort(panels, {}, &Box::area);
  for (const Box panel : panels) {
    const bool is_in_picture = std::ranges::any_of(things, [&](const Element& other) {
      return other.role != Role::text && !is_ruled(other) && share_inside(panel, other.box) > 0.8;
    });
    const Contents contents = contents_of(panel, things);
    const auto role = role_of_panel(panel, contents, clear, point);
    if (role && clear.contains(panel.center()) && (!is_in_picture || role == Role::button))
      things.push_back(thing(*role, panel));
  }
  std::vector<Box> underlines = shapes.underlines;
  // A faint one is a field's only under a hint.
  std::ranges::copy_if(shapes.faint_underlines, std::back_inserter(underlines), [&](Box line) {
    const Contents over =
        contents_of({line.left, line.top - static_cast<int>(36 * point), line.right, line.top}, things);
    return over.lines == 1 && over.words.left - line.left < 10 * point && over.words.height() > 17 * point &&
           shades_in(frame, over.words).contrast() < 130;
  });
  for (const Box underline : underlines) {
    const auto edges = [&](const Element& card) {
      return is_ruled(card) && std::abs(card.box.bottom - underline.top) < 4 * point;
    };
    const auto field = field_over(underline, things, clear, point);
    if (field && clear.contains(field->center()) && std::ranges::none_of(things, edges))
      things.push_back(thing(Role::field, *field));
  }
}

Box find_dialog(const Image& frame, const Shapes& shapes, const std::vector<Element>& things, Box clear) {
  Box dialog;
  std::vector<Box> dim;
  std::vector<Box> bright;
  for (const Element& text : things) {
    if ((text.role != Role::text && text.role != Role::icon) || !clear.contains(text.box.center())) continue;
    const int lightest = shades_in(frame, text.box).lightest;
    // Blue words on a dark page are dark too, but one of their colours is at full strength.
    if (text.role == Role::text && cv::norm(crop(frame, text.box), cv::NORM_INF) < 175) dim.push_back(text.box);
    if (lightest >= 200) bright.push_back(text.box);
  }
  int bright_elsewhere = 0;
  for (const Box mark : bright) {
    Box holder;
    for (const Box panel : shapes.panels) {
      if (share_inside(mark, panel) > 0.8 && !is_dimmed_page(panel, dim, clear)) holder = hull(holder, panel);
    }
    dialog = hull(dialog, holder);
    bright_elsewhere += holder.empty() && std::abs(mark.center().x - clear.center().x) * 10 > clear.width() ? 1 : 0;
  }
  const auto outside = std::ranges::count_if(dim, [&](Box line) { return share_inside(line, dialog) < 0.5; });
  // An app's title bar touches the sides.
  const int margin = dialog.width() * 100 < clear.width() * 97 ? clear.height() / 150 : clear.height() / 25;
  const bool is_centred =
      std::abs(dialog.center().x - clear.center().x) * 20 < clear.width() && dialog.top > clear.top + margin;
  const bool is_drawer = dialog.height() * 10 > clear.height() * 7 && dialog.width() * 10 < clear.width() * 9;
  const bool is_sized = dialog.area() * 16 > clear.area() && dialog.area() * 100 < clear.area() * 93;
  const bool stands_out = (outside >= 1 || is_veiled_around(frame, dialog, clear)) &&
                          std::ssize(dim) - outside <= outside / 4 && bright_elsewhere == 0;
  return stands_out && is_sized && (is_centred || is_drawer) ? dialog : Box();
}

}  // namespace tapwright
