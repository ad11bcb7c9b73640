#include "device/web/hands.hpp"

#include <cctype>

#include "base/json.hpp"
#include "base/text.hpp"
#include "device/gesture.hpp"

namespace tapwright::web {
namespace {

using namespace std::chrono_literals;

constexpr int control_modifier = 2;

struct NamedKey {
  const char* name;
  int code;
  const char* text = "";
};

/// In the order of `Key`, with Windows virtual key codes.
constexpr std::array<NamedKey, enum_names<Key>.size()> named_keys{{{"Enter", 13, "\r"},
                                                                   {"Tab", 9},
                                                                   {"Escape", 27},
                                                                   {"Space", 32, " "},
                                                                   {"Backspace", 8},
                                                                   {"Delete", 46},
                                                                   {"ArrowUp", 38},
                                                                   {"ArrowDown", 40},
                                                                   {"ArrowLeft", 37},
                                                                   {"ArrowRight", 39},
                                                                   {"Home", 36},
                                                                   {"End", 35},
                                                                   {"PageUp", 33},
                                                                   {"PageDown", 34}}};

Json key_event(Key key) {
  const NamedKey& named = named_keys.at(static_cast<std::size_t>(key));
  return {{"key", key == Key::space ? " " : named.name},
          {"code", named.name},
          {"windowsVirtualKeyCode", named.code},
          {"text", named.text}};
}

Json key_event(char character) {
  if (character == '\n') return key_event(Key::enter);
  if (character == ' ') return key_event(Key::space);
  const std::string text(1, character);
  Json event{{"key", text}, {"text", text}};
  if (std::isalnum(character) != 0) {
    const auto upper = static_cast<char>(std::toupper(character));
    event["code"] = std::format("{}{}", std::isdigit(character) != 0 ? "Digit" : "Key", upper);
    event["windowsVirtualKeyCode"] = static_cast<int>(upper);
  }
  return event;
}

/// A shortcut with its editing command, which macOS would not derive from the keys.
Json shortcut(Json event, const char* command) {
  event.erase("text");
  event["modifiers"] = control_modifier;
  event["commands"] = Json::array({command});
  return event;
}

}  // namespace

Status Hands::mouse(std::string_view type, Point at, Json extra) {
  extra.update({{"type", type}, {"x", at.x / zoom_}, {"y", at.y / zoom_}});
  TW_TRY(tab_.call("Input.dispatchMouseEvent", std::move(extra)));
  return {};
}

Status Hands::point(Phase phase, Point at, int clicks) {
  const auto index = static_cast<std::size_t>(phase);
  if (!touch_) {
    if (phase == Phase::down) TW_TRY(mouse("mouseMoved", at, Json::object()));
    return mouse(std::array{"mousePressed", "mouseMoved", "mouseReleased"}.at(index), at,
                 {{"button", "left"}, {"buttons", phase == Phase::up ? 0 : 1}, {"clickCount", clicks}});
  }
  Json fingers = Json::array();
  // A finger with no width, or the browser would snap the tap to a neighbour.
  if (phase != Phase::up) {
    fingers.push_back({{"x", at.x / zoom_}, {"y", at.y / zoom_}, {"radiusX", 0.5}, {"radiusY", 0.5}});
  }
  TW_TRY(tab_.call("Input.dispatchTouchEvent",
                   {{"type", std::array{"touchStart", "touchMove", "touchEnd"}.at(index)}, {"touchPoints", fingers}}));
  return {};
}

Status Hands::glide(Point from, Point to, int steps, Duration pause) {
  for (int step = 1; step <= steps; ++step) {
    TW_TRY(point(Phase::move, {from.x + ((to.x - from.x) * step / steps), from.y + ((to.y - from.y) * step / steps)}));
    TW_TRY(browser_.pump(pause));
  }
  return {};
}

Status Hands::operator()(const input::Press& press) {
  if (press.touch == Touch::hover) return mouse("mouseMoved", press.at, Json::object());
  TW_TRY(point(Phase::down, press.at));
  if (press.touch == Touch::long_press) TW_TRY(browser_.pump(long_press_hold));
  TW_TRY(point(Phase::up, press.at));
  if (press.touch != Touch::double_tap) return {};
  TW_TRY(browser_.pump(50ms));  // a shorter gap counts as one finger bouncing
  TW_TRY(point(Phase::down, press.at, 2));
  return point(Phase::up, press.at, 2);
}

Status Hands::operator()(const input::Swipe& swipe) {
  TW_TRY(point(Phase::down, swipe.from));
  TW_TRY(glide(swipe.from, swipe.to, 8, 0ms));
  return point(Phase::up, swipe.to);
}

Status Hands::operator()(const input::Drag& drag) {
  TW_TRY(point(Phase::down, drag.from));
  TW_TRY(browser_.pump(touch_ ? 320ms : 30ms));  // sortable lists want the finger to rest first
  TW_TRY(glide(drag.from, drag.to, 16, 5ms));
  TW_TRY(browser_.pump(120ms));
  TW_TRY(point(Phase::move, drag.to));
  return point(Phase::up, drag.to);
}

Status Hands::operator()(const input::Scroll& scroll) {
  const Point delta = moved({}, scroll.towards, scroll.distance);
  return mouse("mouseWheel", scroll.at, {{"deltaX", delta.x / zoom_}, {"deltaY", delta.y / zoom_}});
}

Status Hands::strike(const Json& key) {
  Json event = key;
  event["type"] = string_at(key, "text").empty() ? "rawKeyDown" : "keyDown";
  TW_TRY(tab_.call("Input.dispatchKeyEvent", event));
  event["type"] = "keyUp";
  event.erase("commands");
  TW_TRY(tab_.call("Input.dispatchKeyEvent", std::move(event)));
  return {};
}

Status Hands::operator()(const input::Text& text) {
  TW_LET(picked, tab_.ask(std::format("setPicker({})", to_text(text.text))));
  if (picked.is_boolean() && picked.get<bool>()) return {};
  if (text.at_end) TW_TRY(strike(shortcut(key_event(Key::end), "moveToEndOfDocument")));
  for (const char32_t character : to_code_points(text.text)) {
    if ((character >= ' ' && character <= '~') || character == '\n') {
      TW_TRY(strike(key_event(static_cast<char>(character))));
    } else {
      // As from an input method: pages see a key that they cannot name, and then the text.
      TW_TRY(tab_.call("Input.dispatchKeyEvent",
                       {{"type", "rawKeyDown"}, {"key", "Process"}, {"windowsVirtualKeyCode", 229}}));
      TW_TRY(tab_.call("Input.insertText", {{"text", to_utf8({&character, 1})}}));
      TW_TRY(
          tab_.call("Input.dispatchKeyEvent", {{"type", "keyUp"}, {"key", "Process"}, {"windowsVirtualKeyCode", 229}}));
    }
    TW_TRY(browser_.pump(text.pace));
  }
  return {};
}

Status Hands::operator()(const input::Erase& /*erase*/) {
  TW_LET(picked, tab_.ask("setPicker('')"));
  if (picked.is_boolean() && picked.get<bool>()) return {};
  TW_TRY(strike(shortcut(key_event('a'), "selectAll")));
  return strike(key_event(Key::backspace));
}

Status Hands::operator()(const input::Keystroke& keystroke) { return strike(key_event(keystroke.key)); }

}  // namespace tapwright::web
