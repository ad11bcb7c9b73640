#include "device/webdriver/actions.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "device/gesture.hpp"

namespace tapwright::webdriver {
namespace {

using namespace std::chrono_literals;

Json pause(Duration time) { return {{"type", "pause"}, {"duration", time.count()}}; }

Json source(std::string_view type, Json actions) {
  return {{"type", type}, {"id", type}, {"actions", std::move(actions)}};
}

class Stroke {
 public:
  explicit Stroke(double scale) : scale_(scale) {}

  Stroke& move(Point to, Duration time = 0ms) {
    const auto [x, y] = scaled(to, scale_);
    return add({{"type", "pointerMove"}, {"duration", time.count()}, {"x", x}, {"y", y}});
  }
  /// In steps, since some servers send a single event for a move however long it takes.
  Stroke& glide(Point from, Point to, Duration time) {
    constexpr int steps = 5;
    for (int step = 1; step <= steps; ++step) {
      move({from.x + ((to.x - from.x) * step / steps), from.y + ((to.y - from.y) * step / steps)}, time / steps);
    }
    return *this;
  }
  Stroke& down() { return add({{"type", "pointerDown"}, {"button", 0}}); }
  Stroke& up() { return add({{"type", "pointerUp"}, {"button", 0}}); }
  Stroke& rest(Duration time) { return add(pause(time)); }
  const Json& actions() const { return actions_; }

 private:
  Stroke& add(Json action) {
    actions_.push_back(std::move(action));
    return *this;
  }

  double scale_;
  Json actions_ = Json::array();
};

}  // namespace

Result<Json> pointer_actions(const Input& input, double scale, Pointer pointer) {
  Stroke stroke(scale);
  if (const auto* press = std::get_if<input::Press>(&input)) {
    if (press->touch == Touch::hover && pointer == Pointer::finger)
      return error(ErrorKind::unsupported, "a finger cannot hover");
    stroke.move(press->at);
    if (press->touch != Touch::hover)
      stroke.down().rest(press->touch == Touch::long_press ? long_press_hold : 40ms).up();
    if (press->touch == Touch::double_tap) stroke.rest(60ms).down().rest(40ms).up();
  } else if (const auto* swipe = std::get_if<input::Swipe>(&input)) {
    stroke.move(swipe->from).down().glide(swipe->from, swipe->to, 150ms).up();
  } else if (const auto* drag = std::get_if<input::Drag>(&input)) {
    stroke.move(drag->from).down().rest(pointer == Pointer::finger ? 600ms : 40ms);
    stroke.glide(drag->from, drag->to, 500ms).rest(150ms).up();
  } else {
    // Coming to rest before letting go leaves nothing to fling.
    const auto [from, to] = stroke_for(std::get<input::Scroll>(input));
    stroke.move(from).down().glide(from, to, 400ms).rest(200ms).up();
  }
  Json device = source("pointer", stroke.actions());
  device["id"] = pointer == Pointer::finger ? "finger" : "mouse";
  device["parameters"] = {{"pointerType", pointer == Pointer::finger ? "touch" : "mouse"}};
  return Json{{"actions", Json::array({std::move(device)})}};
}

Json wheel_actions(const input::Scroll& scroll, double scale) {
  const Point at = scaled(scroll.at, scale);
  const Point delta = scaled(moved({}, scroll.towards, scroll.distance), scale);
  const Json turn{{"type", "scroll"}, {"x", at.x}, {"y", at.y}, {"deltaX", delta.x}, {"deltaY", delta.y}};
  return {{"actions", Json::array({source("wheel", Json::array({turn}))})}};
}

Json key_actions(std::u32string_view keys, Duration pace, char32_t held) {
  Json actions = Json::array();
  const auto add = [&](const char* type, char32_t key) {
    actions.push_back({{"type", type}, {"value", to_utf8({&key, 1})}});
  };
  if (held != 0) add("keyDown", held);
  for (const char32_t written : keys) {
    const char32_t key = written == '\n' ? character_of(Key::enter) : written;
    add("keyDown", key);
    add("keyUp", key);
    if (pace > 0ms) actions.push_back(pause(pace));
  }
  if (held != 0) add("keyUp", held);
  return {{"actions", Json::array({source("key", std::move(actions))})}};
}

char32_t character_of(Key key) {
  constexpr std::array<char32_t, enum_names<Key>.size()> characters{
      0xE007, 0xE004, 0xE00C, 0xE00D, 0xE003, 0xE017, 0xE013, 0xE015, 0xE012, 0xE014, 0xE011, 0xE010, 0xE00E, 0xE00F};
  return characters.at(static_cast<std::size_t>(key));
}

}  // namespace tapwright::webdriver
