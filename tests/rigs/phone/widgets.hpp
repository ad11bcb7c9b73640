#pragma once

#include "device/tree.hpp"

namespace tapwright::rigs {

/// A native view, before any platform has put it in its own words.
struct Widget {
  Node node;
  std::vector<Widget> children;
};

/// What a native app would have for that page: only what is in view, clipped, with a button's words in the button.
/// A dialog is a window of its own, and hides the one behind. `origin` is where the page's corner is on the screen.
Widget window_of(const Tree& page, Point origin, Box app, Box screen);

enum class AndroidXml { old_dump, dump, appium };

/// Boxes are multiplied by `scale`.
std::string android_xml(const Widget& window, AndroidXml shape, double scale = 1);
/// In points, of two pixels each.
std::string ios_xml(const Widget& window, Size screen, Box keyboard);
std::string harmony_json(const Widget& window, Size screen, Box keyboard);

}  // namespace tapwright::rigs
