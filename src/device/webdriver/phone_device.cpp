#include "device/webdriver/phone_device.hpp"

#include <algorithm>

#include "base/json.hpp"
#include "base/overloaded.hpp"
#include "base/text.hpp"
#include "device/android/apps.hpp"
#include "device/android/commands.hpp"
#include "device/native/view_tree.hpp"
#include "device/webdriver/actions.hpp"

namespace tapwright::webdriver {
namespace {

Box box_of(const Json& rect, double scale) {
  const auto edge = [&](double units) { return static_cast<int>(std::clamp(units * scale, -1e6, 1e6)); };
  const double x = number_at(rect, "x");
  const double y = number_at(rect, "y");
  return {edge(x), edge(y), edge(x + number_at(rect, "width")), edge(y + number_at(rect, "height"))};
}

class PhoneDevice final : public Device {
 public:
  PhoneDevice(std::unique_ptr<Session> session, Dialect dialect, std::string app)
      : session_(std::move(session)), dialect_(dialect), app_(std::move(app)) {}

  Status start() {
    const Json granted = session_->capabilities();
    for (const char* key : {"bundleId", "appium:bundleId", "appPackage", "appium:appPackage"}) {
      if (app_.empty()) app_ = string_at(granted, key);
    }
    // A phone's browser is tested like any app, by what its screen shows.
    if (dialect_ != Dialect::agent && !string_at(granted, "browserName").empty()) {
      TW_TRY(session_->post("/context", {{"name", "NATIVE_APP"}}));
    }
    std::ignore = session_->post("/appium/settings", {{"settings", {{"waitForIdleTimeout", 0}}}});
    return status_of(capture());
  }

  std::string description() const override {
    const Json granted = session_->capabilities();
    const std::string version = string_at(granted, dialect_ == Dialect::agent ? "sdkVersion" : "platformVersion");
    return std::format("{}, {}×{}, through {}", trim((is_ios() ? "iOS " : "Android ") + version), frame_.width,
                       frame_.height, dialect_ == Dialect::agent ? "WebDriverAgent" : "Appium");
  }

  TreeAccess tree_access() const override { return TreeAccess::on_request; }

  Result<Image> capture() override {
    auto image = session_->screenshot();
    if (!image && image.error().message.contains("secure") && frame_.width > 0) return Image::black(frame_);
    if (image && image->size() != frame_) TW_TRY(measure(image->size()));
    return image;
  }

  Result<Tree> read_tree() override {
    TW_LET(source, session_->get_text("/source"));
    auto tree = native::parse_view_tree(source, frame_, scale_);
    if (!tree) return error(ErrorKind::unsupported, "the tree {}", tree.error().message);
    if (is_ios()) mark_focus(*tree);
    return tree;
  }

  Result<SystemUi> system_ui() override {
    SystemUi ui = bars_;
    if (is_ios()) return ui;  // its tree has the keyboard
    // Appium does not say where it is.
    const auto shown = mobile("isKeyboardShown", Json::object());
    if (shown && *shown == true) ui.keyboard = {0, frame_.height * 6 / 10, frame_.width, frame_.height};
    return ui;
  }

  Status perform(const Input& input) override {
    return std::visit(
        Overloaded{[&](const input::Text& text) { return type(text); }, [&](const input::Erase&) { return erase(); },
                   [&](const input::Keystroke& stroke) { return press(stroke.key); },
                   [&](const input::Back&) { return go_back(); }, [&](const input::Home&) { return go_home(); },
                   [&](const input::HideKeyboard&) { return hide_keyboard(); },
                   [&](const input::Open& open) { return status_of(session_->post("/url", {{"url", open.address}})); },
                   [&](const input::Rotate& rotate) {
                     return status_of(session_->post("/orientation",
                                                     {{"orientation", rotate.landscape ? "LANDSCAPE" : "PORTRAIT"}}));
                   },
                   [&](const input::App& app) { return manage(app); },
                   [](const input::Reload&) -> Status {
                     return error(ErrorKind::unsupported, "an app cannot be reloaded; restart it, or swipe down");
                   },
                   [&](const auto&) { return touch(input); }},
        input);
  }

 private:
  bool is_ios() const { return dialect_ != Dialect::appium_android; }

  Result<Json> mobile(const std::string& command, const Json& arguments) {
    return session_->execute("mobile: " + command, Json::array({arguments}));
  }

  /// iOS measures everything but its screenshots in points.
  Status measure(Size frame) {
    frame_ = frame;
    if (!is_ios()) {
      const Json bars = mobile("getSystemBars", Json::object()).value_or(Json());
      const auto bar = [&](const char* name) {
        return flag_at(member(bars, name), "visible") ? box_of(member(bars, name), 1) : Box();
      };
      bars_ = {bar("statusBar"), bar("navigationBar")};
      return {};
    }
    TW_LET(window, session_->get(dialect_ == Dialect::agent ? "/window/size" : "/window/rect"));
    const double points = std::max(number_at(window, "width"), number_at(window, "height"));
    if (points < 1) return error(ErrorKind::device, "the WebDriver server does not give the screen's size");
    scale_ = std::max(frame.width, frame.height) / points;
    const auto screen =
        dialect_ == Dialect::agent ? session_->get("/wda/screen") : mobile("deviceScreenInfo", Json::object());
    bars_.status_bar = box_of(member(screen.value_or(Json()), "statusBarSize"), scale_);
    return {};
  }

  /// XCUITest's source does not say which field has it.
  void mark_focus(Tree& tree) {
    if (!std::ranges::contains(tree.nodes, Role::field, &Node::role)) return;
    const auto rect =
        session_->active_element().and_then([&](const std::string& path) { return session_->get(path + "/rect"); });
    const Box box = rect ? box_of(*rect, scale_) : Box();
    for (Node& node : tree.nodes) {
      node.focused = node.role == Role::field && share_inside(node.box, box) > 0.8 && share_inside(box, node.box) > 0.8;
    }
  }

  Status touch(const Input& input) {
    TW_LET(actions, pointer_actions(input, 1 / scale_, Pointer::finger));
    return status_of(session_->post("/actions", actions));
  }

  Status type(const input::Text& text) {
    if (dialect_ == Dialect::agent)
      return status_of(session_->post("/wda/keys", {{"value", Json::array({text.text})}}));
    if (dialect_ == Dialect::appium_android) {
      if (text.at_end) TW_TRY(press(Key::end));
      return status_of(mobile("type", {{"text", text.text}}));
    }
    TW_LET(field, session_->active_element());
    return status_of(session_->post(field + "/value", {{"text", text.text}}));
  }

  Status erase() {
    TW_LET(field, session_->active_element());
    return status_of(session_->post(field + "/clear", Json::object()));
  }

  Status press(Key key) {
    if (!is_ios()) return status_of(mobile("pressKey", {{"keycode", android::keycode_of(key)}}));
    switch (key) {
      case Key::enter: return type({"\n"});
      case Key::tab: return type({"\t"});
      case Key::space: return type({" "});
      case Key::backspace: return type({"\b"});
      default: return error(ErrorKind::unsupported, "an iPhone's keyboard has no {} key", name_of(key));
    }
  }

  Status go_back() {
    if (!is_ios()) return status_of(mobile("pressKey", {{"keycode", android::back_keycode}}));
    return touch(input::Swipe{{1, frame_.height / 2}, {frame_.width * 8 / 10, frame_.height / 2}});
  }

  Status go_home() {
    if (!is_ios()) return status_of(mobile("pressKey", {{"keycode", android::home_keycode}}));
    const Json button{{"name", "home"}};
    return status_of(dialect_ == Dialect::agent ? session_->post("/wda/pressButton", button)
                                                : mobile("pressButton", button));
  }

  Status hide_keyboard() {
    const auto keyboard_of = [](const auto& state) { return state.keyboard; };
    TW_LET(keyboard, is_ios() ? read_tree().transform(keyboard_of) : system_ui().transform(keyboard_of));
    if (keyboard.empty()) return {};
    // By default they would press Return, which submits.
    const Json keys = Json::array({"Hide keyboard", "隐藏键盘"});
    if (dialect_ == Dialect::agent) return status_of(session_->post("/wda/keyboard/dismiss", {{"keyNames", keys}}));
    return status_of(mobile("hideKeyboard", is_ios() ? Json{{"keys", keys}} : Json::object()));
  }

  Status on_app(const std::string& command, const std::string& agent_path, const std::string& app) {
    const Json id{{is_ios() ? "bundleId" : "appId", app}};
    if (dialect_ != Dialect::agent) return status_of(mobile(command, id));
    if (agent_path.empty()) return error(ErrorKind::unsupported, "WebDriverAgent cannot clear an app's data");
    return status_of(session_->post(agent_path, id));
  }

  Status manage(const input::App& request) {
    using enum input::App::Action;
    if (request.action == install && dialect_ != Dialect::agent) {
      return status_of(mobile("installApp", {{is_ios() ? "app" : "appPath", request.argument}}));
    }
    if (request.action == install || (request.action == grant && is_ios())) {
      return error(ErrorKind::unsupported, "this iOS session cannot {}", name_of(request.action));
    }
    const std::string app = request.action == grant || request.argument.empty() ? app_ : request.argument;
    if (app.empty()) return error(ErrorKind::unsupported, "it is not known which app is meant: give --app");
    if (request.action == grant) {
      return status_of(mobile("changePermissions",
                              {{"permissions", android::permission_name(request.argument)}, {"appPackage", app}}));
    }
    if (request.action == clear) return on_app("clearApp", "", app);
    if (request.action != launch) TW_TRY(on_app("terminateApp", "/wda/apps/terminate", app));
    return request.action == stop ? Status() : on_app("activateApp", "/wda/apps/launch", app);
  }

  std::unique_ptr<Session> session_;
  Dialect dialect_;
  std::string app_;
  Size frame_;
  /// Screenshot pixels to one of the server's units.
  double scale_ = 1;
  SystemUi bars_;
};

}  // namespace

Result<std::unique_ptr<Device>> drive_phone(std::unique_ptr<Session> session, Dialect dialect, const std::string& app) {
  auto device = std::make_unique<PhoneDevice>(std::move(session), dialect, app);
  TW_TRY(device->start());
  return device;
}

}  // namespace tapwright::webdriver
