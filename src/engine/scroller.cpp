#include "engine/scroller.hpp"

#include <algorithm>

#include "vision/pixels.hpp"

namespace tapwright {
namespace {

using namespace std::chrono_literals;

/// A feed never ends, so a search of it must.
constexpr int most_moves = 80;
constexpr int most_blank_moves = 5;
constexpr std::size_t most_panes = 4;

bool scrolls_along(const Element& element, Direction direction) {
  return element.room.towards(direction) > 0 || element.room.towards(opposite(direction)) > 0;
}

/// The move that centres `wanted` in `view` along one axis; a tall thing is brought to its start.
int offset_to_show(Box wanted, Box view, bool vertical) {
  const auto [start, length] =
      vertical ? std::pair(wanted.top, wanted.height()) : std::pair(wanted.left, wanted.width());
  const auto [view_start, view_length] =
      vertical ? std::pair(view.top, view.height()) : std::pair(view.left, view.width());
  return start + (std::min(length, view_length / 2) / 2) - (view_start + (view_length / 2));
}

}  // namespace

std::vector<Pane> Scroller::panes(Direction direction, int within) const {
  const Screen& screen = watcher_.screen();
  std::vector<Pane> found;
  for (const Element& element : screen.elements()) {
    if (!element.visible() || !scrolls_along(element, direction) ||
        (within != no_node && !screen.is_within(element.id, within))) {
      continue;
    }
    // The page behind a dialog is not there to be scrolled.
    const auto shows_in_it = [&](const Element& inner) {
      return inner.scroller == element.id && inner.visible() && !inner.text.empty();
    };
    const auto covered_in_it = [&](const Element& inner) { return inner.scroller == element.id && !inner.on_page(); };
    if (std::ranges::any_of(screen.elements(), shows_in_it) || std::ranges::none_of(screen.elements(), covered_in_it)) {
      found.push_back({element.seen, element.id});
    }
  }
  std::ranges::stable_sort(found, std::greater(), [](const Pane& pane) { return pane.area.area(); });
  return found;
}

Pane Scroller::main_pane(Direction direction, int within) const {
  const std::vector<Pane> found = panes(direction, within);
  if (!found.empty()) return found.front();
  return {within != no_node ? watcher_.screen()[within].seen : watcher_.screen().clear_area()};
}

Pane Scroller::pane_for(int element, Direction direction) const {
  const Screen& screen = watcher_.screen();
  if (const Pane inner = main_pane(direction, element); inner.element != no_node) return inner;
  for (int id = screen[element].scroller; id != no_node; id = screen[id].scroller) {
    if (scrolls_along(screen[id], direction)) return {screen[id].seen, id};
  }
  return {screen[element].seen};
}

const Element* Scroller::current(const Pane& pane) const {
  // Ids change from look to look; a pane's place does not.
  const auto elements = watcher_.screen().elements();
  const auto found = std::ranges::find_if(
      elements, [&](const Element& e) { return e.room.any() && e.seen == pane.area && e.visible(); });
  return pane.element != no_node && found != elements.end() ? &*found : nullptr;
}

Point Scroller::grip(const Pane& pane) const {
  const Element* own = current(pane);
  const auto is_taken = [&](Point point) {
    return own != nullptr && std::ranges::any_of(watcher_.screen().elements(), [&](const Element& other) {
             const bool catches = other.room.up + other.room.down > 0 || other.role == Role::canvas ||
                                  other.role == Role::slider || (other.floating && !own->floating);
             return catches && other.visible() && other.seen.contains(point) &&
                    !watcher_.screen().is_within(own->id, other.id);
           });
  };
  for (const int x : {50, 4, 96, 1}) {
    for (const int y : {50, 30, 70, 15, 85, 3, 97}) {
      const Point point{pane.area.left + (pane.area.width() * x / 100), pane.area.top + (pane.area.height() * y / 100)};
      if (!is_taken(point)) return point;
    }
  }
  return pane.area.center();
}

bool Scroller::has_moved(const Image& before, Box area) {
  const Image& after = watcher_.screen().frame();
  // A scroll bar shows even where there is nowhere to go, and a spinner turns regardless.
  area.right -= area.width() / 40;
  // Nothing shows that an empty stretch has moved, so a few screens of it are taken on trust.
  blank_moves_ = has_ink(after, area) ? 0 : blank_moves_ + 1;
  if (blank_moves_ > 0 && blank_moves_ <= most_blank_moves) return true;
  const Box restless = watcher_.restless_area().grown(8);
  if (share_inside(area, restless) < 0.4 && share_inside(changed_region(before, after, area), restless) > 0.9)
    return false;
  return changed_share(before, after, area) > 0.004;
}

Result<bool> Scroller::scroll(const Pane& pane, Direction towards, std::optional<int> distance) {
  const Instant start = watcher_.clock().now();
  int length = distance.value_or(pane.area.length_along(towards) * 7 / 10);
  const Element* element = current(pane);
  const std::optional<ScrollRoom> room =
      element != nullptr && watcher_.screen().knows_whole_page() ? std::optional(element->room) : std::nullopt;
  // Any more would be handed on to the pane around it.
  if (room) length = std::min(length, room->towards(towards));
  if (length < 2) return false;

  const std::shared_ptr<Screen> before = watcher_.current();
  TW_TRY(watcher_.perform(input::Scroll{grip(pane), towards, length, pane.area}));
  TW_TRY(watcher_.watch_response());
  const Element* after = current(pane);
  const bool moved = room && after != nullptr   ? after->room != *room
                     : before->is_blacked_out() ? before->tree() != watcher_.screen().tree()
                                                : has_moved(before->frame(), pane.area);
  if (moved) deadline_.extend(watcher_.clock().now() - start);
  return moved;
}

Result<bool> Scroller::reveal(int element) {
  TW_LET(hid, watcher_.hide_keyboard());
  if (hid) return true;
  const Screen& screen = watcher_.screen();
  Box wanted = screen[element].box;
  for (int id = screen[element].scroller; id != no_node; id = screen[id].scroller) {
    const Element& pane = screen[id];
    // A list that is itself out of view comes first.
    const bool usable =
        pane.seen.height() * 3 >= std::min(pane.box.height(), screen.bounds().height()) && !pane.seen.empty();
    if (!usable) {
      wanted = pane.box;
      continue;
    }
    const int dx = offset_to_show(wanted, pane.seen, false);
    const int dy = offset_to_show(wanted, pane.seen, true);
    const bool off_sideways = wanted.left < pane.seen.left - 2 || wanted.right > pane.seen.right + 2;
    for (const auto& [offset, towards] : {std::pair(off_sideways ? dx : 0, dx < 0 ? Direction::left : Direction::right),
                                          std::pair(dy, dy < 0 ? Direction::up : Direction::down)}) {
      if (std::min(std::abs(offset), pane.room.towards(towards)) >= 4) {
        return scroll({pane.seen, id}, towards, std::abs(offset));
      }
    }
  }
  return false;
}

Result<Scroller::Sweep> Scroller::scroll_until(const Pane& pane, Direction towards, const Test& test, Care care,
                                               int* moves) {
  for (int move = 0; move < most_moves; ++move) {
    TW_LET(found, test(care));
    if (found) return Sweep::found;
    TW_LET(moved, scroll(pane, towards));
    if (moved && moves != nullptr) ++*moves;
    if (moved) continue;
    // At its end a list may be loading more.
    while (!watcher_.is_settled(Calm::brief) && !deadline_.passed()) TW_TRY(watcher_.look_again());
    TW_LET(found_now, test(care));
    if (found_now) return Sweep::found;
    const Element* element = current(pane);
    if (element == nullptr || !watcher_.screen().knows_whole_page() || element->room.towards(towards) < 4 ||
        deadline_.passed()) {
      return Sweep::exhausted;
    }
  }
  return Sweep::endless;
}

Result<Scroller::Sweep> Scroller::scroll_to_end(const Pane& pane, Direction towards) {
  if (pane.element != no_node && watcher_.screen().knows_whole_page()) {
    TW_TRY(scroll(pane, towards, std::numeric_limits<int>::max()));
  }
  return scroll_until(pane, towards, [](Care) -> Result<bool> { return false; }, Care::hasty);
}

Result<Scroller::Sweep> Scroller::sweep_pane(const Pane& pane, const Test& test) {
  const Element* element = current(pane);
  const int start = element != nullptr ? element->room.up : 0;
  int down = 0;
  TW_LET(below, scroll_until(pane, Direction::down, test, Care::hasty, &down));
  if (below == Sweep::found) return below;
  int up = 0;
  if (watcher_.screen().knows_whole_page() && start == 0) {
    TW_TRY(scroll(pane, Direction::up, std::numeric_limits<int>::max()));
    return below;
  }
  TW_LET(above, scroll_until(pane, Direction::up, test, Care::thorough, &up));
  if (above == Sweep::found) return above;
  if (start > 0 && watcher_.screen().knows_whole_page()) {
    TW_TRY(scroll(pane, Direction::down, start));
  } else {
    for (; up > down; --up) TW_TRY(scroll(pane, Direction::down));
  }
  return std::max(below, above);
}

Result<Scroller::Sweep> Scroller::sweep(const Test& test) {
  TW_LET(hid, watcher_.hide_keyboard());
  TW_LET(uncovered, hid ? test(Care::thorough) : false);
  if (uncovered) return Sweep::found;
  TW_TRY(watcher_.consult_tree(deadline_));
  std::vector<Pane> all = panes(Direction::down, no_node);
  all.resize(std::min(all.size(), most_panes));
  const Screen& screen = watcher_.screen();
  if (all.empty() && !screen.knows_whole_page() && !screen.lists_controls() && watcher_.can_act())
    all.push_back({screen.clear_area()});
  Sweep result = Sweep::exhausted;
  for (const Pane& pane : all) {
    TW_LET(swept, sweep_pane(pane, test));
    if (swept == Sweep::found) return swept;
    result = std::max(result, swept);
  }
  return result;
}

}  // namespace tapwright
