#include "rigs/phone/automation_server.hpp"

#include <algorithm>
#include <map>

#include "base/encoding.hpp"
#include "base/json.hpp"
#include "base/text.hpp"

namespace tapwright::rigs {
namespace {

using namespace std::chrono_literals;

std::unexpected<Error> refuse(std::string_view code = "unknown command") { return error(ErrorKind::input, "{}", code); }

Json rect_of(Box box) {
  return {{"x", box.left}, {"y", box.top}, {"width", box.width()}, {"height", box.height()}, {"visible", !box.empty()}};
}

Json screen_info(const Layout& layout) {
  return {{"scale", 2},
          {"statusBarSize", {{"width", layout.status_bar.width() / 2}, {"height", layout.status_bar.height() / 2}}}};
}

}  // namespace

AutomationServer::AutomationServer(Handset& handset, Dialect dialect)
    : handset_(handset),
      dialect_(dialect),
      server_([this](const std::string& method, const std::string& path, const std::string& body) {
        const Result<Json> value = answer(method, path, parse_json(body));
        if (value) return JsonServer::Reply{200, to_text({{"value", *value}})};
        return JsonServer::Reply{
            404,
            to_text({{"value", {{"error", value.error().message}, {"message", value.error().message + ": " + path}}}})};
      }) {}

bool AutomationServer::has_session() const {
  const std::scoped_lock lock(mutex_);
  return !session_.empty();
}

std::size_t AutomationServer::times_asked(std::string_view ending) const {
  const std::scoped_lock lock(mutex_);
  return static_cast<std::size_t>(
      std::ranges::count_if(paths_, [&](const std::string& path) { return path.ends_with(ending); }));
}

void AutomationServer::press_android_key(const std::string& key) {
  static const std::map<std::string, std::string> numbers{{"HOME", "3"},   {"BACK", "4"}, {"TAB", "61"},
                                                          {"ENTER", "66"}, {"DEL", "67"}, {"MOVE_END", "123"}};
  static const std::map<std::string, Key> keys{
      {"19", Key::up},      {"20", Key::down},      {"21", Key::left},    {"22", Key::right},
      {"61", Key::tab},     {"62", Key::space},     {"66", Key::enter},   {"67", Key::backspace},
      {"92", Key::page_up}, {"93", Key::page_down}, {"111", Key::escape}, {"112", Key::forward_delete},
      {"122", Key::home},   {"123", Key::end}};
  const std::string name = replace_all(key, "KEYCODE_", "");
  const std::string code = numbers.contains(name) ? numbers.at(name) : name;
  if (keys.contains(code)) handset_.strike(keys.at(code));
  if (code == "3") handset_.home();
  if (code == "4") handset_.back();
  if (code != "279") return;
  const std::scoped_lock lock(mutex_);
  handset_.type(clipboard_);
}

Result<Json> AutomationServer::answer(const std::string& method, const std::string& path, const Json& body) {
  std::unique_lock lock(mutex_);
  paths_.push_back(path);
  if (path == "/status")
    return dialect_ == Dialect::agent ? Json{{"ready", true}, {"ios", {{"ip", nullptr}}}} : Json{{"ready", true}};
  if (path == "/session") {
    Json granted = member(member(body, "capabilities"), "alwaysMatch");
    const bool is_appium = dialect_ == Dialect::appium_android || dialect_ == Dialect::appium_ios;
    if (is_appium && !granted.contains("appium:automationName")) return refuse("session not created");
    granted[is_appium ? "platformVersion" : "sdkVersion"] = is_ios() ? "17.4" : "14";
    session_ = std::format("s{}", paths_.size());
    return Json{{"sessionId", session_}, {"capabilities", granted}};
  }
  const std::string own = "/session/" + session_;
  if (session_.empty() || !path.starts_with(own)) return refuse("invalid session id");
  if (method == "DELETE") session_.clear();
  lock.unlock();
  return method == "DELETE" ? Json()
         : method == "GET"  ? get(path.substr(own.size()))
                            : post(path.substr(own.size()), body);
}

Result<Json> AutomationServer::get(const std::string& route) {
  const Layout layout = handset_.layout();
  if (route == "/timeouts") return Json::object();
  if (route == "/screenshot") return to_base64(handset_.screen().encode(ImageFormat::png)).insert(76, "\r\n");
  if (route == "/source") {
    if (handset_.has(Quirk::no_tree)) return refuse("unknown error");
    const double scale = handset_.has(Quirk::resized) ? 0.75 : 1;
    return is_ios() ? ios_xml(handset_.window(), layout.size, layout.keyboard)
                    : android_xml(handset_.window(), AndroidXml::appium, scale);
  }
  if (route == (dialect_ == Dialect::agent ? "/window/size" : "/window/rect"))
    return rect_of(scaled(Box::of(layout.size), is_ios() ? 0.5 : 1));
  if (route == "/wda/screen" && dialect_ == Dialect::agent) return screen_info(layout);
  if (!route.starts_with("/element/")) return refuse();
  const std::optional<Node> field = handset_.focused_field();
  if (!field) return refuse("no such element");
  return route == "/element/active" ? Json{{"element-6066-11e4-a52e-4f735466cecf", "e1"}}
                                    : rect_of(scaled(field->box, is_ios() ? 0.5 : 1));
}

Result<Json> AutomationServer::post(const std::string& route, const Json& body) {
  if (route == "/actions") {
    act(body.at("actions").at(0).at("actions"));
  } else if (route == "/element/e1/clear") {
    handset_.erase();
  } else if (route == "/element/e1/value" && is_ios()) {
    type_on_ios(string_at(body, "text"));
  } else if (route == "/url") {
    handset_.open(string_at(body, "url"));
  } else if (route == "/orientation") {
    handset_.turn(string_at(body, "orientation") == "LANDSCAPE");
  } else if (route != "/appium/settings") {
    if (dialect_ == Dialect::agent) return post_to_agent(route, body);
    if (dialect_ == Dialect::ui_automator) return post_to_ui_automator(route, body);
    return route == "/execute/sync" ? execute(string_at(body, "script"), body.at("args").at(0)) : refuse();
  }
  return Json();
}

Result<Json> AutomationServer::post_to_agent(const std::string& route, const Json& body) {
  static const std::map<std::string, std::string> commands{{"/wda/pressButton", "mobile: pressButton"},
                                                           {"/wda/keyboard/dismiss", "mobile: hideKeyboard"},
                                                           {"/wda/apps/terminate", "mobile: terminateApp"},
                                                           {"/wda/apps/launch", "mobile: activateApp"}};
  if (route != "/wda/keys") return commands.contains(route) ? execute(commands.at(route), body) : refuse();
  for (const Json& text : body.at("value")) type_on_ios(text.get<std::string>());
  return Json();
}

Result<Json> AutomationServer::post_to_ui_automator(const std::string& route, const Json& body) {
  if (route == "/appium/device/set_clipboard") {
    const std::scoped_lock lock(mutex_);
    if (!handset_.has(Quirk::stale_clipboard)) clipboard_ = from_base64(string_at(body, "content")).value_or("");
    return Json();
  }
  if (route != "/keys") return refuse();
  if (!handset_.focused_field() || handset_.has(Quirk::web_view)) return refuse("no such element");
  if (flag_at(body, "replace")) handset_.erase();
  handset_.type(string_at(body, "text"));
  return Json();
}

Result<Json> AutomationServer::execute(const std::string& command, const Json& arguments) {
  const Layout layout = handset_.layout();
  const bool names_app = string_at(arguments, is_ios() ? "bundleId" : "appId") == app_id;
  const auto is = [&](std::string_view name, bool offered = true) {
    return offered && command == std::format("mobile: {}", name);
  };
  if (is("deviceScreenInfo", is_ios())) return screen_info(layout);
  if (is("isKeyboardShown")) return !layout.keyboard.empty();
  if (is("getSystemBars", !is_ios()))
    return Json{{"statusBar", rect_of(layout.status_bar)}, {"navigationBar", rect_of(layout.navigation_bar)}};
  if (is("pressKey", !is_ios())) {
    press_android_key(std::to_string(integer_at(arguments, "keycode")));
  } else if (is("type", !is_ios())) {
    handset_.type(string_at(arguments, "text"));
  } else if (is("pressButton", is_ios())) {
    handset_.home();
  } else if (is("hideKeyboard")) {
    handset_.hide_keyboard();
  } else if (is("terminateApp", names_app)) {
    handset_.stop();
  } else if (is("activateApp", names_app)) {
    handset_.launch();
  } else if (is("clearApp", names_app)) {
    handset_.clear_data();
  } else {
    return refuse();
  }
  return Json();
}

void AutomationServer::type_on_ios(const std::string& text) {
  text == "\b" ? handset_.strike(Key::backspace) : handset_.type(text);
}

void AutomationServer::act(const Json& actions) {
  const double scale = is_ios() ? 2 : handset_.has(Quirk::resized) ? 1 / 0.75 : 1;
  Point from;
  Point at;
  Duration time{0};
  int touches = 0;
  bool moving = false;
  for (const Json& action : actions) {
    const std::string type = string_at(action, "type");
    if (type == "pointerMove") at = scaled(Point{integer_at(action, "x"), integer_at(action, "y")}, scale);
    if (type == "pointerDown" && ++touches == 1) from = at;
    if (type != "pointerUp") moving = type == "pointerMove";
    time += Duration(integer_at(action, "duration"));
  }
  touches == 2 ? handset_.press(at, Touch::double_tap) : handset_.stroke(from, at, time, moving);
}

}  // namespace tapwright::rigs
