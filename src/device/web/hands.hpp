#pragma once

#include "device/input.hpp"
#include "device/web/tab.hpp"

namespace tapwright::web {

/// Sends real touch, mouse and key events to a tab. Made for one input, since it takes the page's zoom once.
class Hands {
 public:
  /// `zoom` is the number of screenshot pixels to one CSS pixel.
  Hands(Browser& browser, Tab& tab, bool touch, double zoom)
      : browser_(browser), tab_(tab), touch_(touch), zoom_(zoom) {}

  Status operator()(const input::Press& press);
  Status operator()(const input::Swipe& swipe);
  Status operator()(const input::Drag& drag);
  Status operator()(const input::Scroll& scroll);
  Status operator()(const input::Text& text);
  Status operator()(const input::Erase& erase);
  Status operator()(const input::Keystroke& keystroke);

 private:
  enum class Phase { down, move, up };

  Status point(Phase phase, Point at, int clicks = 1);
  Status mouse(std::string_view type, Point at, Json extra);
  Status glide(Point from, Point to, int steps, Duration pause);
  Status strike(const Json& key);

  Browser& browser_;
  Tab& tab_;
  bool touch_;
  double zoom_;
};

}  // namespace tapwright::web
