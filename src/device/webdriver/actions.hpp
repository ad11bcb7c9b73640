#pragma once

#include "base/error.hpp"
#include "base/json_fwd.hpp"
#include "device/input.hpp"

namespace tapwright::webdriver {

// Bodies for `POST /actions`.

enum class Pointer { finger, mouse };

/// For a Press, Swipe, Drag or Scroll. `scale` turns its pixels into the server's units.
Result<Json> pointer_actions(const Input& input, double scale, Pointer pointer);
/// Only browsers have a wheel.
Json wheel_actions(const input::Scroll& scroll, double scale);
/// Each character in turn, while `held` is down if one is given.
Json key_actions(std::u32string_view keys, Duration pace = {}, char32_t held = 0);

/// The character that stands for the key.
char32_t character_of(Key key);

}  // namespace tapwright::webdriver
