#pragma once

#include <optional>
#include <string>

#include "device/tree.hpp"

namespace tapwright::android {

/// From `wm size`: the size that taps and bounds are measured in, before any rotation.
std::optional<Size> parse_wm_size(std::string_view output);

/// From `dumpsys display`: the physical id of the display that apps and input use by default.
std::string parse_main_display_id(std::string_view output);

/// From `dumpsys window displays` since Android 11, and `dumpsys window windows` before.
SystemUi parse_window_state(std::string_view output);

/// From `dumpsys activity activities`.
std::string parse_resumed_activity(std::string_view output);

/// From `dumpsys window policy`.
bool parse_is_locked(std::string_view output);

struct InputMethod {
  std::string id;
  bool shown = false;
  bool bound = false;
};

/// From `dumpsys input_method`.
InputMethod parse_input_method(std::string_view output);

}  // namespace tapwright::android
