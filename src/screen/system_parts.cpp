#include "screen/system_parts.hpp"

#include <algorithm>
#include <regex>

#include "base/text.hpp"
#include "vision/density.hpp"

namespace tapwright {
namespace {

/// Known by its clock, which is level with everything else in it.
Box find_status_bar(Size screen, std::span<const TextLine> lines) {
  static const std::regex clock(R"(\d{1,2}[:.]\d\d)");
  for (const TextLine& line : lines) {
    if (line.box.center().y < 34 * density_of(screen) && std::regex_search(fold(line.text), clock)) {
      return {0, 0, screen.width, std::min(2 * line.box.center().y, line.box.bottom + (line.box.height() / 2))};
    }
  }
  return {};
}

/// Three marks with no captions, one in the middle and one as far to either side.
Box find_navigation_bar(Size screen, std::span<const TextLine> lines, std::span<const Box> glyphs) {
  const double point = density_of(screen);
  const Box bar{0, screen.height - static_cast<int>(46 * point), screen.width, screen.height};
  std::vector<int> places;
  for (const Box glyph : glyphs) {
    const int offset = glyph.center().x - bar.center().x;
    if (share_inside(glyph, bar) > 0.9 && std::abs(offset) < screen.width * 0.36 && glyph.width() < 26 * point)
      places.push_back(offset);
  }
  std::ranges::sort(places);
  const bool has_words = std::ranges::any_of(
      lines, [&](const TextLine& line) { return bar.contains(line.box.center()) && line.box.width() > 36 * point; });
  const bool is_bar =
      places.size() == 3 && std::abs(places[1]) < 6 * point && std::abs(places[0] + places[2]) < 10 * point;
  return is_bar && !has_words ? bar : Box();
}

/// The middle of the line on which most of a row of keys is read, in order.
std::optional<int> find_key_row(std::string_view keys, std::span<const TextLine> lines, Size screen) {
  for (const TextLine& anchor : lines) {
    if (anchor.box.top < screen.height / 3) continue;
    std::vector<const TextLine*> level;
    for (const TextLine& line : lines) {
      if (on_same_line(line.box, anchor.box)) level.push_back(&line);
    }
    std::ranges::sort(level, {}, [](const TextLine* line) { return line->box.left; });
    std::string read;
    for (const TextLine* line : level) read += letters_and_digits(line->text);
    std::erase_if(read, [](char c) { return c < 'a'; });
    const bool spans_screen = level.back()->box.right - level.front()->box.left > screen.width / 2;
    if (spans_screen && 2 * edit_distance(to_code_points(read), to_code_points(keys)) < keys.size())
      return anchor.box.center().y;
  }
  return std::nullopt;
}

Box find_keyboard(Size screen, std::span<const TextLine> lines) {
  for (const auto& [upper, lower] : {std::pair("qwertyuiop", "asdfghjkl"), {"abcdef", "ghijklmno"}}) {
    const std::optional<int> first = find_key_row(upper, lines, screen);
    const std::optional<int> second = first ? find_key_row(lower, lines, screen) : std::nullopt;
    if (!second || *second <= *first) continue;
    // A strip of suggestions stands over the keys.
    return {0, *first - ((*second - *first) * 5 / 4), screen.width, screen.height};
  }
  return {};
}

}  // namespace

SystemUi find_system_parts(const Image& frame, std::span<const TextLine> lines, std::span<const Box> glyphs,
                           SystemUi known) {
  const Size screen = frame.size();
  if (!is_phone_shaped(screen) || !known.foreground.empty()) return known;
  if (known.status_bar.empty()) known.status_bar = find_status_bar(screen, lines);
  if (known.navigation_bar.empty() && !known.status_bar.empty())
    known.navigation_bar = find_navigation_bar(screen, lines, glyphs);
  if (known.keyboard.empty()) known.keyboard = find_keyboard(screen, lines);
  return known;
}

}  // namespace tapwright
