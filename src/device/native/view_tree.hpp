#pragma once

#include <optional>
#include <string_view>

#include "base/error.hpp"
#include "device/tree.hpp"

namespace tapwright::native {

/// Reads a `uiautomator dump`, Appium's source for Android, XCUITest's source or HarmonyOS's layout, whichever it is.
/// `screen` is the screenshot's size, and `scale` its pixels to one of the tree's units: by default 1, and for iOS
/// whatever makes the app as wide as the screen. An error's message can follow "the tree".
Result<Tree> parse_view_tree(std::string_view text, Size screen, std::optional<double> scale = {});

}  // namespace tapwright::native
