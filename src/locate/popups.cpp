#include "locate/popups.hpp"

#include <algorithm>

#include "locate/history.hpp"

namespace tapwright {

Candidates popups(const Scene& scene) {
  const Screen& screen = scene.screen;
  Candidates found = kind_candidates(Kind::dialog, scene);
  std::erase_if(found, [&](const Candidate& dialog) { return !screen[dialog.element].visible(); });
  if (!found.empty() || scene.history == nullptr) return found;
  int holder = no_node;
  std::size_t count = 0;
  for (const Element& text : screen.elements()) {
    if (text.text.empty() || !text.on_page() || !scene.history->was_opened(text)) continue;
    ++count;
    if (holder == no_node) holder = text.id;
    while (!screen.is_within(text.id, holder)) holder = screen[holder].parent;
  }
  // A chosen option stays on the page when its menu has gone.
  if (count > 1 && 2 * count > scene.history->opened_count()) found.push_back({holder, screen[holder].box, 2});
  return found;
}

Candidates backdrop(const Scene& scene) {
  const Screen& screen = scene.screen;
  const Candidates found = popups(scene);
  if (found.empty()) return {};
  Box taken;
  for (const Element& inner : screen.elements()) {
    const bool draws = !inner.text.empty() || is_control(inner.role) || inner.role == Role::card;
    if (draws && inner.visible() && screen.is_within(inner.id, found.front().element)) taken = hull(taken, inner.seen);
  }
  const Box all = screen.clear_area();
  const std::array strips{
      Box{all.left, all.top, all.right, taken.top}, Box{all.left, taken.bottom, all.right, all.bottom},
      Box{all.left, all.top, taken.left, all.bottom}, Box{taken.right, all.top, all.right, all.bottom}};
  const Box panel = screen[found.front().element].seen;
  const auto room = [&](Box strip) {
    return panel.area() * 10 < all.area() * 9 ? strip.area() - intersection(strip, panel).area() : strip.area();
  };
  return {{0, std::ranges::max(strips, {}, room), 2}};
}

}  // namespace tapwright
