#pragma once

#include "screen/element.hpp"
#include "vision/vision.hpp"

namespace tapwright {

/// What a frame's pixels show, with no help from a tree.
struct Perception {
  /// In no order and with no parents.
  std::vector<Element> things;
  SystemUi system_ui;
  /// What has dimmed the rest of the screen; empty if nothing has.
  Box dialog;
};

/// `known` is what the device has said of its bars and keyboard. With no icon reader, there is only text.
Result<Perception> perceive(const Image& frame, std::vector<TextLine> lines, IconReader* icons, const SystemUi& known);

/// An element that is seen in pixels.
Element thing(Role role, Box box, std::string text = "");

}  // namespace tapwright
