#include "screen/perception.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "screen/arrangement.hpp"
#include "screen/grids.hpp"
#include "screen/panels.hpp"
#include "screen/system_parts.hpp"
#include "vision/density.hpp"
#include "vision/pixels.hpp"
#include "vision/shapes.hpp"

namespace tapwright {
namespace {

/// Letters look enough like icons that one in a line of text has to be surer.
constexpr double least_likeness_in_text = 0.86;

/// OCR reads many icons as a character.
bool is_lone_character(const TextLine& line) {
  const std::u32string characters = to_code_points(line.text);
  return characters.size() == 1 || letters_and_digits(line.text).empty() ||
         (characters.size() <= 3 && line.confidence < 0.9 && line.box.width() * 5 < line.box.height() * 6 &&
          std::ranges::none_of(characters, is_cjk));
}

Element as_icon(Box box, const IconGuess& guess) {
  Element icon = thing(Role::icon, box);
  const std::size_t bar = guess.meaning.rfind('_');
  const auto role = from_name<Role>(guess.meaning.substr(0, bar));
  if (role && is_tickable(*role)) {
    icon.role = *role;
    icon.checked = guess.meaning.ends_with("_on");
  } else {
    icon.icon = guess.meaning;
  }
  return icon;
}

/// Of a frame and the glyph in it, the one that is better known stands for both.
Result<std::vector<Element>> read_glyphs(const Image& frame, const std::vector<Box>& glyphs, IconReader& reader) {
  TW_LET(guesses, reader.read(frame, glyphs));
  std::vector<bool> dropped(glyphs.size());
  for (std::size_t outer = 0; outer < glyphs.size(); ++outer) {
    for (std::size_t inner = 0; inner < glyphs.size(); ++inner) {
      if (inner == outer || share_inside(glyphs[inner], glyphs[outer]) < 0.95) continue;
      const std::string& meaning = guesses[outer].meaning;
      const bool is_mere_frame = meaning == "radio_off" || meaning == "checkbox_off";
      const bool is_control = as_icon({}, guesses[outer]).checked && !is_mere_frame;
      dropped[is_mere_frame || (!is_control && guesses[inner].likeness > guesses[outer].likeness) ? outer : inner] =
          true;
    }
  }
  std::vector<Element> icons;
  for (std::size_t i = 0; i < glyphs.size(); ++i) {
    if (!dropped[i]) icons.push_back(as_icon(glyphs[i], guesses[i]));
  }
  return icons;
}

/// An icon may have been lumped together with a neighbour or a badge, or lost in a photograph.
Status add_second_guesses(const Image& frame, std::vector<Box> boxes, IconReader& reader, std::vector<Element>& icons) {
  const auto is_known = [](const Element& icon) { return !icon.icon.empty() || icon.checked.has_value(); };
  const auto is_taken = [&](Box box) {
    return std::ranges::any_of(
        icons, [&](const Element& icon) { return is_known(icon) && share_inside(box, icon.box) > 0.4; });
  };
  std::erase_if(boxes, is_taken);
  TW_LET(guesses, reader.read(frame, boxes));
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    Element icon = as_icon(boxes[i], guesses[i]);
    if (guesses[i].likeness < least_likeness_in_text || icon.checked || is_taken(boxes[i])) continue;
    std::erase_if(icons, [&](const Element& lump) { return share_inside(boxes[i], lump.box) > 0.8; });
    icons.push_back(std::move(icon));
  }
  return {};
}

/// A tick on a filled square or disc.
void find_ticked_boxes(const Image& frame, std::vector<Element>& icons) {
  for (Element& icon : icons) {
    const Box box = icon.box;
    const Box upper_left{box.left + (box.width() / 4), box.top + (box.height() / 8), box.center().x,
                         box.top + (box.height() / 3)};
    const bool is_filled = shades_in(frame, upper_left).contrast() < 20 &&
                           has_ink(frame, hull(upper_left, upper_left.shifted({0, -box.height() / 4})));
    if (icon.icon == "check" && is_filled && box.width() < 32 * density_of(frame.size()))
      std::tie(icon.role, icon.checked) = std::pair(Role::checkbox, true);
  }
}

/// Takes the icon out of a line such as "Q Search" or "More >".
Status split_off_icons(const Image& frame, TextLine& line, IconReader& reader, std::vector<Element>& icons) {
  const auto [first, last] = marks_at_ends(frame, line.box);
  for (const auto& [mark, at_start] : {std::pair(first, true), {last, false}}) {
    std::u32string text = to_code_points(line.text);
    if (mark.empty() || text.size() < 3 || std::max(mark.width(), mark.height()) * 3 < line.box.height()) continue;
    if (!at_start) std::ranges::reverse(text);
    const bool is_symbol = !is_letter(text[0]) && !is_digit(text[0]);
    const bool is_lookalike =
        at_start && is_cjk(text[1]) && std::u32string_view(U"QO口曰回目田凸凹囚").contains(text[0]);
    const bool stands_alone = !std::u32string_view(U"!?！？@$¥￥%()（）《》\"“”*").contains(text[0]) &&
                              (is_symbol || text[1] == U' ' || is_lookalike);
    if (!stands_alone) continue;
    TW_LET(guesses, reader.read(frame, std::array{mark}));
    const bool is_figure =
        is_digit(text[0]) ? at_start == is_digit(text[1]) || !is_cjk(text[1]) : is_digit(text[1]) || is_digit(text[2]);
    if ((guesses.front().likeness < least_likeness_in_text && !is_lookalike) || is_figure) continue;
    icons.push_back(as_icon(mark, guesses.front()));
    text.erase(0, 1);
    if (!at_start) std::ranges::reverse(text);
    line.text = trim(to_utf8(text));
    at_start ? line.box.left = mark.right : line.box.right = mark.left;
  }
  return {};
}

/// OCR takes links that stand close together for one line, though they are further apart than words are.
std::vector<TextLine> with_menus_split(const Image& frame, std::vector<TextLine> lines) {
  std::vector<TextLine> all;
  for (TextLine& line : lines) {
    const std::vector<std::string> words = split(line.text, ' ');
    const bool are_names = words.size() > 2 && std::ranges::all_of(words, [](const std::string& word) {
                             return word.size() > 1 && is_upper(to_code_points(word).front());
                           });
    const std::vector<Box> places = are_names ? widely_spaced_parts(frame, line.box) : std::vector<Box>();
    if (!are_names || places.size() != words.size()) {
      all.push_back(std::move(line));
      continue;
    }
    for (std::size_t i = 0; i < words.size(); ++i)
      all.push_back({.text = words[i], .box = places[i], .confidence = line.confidence});
  }
  return all;
}

bool lies_in_any(Box box, const std::vector<Box>& others, double share) {
  return std::ranges::any_of(others, [&](Box other) { return share_inside(box, other) > share; });
}

/// A textured background is a picture too, but what is laid out on it has plain surroundings.
bool is_in_picture(const Image& frame, Box mark, const std::vector<Box>& pictures) {
  const Box above{mark.left, mark.top - mark.height(), mark.right, mark.top - 2};
  return std::ranges::any_of(pictures, [&](Box picture) {
    const bool is_background = picture.area() * 2 > Box::of(frame.size()).area();
    return share_inside(mark, picture) > 0.9 && (!is_background || shades_in(frame, above).contrast() > 8);
  });
}

}  // namespace

Element thing(Role role, Box box, std::string text) {
  Element element{{.role = role,
                   .box = box,
                   .seen = box,
                   .text = std::move(text),
                   .clickable = is_control(role),
                   .item = role == Role::row}};
  element.source = Source::pixels;
  return element;
}

Result<Perception> perceive(const Image& frame, std::vector<TextLine> lines, IconReader* icons, const SystemUi& known) {
  if (icons == nullptr) {
    Perception words{.system_ui = known};
    for (const TextLine& line : lines) words.things.push_back(thing(Role::text, line.box, line.text));
    return words;
  }
  lines = with_menus_split(frame, std::move(lines));
  std::vector<Box> text;
  for (const TextLine& line : lines) {
    if (!is_lone_character(line)) text.push_back(line.box);
  }
  Shapes shapes = find_shapes(frame, text);
  Perception seen{.system_ui = find_system_parts(frame, lines, shapes.glyphs, known)};
  const Box clear = seen.system_ui.clear_area(frame.size());
  // A frame that is filled with words is a button.
  const auto is_no_icon = [&](Box glyph) {
    return !clear.contains(glyph.center()) || lies_in_any(glyph, shapes.sliders, 0.5) ||
           std::ranges::any_of(
               text, [&](Box line) { return share_inside(line, glyph) > 0.6 && line.area() * 4 > glyph.area(); });
  };
  std::erase_if(shapes.glyphs, is_no_icon);
  std::erase_if(shapes.possible_glyphs, is_no_icon);
  TW_LET(things, read_glyphs(frame, shapes.glyphs, *icons));
  TW_TRY(add_second_guesses(frame, shapes.possible_glyphs, *icons, things));
  find_ticked_boxes(frame, things);
  std::erase_if(things, [&](const Element& icon) {
    const bool is_scrap = is_in_picture(frame, icon.box, shapes.pictures) || lies_in_any(icon.box, text, 0.3) ||
                          std::ranges::any_of(lines, [&](const TextLine& line) {
                            return share_inside(icon.box, line.box) > 0.8 && line.confidence > 0.97 &&
                                   !letters_and_digits(line.text).empty();
                          });
    return icon.icon.empty() && !icon.checked && is_scrap;
  });
  for (TextLine& line : lines) {
    const bool is_icon = is_lone_character(line) && std::ranges::any_of(things, [&](const Element& icon) {
                           return share_inside(icon.box, line.box) > 0.5 && icon.role != Role::text &&
                                  !is_digit(to_code_points(line.text).front());
                         });
    if (is_icon || (is_lone_character(line) && lies_in_any(line.box, shapes.sliders, 0.5))) continue;
    if (clear.contains(line.box.center())) TW_TRY(split_off_icons(frame, line, *icons, things));
    things.push_back(thing(Role::text, line.box, line.text));
    things.back().lines = {line};
  }
  for (const Box picture : shapes.pictures) {
    if (share_inside(picture, clear) > 0.5 && picture.area() * 2 < clear.area())
      things.push_back(thing(Role::image, picture));
  }
  for (const Box slider : shapes.sliders) things.push_back(thing(Role::slider, slider));
  seen.dialog = find_dialog(frame, shapes, things, clear);
  if (seen.dialog.empty()) add_grids(frame, clear, shapes.point, things);
  add_panels(frame, shapes, clear, seen.dialog, things);
  add_tabs(clear, things);
  add_headings(things);
  add_rows(seen.dialog.empty() ? clear : seen.dialog, shapes.point, things);
  seen.things = std::move(things);
  return seen;
}

}  // namespace tapwright
