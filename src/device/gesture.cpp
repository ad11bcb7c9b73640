#include "device/gesture.hpp"

namespace tapwright {

std::pair<Point, Point> stroke_for(const input::Scroll& scroll) {
  const Box pane = scroll.within;
  const int room = pane.length_along(scroll.towards);
  // Any shorter, and it could be taken for a tap.
  const int length = std::clamp(scroll.distance, room / 10, room * 6 / 10);
  const Point middle =
      is_vertical(scroll.towards) ? Point{scroll.at.x, pane.center().y} : Point{pane.center().x, scroll.at.y};
  return {moved(middle, scroll.towards, length / 2), moved(middle, opposite(scroll.towards), length / 2)};
}

int unhurried_speed(Size screen) { return std::max(300, std::max(screen.width, screen.height) / 2); }

double distance_between(Point a, Point b) { return std::hypot(a.x - b.x, a.y - b.y); }

}  // namespace tapwright
