#include "engine/counter.hpp"

#include <algorithm>
#include <map>

#include "engine/scroller.hpp"
#include "locate/search.hpp"

namespace tapwright {
namespace {

constexpr int most_moves = 40;

/// Where the pane's words start, of those that it shows once and in full.
std::map<std::string, int> landmarks(const Screen& screen, Box pane) {
  std::map<std::string, std::vector<Box>> places;
  for (const Element& text : screen.elements()) {
    if (!text.text.empty() && text.visible() && text.scroller != no_node) places[text.text].push_back(text.box);
  }
  std::map<std::string, int> tops;
  for (const auto& [words, boxes] : places) {
    const Box box = boxes.front();
    if (boxes.size() == 1 && box.top > pane.top && box.bottom < pane.bottom) tops[words] = box.top;
  }
  return tops;
}

/// How far the content has moved up, by what most landmarks say.
std::optional<int> shift_between(const Screen& before, const Screen& after, Box pane) {
  const std::map<std::string, int> later = landmarks(after, pane);
  std::vector<int> shifts;
  for (const auto& [words, top] : landmarks(before, pane)) {
    if (const auto same = later.find(words); same != later.end() && same->second < top)
      shifts.push_back(top - same->second);
  }
  if (shifts.empty()) return std::nullopt;
  std::ranges::sort(shifts);
  const int median = shifts[shifts.size() / 2];
  const auto agreeing = std::ranges::count_if(shifts, [&](int shift) { return std::abs(shift - median) <= 2; });
  return 2 * agreeing > std::ssize(shifts) ? std::optional(median) : std::nullopt;
}

/// The things counted so far, by their place on the whole page.
class Census {
 public:
  /// False if the screen leaves in doubt what is to be counted.
  bool add(const Target& target, const Scene& scene, int scrolled) {
    const Search found = search(target, Purpose::exist, scene);
    for (const Candidate& candidate : found.found) {
      const Element& element = scene.screen[candidate.element];
      const Box place = element.box.shifted({0, element.scroller != no_node ? scrolled : 0});
      const auto same = std::ranges::find_if(
          places_, [&](Box other) { return std::max(share_inside(place, other), share_inside(other, place)) > 0.6; });
      same != places_.end() ? void(*same = hull(*same, place)) : places_.push_back(place);
    }
    return scene.screen.lists_controls() && found.doubt.empty() && found.missing_anchor == nullptr &&
           !found.anchors_disagree && std::ranges::none_of(found.found, &Candidate::doubtful);
  }

  int count() const { return static_cast<int>(places_.size()); }

 private:
  std::vector<Box> places_;
};

}  // namespace

Result<std::optional<int>> count_by_scrolling(const Target& target, Watcher& watcher, Deadline& deadline) {
  TW_TRY(watcher.hide_keyboard());
  TW_TRY(watcher.consult_tree(deadline));
  const bool goes_sideways =
      std::ranges::any_of(search(target, Purpose::exist, watcher.scene()).found, [&](const Candidate& one) {
        const int scroller = watcher.screen()[one.element].scroller;
        return scroller != no_node && watcher.screen()[scroller].room.down == 0;
      });
  if (goes_sideways || !watcher.screen().system_ui().keyboard.empty()) return std::nullopt;

  Scroller scroller(watcher, deadline);
  const Pane pane = scroller.main_pane(Direction::down);
  if (pane.element != no_node) TW_TRY(scroller.scroll_to_end(pane, Direction::up));
  TW_TRY(watcher.consult_tree(deadline));
  Census census;
  int scrolled = 0;
  for (int move = 0; move < most_moves && census.add(target, watcher.scene(), scrolled); ++move) {
    const std::shared_ptr<Screen> before = watcher.current();
    TW_LET(moved, pane.element != no_node ? scroller.scroll(pane, Direction::down, pane.area.height() / 2) : false);
    if (!moved) {
      if (move > 0) TW_TRY(scroller.scroll_to_end(pane, Direction::up));
      return census.count();
    }
    TW_TRY(watcher.consult_tree(deadline));
    const std::optional<int> shift = shift_between(*before, watcher.screen(), pane.area);
    if (!shift) break;
    scrolled += *shift;
  }
  return std::nullopt;
}

}  // namespace tapwright
