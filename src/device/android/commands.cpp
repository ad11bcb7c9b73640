#include "device/android/commands.hpp"

#include <algorithm>

#include "base/scan.hpp"
#include "base/text.hpp"
#include "device/gesture.hpp"

namespace tapwright::android {
namespace {

/// Devices before Android 7 take no more than 4 kB for a whole command, and quoting can make a text four times longer.
constexpr std::size_t longest_piece = 500;

std::string stroke_command(std::string_view verb, Point from, Point to, double ms) {
  return std::format("input {} {} {} {} {} {}", verb, from.x, from.y, to.x, to.y, std::lround(ms));
}

Result<std::string> press_command(Point at, Touch touch) {
  std::string tap = std::format("input tap {} {}", at.x, at.y);
  switch (touch) {
    case Touch::tap: return tap;
    // Side by side, since starting `input` can take longer than a double tap may.
    case Touch::double_tap: return std::format("{0} & sleep 0.12; {0}; wait", tap);
    case Touch::long_press: return stroke_command("swipe", at, at, static_cast<double>(long_press_hold.count()));
    default: return error(ErrorKind::unsupported, "a finger cannot hover");
  }
}

}  // namespace

int keycode_of(Key key) {
  constexpr std::array<int, enum_names<Key>.size()> codes{66, 61, 111, 62, 67, 112, 19, 20, 21, 22, 122, 123, 92, 93};
  return codes.at(static_cast<std::size_t>(key));
}

std::string key_command(int keycode) { return std::format("input keyevent {}", keycode); }

Result<std::string> touch_command(const Input& input, double scale, Size display) {
  if (const auto* press = std::get_if<input::Press>(&input))
    return press_command(scaled(press->at, scale), press->touch);
  if (const auto* swipe = std::get_if<input::Swipe>(&input)) {
    return stroke_command("swipe", scaled(swipe->from, scale), scaled(swipe->to, scale), 200);
  }
  if (const auto* drag = std::get_if<input::Drag>(&input)) {
    return stroke_command("draganddrop", scaled(drag->from, scale), scaled(drag->to, scale), 800);
  }
  // `input` lifts the finger while it moves, so only a slow stroke does not fling.
  const auto [from, to] = stroke_for(std::get<input::Scroll>(input));
  return stroke_command("swipe", scaled(from, scale), scaled(to, scale),
                        1000 * scale * distance_between(from, to) / unhurried_speed(display));
}

bool is_plain_text(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return (c >= ' ' && c <= '~') || c == '\n'; });
}

std::vector<std::string> text_commands(std::string_view plain_text) {
  std::vector<std::string> commands;
  std::string piece;
  const auto flush = [&] {
    if (!piece.empty()) commands.push_back("input text " + shell_word(std::exchange(piece, "")));
  };
  for (const char c : plain_text) {
    // "%s" stands for a space and cannot be escaped, so a real one goes in two halves.
    if (c == '\n' || (c == 's' && piece.ends_with('%')) || piece.size() >= longest_piece) flush();
    if (c == '\n') {
      commands.push_back(key_command(keycode_of(Key::enter)));
    } else if (c == ' ') {
      if (piece.ends_with('%')) flush();
      piece += "%s";
    } else {
      piece += c;
    }
  }
  flush();
  return commands;
}

std::vector<std::string> erase_commands(const input::Erase& erase, int api_level) {
  constexpr int first_with_select_all = 33;
  constexpr std::size_t guessed_length = 120;
  constexpr std::size_t most_keys = 200;
  const std::string backspace = std::format(" {}", keycode_of(Key::backspace));
  if (!erase.length && api_level >= first_with_select_all)
    return {"input keycombination 113 29", "input keyevent" + backspace};
  // End reaches only the end of the line, so what comes after it is deleted forwards.
  std::vector<std::string> commands{key_command(keycode_of(Key::end))};
  const std::size_t length = erase.length.value_or(guessed_length);
  for (std::size_t i = 0; i < 2 * length; ++i) {
    if (i % most_keys == most_keys - 1) commands.emplace_back("input keyevent");
    commands.back() += i < length ? backspace : std::format(" {}", keycode_of(Key::forward_delete));
  }
  return commands;
}

Status check_input_output(std::string_view output) {
  if (output.contains("INJECT_EVENTS")) {
    return error(ErrorKind::device,
                 "the phone blocks input from a computer: in its developer options turn on “USB debugging (Security "
                 "settings)” or “Disable permission monitoring”, and restart it");
  }
  for (const char* sign : {"Exception", "Error:", "Unknown command", "not found", "Killed"}) {
    if (const std::string line = line_with(output, sign); !line.empty()) {
      return error(ErrorKind::unsupported, "the phone refused the input, saying {}", in_quotes(line));
    }
  }
  return {};
}

}  // namespace tapwright::android
