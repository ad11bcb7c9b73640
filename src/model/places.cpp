#include "model/places.hpp"

#include <algorithm>

#include "base/json.hpp"

namespace tapwright {
namespace {

/// Four numbers under the first three are a corner and a size, and under the others two corners.
constexpr std::array<std::string_view, 7> names{"point", "point_2d", "coordinate", "bbox_2d", "box_2d", "bbox", "box"};
constexpr std::ptrdiff_t first_with_corners = 3;

const std::string_view* name_in(const Json& answer) {
  return std::ranges::find_if(
      names, [&](std::string_view name) { return member(answer, name).is_array() && !member(answer, name).empty(); });
}

}  // namespace

bool has_place(const Json& answer) { return name_in(answer) != names.end(); }

Checked<Point> place_in(const Json& answer, Convention convention, Size sent, Size screen) {
  const std::string_view* name = name_in(answer);
  if (name == names.end()) return std::unexpected("it gave no place");
  const Json& given = member(answer, *name);
  const Json& list = given.size() == 1 && given.front().is_array() ? given.front() : given;
  const auto is_sane = [](const Json& one) { return one.is_number() && std::abs(one.get<double>()) < 1e5; };
  if ((list.size() != 2 && list.size() != 4) || !std::ranges::all_of(list, is_sane))
    return std::unexpected("a place must be two numbers, or four");
  const auto numbers = list.get<std::vector<double>>();
  std::array middle{numbers[0], numbers[1]};
  for (std::size_t axis = 0; axis < 2 && numbers.size() == 4; ++axis) {
    const double length = numbers[axis + 2] - (name - names.begin() >= first_with_corners ? numbers[axis] : 0);
    if (length < 0) return std::unexpected("the box ends before it starts");
    middle.at(axis) += length / 2;
  }
  if (convention == Convention::thousandths_yx) std::swap(middle[0], middle[1]);
  const bool are_shares = std::ranges::all_of(numbers, [](double one) { return one > 0 && one < 1; });
  const Size whole = are_shares ? Size{1, 1} : convention == Convention::pixels ? sent : Size{1000, 1000};
  return Point{static_cast<int>(std::lround(middle[0] * screen.width / whole.width)),
               static_cast<int>(std::lround(middle[1] * screen.height / whole.height))};
}

std::string how_to_give_a_place(Convention convention, Size sent) {
  if (convention == Convention::pixels)
    return std::format("`point` is [x, y] in pixels of the picture, which is {} by {}.", sent.width, sent.height);
  return std::format("`point` is {}, each from 0 to 1000 over the picture.",
                     convention == Convention::thousandths ? "[x, y]" : "[y, x]");
}

Checked<void> check_point(Point point, const Screen& screen, std::span<const Zone> no_go) {
  const Box all = screen.bounds();
  const SystemUi& ui = screen.system_ui();
  if (!all.contains(point)) return std::unexpected("that place is outside the screen");
  for (const auto& [bar, name] :
       {std::pair(ui.status_bar, "status bar"), {ui.navigation_bar, "navigation bar"}, {ui.keyboard, "keyboard"}}) {
    if (bar.contains(point)) return std::unexpected(std::format("that place is on the {}", name));
  }
  if (!screen.clear_area().contains(point))
    return std::unexpected("that place is outside the part of the app that can be seen");
  const double x = static_cast<double>(point.x) / all.width();
  const double y = static_cast<double>(point.y) / all.height();
  const auto holds_it = [&](const Zone& zone) { return x >= zone[0] && y >= zone[1] && x <= zone[2] && y <= zone[3]; };
  if (std::ranges::any_of(no_go, holds_it))
    return std::unexpected("that place is in a zone where nothing may be touched");
  return {};
}

}  // namespace tapwright
