#include "device/tree.hpp"

namespace tapwright {

void keep_clear(Node& node, Box clear) {
  const Box left = intersection(node.seen, clear);
  if (left == node.seen || node.exposure != Exposure::visible) return;
  // A container that shows at all still has to be looked into.
  const bool is_container = node.text.empty() && !is_control(node.role) && node.role != Role::icon;
  if (is_container ? left.empty() : 2 * left.area() < node.seen.area()) node.exposure = Exposure::scrolled_away;
  node.seen = left;
  if (node.tap && !left.contains(*node.tap)) node.tap.reset();
}

Box SystemUi::app_area(Size screen) const {
  Box area = Box::of(screen);
  for (const Box bar : {status_bar, navigation_bar}) {
    if (bar.empty() || bar.area() * 4 > area.area()) continue;
    const bool across = bar.width() > bar.height();
    const Point middle = bar.center();
    if (across && middle.y < screen.height / 2) area.top = std::max(area.top, bar.bottom);
    if (across && middle.y >= screen.height / 2) area.bottom = std::min(area.bottom, bar.top);
    if (!across && middle.x < screen.width / 2) area.left = std::max(area.left, bar.right);
    if (!across && middle.x >= screen.width / 2) area.right = std::min(area.right, bar.left);
  }
  return area;
}

Box SystemUi::clear_area(Size screen) const {
  Box area = app_area(screen);
  // One that floats leaves the app in view around it.
  if (keyboard.width() * 10 > area.width() * 9) area.bottom = std::clamp(keyboard.top, area.top, area.bottom);
  return area;
}

}  // namespace tapwright
