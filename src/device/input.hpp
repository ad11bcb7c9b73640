#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>

#include "base/clock.hpp"
#include "base/geometry.hpp"

namespace tapwright {

enum class Touch { tap, double_tap, long_press, hover };
template <>
inline constexpr auto enum_names<Touch> = std::array{"tap", "double_tap", "long_press", "hover"};

enum class Key {
  enter,
  tab,
  escape,
  space,
  backspace,
  forward_delete,
  up,
  down,
  left,
  right,
  home,
  end,
  page_up,
  page_down
};
template <>
inline constexpr auto enum_names<Key> =
    std::array{"Enter", "Tab",  "Escape", "Space", "Backspace", "Delete", "Up",
               "Down",  "Left", "Right",  "Home",  "End",       "PageUp", "PageDown"};

/// What can be done to a device. Points are in the pixels of its screenshots.
namespace input {

struct Press {
  Point at;
  Touch touch = Touch::tap;
};

/// A quick stroke, released while moving.
struct Swipe {
  Point from;
  Point to;
};

/// Takes hold, moves, and comes to rest before letting go.
struct Drag {
  Point from;
  Point to;
};

/// Brings `distance` pixels of content into view from that direction, with no fling. `at` is in the part to scroll.
struct Scroll {
  Point at;
  Direction towards = Direction::down;
  int distance = 0;
  /// That part, for a finger to stay within.
  Box within;
};

/// Goes to the focused field.
struct Text {
  std::string text;
  /// After what the field holds, wherever its caret is.
  bool at_end = false;
  /// The pause after each character.
  Duration pace{0};
};

/// Empties the focused field.
struct Erase {
  /// How many characters it holds, where that is known.
  std::optional<std::size_t> length;
};

struct Keystroke {
  Key key = Key::enter;
};

struct Back {};
struct Reload {};
/// Goes to a phone's home screen.
struct Home {};
/// Does nothing if no keyboard is showing.
struct HideKeyboard {};

/// A web address or deep link.
struct Open {
  std::string address;
};

/// Turns the screen so that it is wider than tall, or back.
struct Rotate {
  bool landscape = true;
};

/// Does something to an installed app.
struct App {
  enum class Action { launch, stop, restart, clear, install, grant };
  Action action = Action::launch;
  /// The file to install, or the permission to grant to the app under test. Otherwise the app's id, or empty for the
  /// app under test.
  std::string argument;
};

}  // namespace input

template <>
inline constexpr auto enum_names<input::App::Action> =
    std::array{"launch", "stop", "restart", "clear", "install", "grant"};

using Input =
    std::variant<input::Press, input::Swipe, input::Drag, input::Scroll, input::Text, input::Erase, input::Keystroke,
                 input::Back, input::Reload, input::Open, input::Rotate, input::Home, input::HideKeyboard, input::App>;

}  // namespace tapwright
