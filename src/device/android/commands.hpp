#pragma once

#include <string>
#include <vector>

#include "base/error.hpp"
#include "device/input.hpp"

namespace tapwright::android {

// Command lines for the `input` tool that every Android has.

int keycode_of(Key key);
inline constexpr int home_keycode = 3;
inline constexpr int back_keycode = 4;
inline constexpr int paste_keycode = 279;

std::string key_command(int keycode);

/// For a Press, Swipe, Drag or Scroll. `scale` turns its pixels into those of a display of that size.
Result<std::string> touch_command(const Input& input, double scale, Size display);

/// Whether `input text` can type all of it.
bool is_plain_text(std::string_view text);
std::vector<std::string> text_commands(std::string_view plain_text);

std::vector<std::string> erase_commands(const input::Erase& erase, int api_level);

/// An error if what `input` printed says that it did nothing. Silence does not prove that it did something.
Status check_input_output(std::string_view output);

}  // namespace tapwright::android
