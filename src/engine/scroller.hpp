#pragma once

#include <functional>

#include "engine/attempt.hpp"
#include "engine/watcher.hpp"

namespace tapwright {

/// A part of the screen that scrolls.
struct Pane {
  Box area;
  /// Its element at the time it was chosen; `no_node` where only pixels are known.
  int element = no_node;
};

/// A hasty look is no proof of absence: it goes by pixels alone where a tree takes seconds.
enum class Care { hasty, thorough };

/// Scrolls pages and the lists inside them. Time spent making progress is added to the deadline.
class Scroller {
 public:
  Scroller(Watcher& watcher, Deadline& deadline) : watcher_(watcher), deadline_(deadline) {}

  /// The largest part of the screen, or of an element, that can scroll along that axis.
  Pane main_pane(Direction direction, int within = no_node) const;
  /// The pane that an element is in or holds.
  Pane pane_for(int element, Direction direction) const;
  /// Where a finger scrolls this pane and not one inside it.
  Point grip(const Pane& pane) const;

  /// By most of the pane unless a distance is given. False if nothing moved.
  Result<bool> scroll(const Pane& pane, Direction towards, std::optional<int> distance = {});
  /// One move towards showing an element that is scrolled away. False if nothing moved.
  Result<bool> reveal(int element);
  /// The moves after which a step gives that up.
  static constexpr int most_reveals = 12;

  enum class Sweep { found, exhausted, endless };
  using Test = std::function<Result<bool>(Care)>;
  /// Scrolls one way until the test holds or the pane ends.
  Result<Sweep> scroll_until(const Pane& pane, Direction towards, const Test& test, Care care, int* moves = nullptr);
  Result<Sweep> scroll_to_end(const Pane& pane, Direction towards);
  /// Looks through every pane on the screen, and scrolls back if the test never holds.
  Result<Sweep> sweep(const Test& test);

 private:
  std::vector<Pane> panes(Direction direction, int within) const;
  const Element* current(const Pane& pane) const;
  bool has_moved(const Image& before, Box area);
  Result<Sweep> sweep_pane(const Pane& pane, const Test& test);

  Watcher& watcher_;
  Deadline& deadline_;
  int blank_moves_ = 0;
};

}  // namespace tapwright
