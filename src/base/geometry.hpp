#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include "base/names.hpp"

namespace tapwright {

// Everything is in screenshot pixels, from the top left corner.

struct Point {
  int x = 0;
  int y = 0;
  bool operator==(const Point&) const = default;
};

struct Size {
  int width = 0;
  int height = 0;
  bool operator==(const Size&) const = default;
};

enum class Direction { up, down, left, right };
template <>
inline constexpr auto enum_names<Direction> = std::array{"up", "down", "left", "right"};

constexpr bool is_vertical(Direction direction) { return direction == Direction::up || direction == Direction::down; }

constexpr Direction opposite(Direction direction) {
  if (is_vertical(direction)) return direction == Direction::up ? Direction::down : Direction::up;
  return direction == Direction::left ? Direction::right : Direction::left;
}

constexpr Point moved(Point point, Direction direction, int distance) {
  const int signed_distance = direction == Direction::up || direction == Direction::left ? -distance : distance;
  return is_vertical(direction) ? Point{point.x, point.y + signed_distance} : Point{point.x + signed_distance, point.y};
}

/// The right and bottom edges are outside the box.
struct Box {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  static constexpr Box of(Size size) { return {0, 0, size.width, size.height}; }

  constexpr int width() const { return right - left; }
  constexpr int height() const { return bottom - top; }
  constexpr int length_along(Direction direction) const { return is_vertical(direction) ? height() : width(); }
  constexpr bool empty() const { return right <= left || bottom <= top; }
  constexpr std::int64_t area() const { return empty() ? 0 : std::int64_t{width()} * height(); }
  constexpr Point center() const { return {left + (width() / 2), top + (height() / 2)}; }
  constexpr bool contains(Point p) const { return p.x >= left && p.x < right && p.y >= top && p.y < bottom; }
  constexpr Box grown(int by) const { return {left - by, top - by, right + by, bottom + by}; }
  constexpr Box shifted(Point by) const { return {left + by.x, top + by.y, right + by.x, bottom + by.y}; }
  bool operator==(const Box&) const = default;
};

constexpr Box intersection(Box a, Box b) {
  const Box both{std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right),
                 std::min(a.bottom, b.bottom)};
  return both.empty() ? Box{} : both;
}

/// The smallest box that holds both. An empty box adds nothing.
constexpr Box hull(Box a, Box b) {
  if (a.empty()) return b;
  if (b.empty()) return a;
  return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right), std::max(a.bottom, b.bottom)};
}

inline Point scaled(Point point, double by) {
  return {static_cast<int>(std::lround(point.x * by)), static_cast<int>(std::lround(point.y * by))};
}

inline Box scaled(Box box, double by) {
  const Point start = scaled(Point{box.left, box.top}, by);
  const Point end = scaled(Point{box.right, box.bottom}, by);
  return {start.x, start.y, end.x, end.y};
}

/// The share of `part` that lies in `whole`, from 0 to 1.
constexpr double share_inside(Box part, Box whole) {
  return part.empty() ? 0 : static_cast<double>(intersection(part, whole).area()) / static_cast<double>(part.area());
}

/// Whether the boxes stand side by side: they share at least half of the smaller one's height.
constexpr bool on_same_line(Box a, Box b) {
  const int shared = std::min(a.bottom, b.bottom) - std::max(a.top, b.top);
  return shared > 0 && 2 * shared >= std::min(a.height(), b.height());
}

constexpr bool in_same_column(Box a, Box b) { return std::min(a.right, b.right) > std::max(a.left, b.left); }

/// The distance between the nearest edges; 0 for boxes that touch.
inline double gap_between(Box a, Box b) {
  return std::hypot(std::max({a.left - b.right, b.left - a.right, 0}),
                    std::max({a.top - b.bottom, b.top - a.bottom, 0}));
}

}  // namespace tapwright
