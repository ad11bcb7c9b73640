#include "device/webdriver/browser_device.hpp"

#include <algorithm>

#include "base/json.hpp"
#include "base/overloaded.hpp"
#include "base/text.hpp"
#include "device/web/tree_json.hpp"
#include "device/web/viewport.hpp"
#include "device/webdriver/actions.hpp"
#include "device/webdriver/prompt.hpp"
#include "resources/page_script.hpp"

namespace tapwright::webdriver {
namespace {

class BrowserDevice final : public Device {
 public:
  explicit BrowserDevice(std::unique_ptr<Session> session) : session_(std::move(session)) {}

  Status start(const DeviceOptions& options) {
    TW_LET(viewport, web::parse_viewport(options.viewport));
    const Json granted = session_->capabilities();
    const bool emulated =
        flag_at(granted, "mobileEmulationEnabled") || !options.capabilities.contains("goog:chromeOptions");
    const bool chrome = granted.contains("chrome");
    pointer_ = chrome && emulated && viewport.touch ? Pointer::finger : Pointer::mouse;
    if (!chrome)
      std::ignore = session_->post("/window/rect", {{"width", viewport.size.width}, {"height", viewport.size.height}});
    shortcut_key_ = fold(string_at(granted, "platformName")).starts_with("mac") ? 0xE03D : 0xE009;
    TW_TRY(follow_tabs());
    incidents_.clear();
    const Status opened = navigate(options.app);
    if (!opened) return error(ErrorKind::input, "cannot open {}: {}", options.app, opened.error().message);
    return status_of(capture());
  }

  std::string description() const override {
    const Json granted = session_->capabilities();
    const std::string version = string_at(granted, "browserVersion");
    return std::format("{} {}, {}×{}, through WebDriver", string_at(granted, "browserName"),
                       version.substr(0, version.find('.')), page_.size().width, page_.size().height);
  }

  Result<Activity> activity() override {
    TW_TRY(follow_tabs());
    return Activity{};
  }

  Result<Image> capture() override {
    if (prompt_) return prompt_->picture(page_);
    auto image = session_->screenshot();
    if (image) page_ = *image;
    return !image && notice_prompt() ? prompt_->picture(page_) : image;
  }

  Result<Tree> read_tree() override {
    if (prompt_) return prompt_->tree();
    auto nodes = ask("read({})");
    // A page that is being replaced gives nothing.
    for (int attempt = 0; attempt < 3 && !(nodes && nodes->is_string()) && !notice_prompt(); ++attempt)
      nodes = ask("read({})");
    if (prompt_) return prompt_->tree();
    if (!nodes) return std::unexpected(nodes.error());
    return web::parse_tree(nodes->is_string() ? nodes->get<std::string>() : "");
  }

  Status perform(const Input& input) override {
    if (prompt_) return answer_prompt(input);
    const Status status = std::visit(
        Overloaded{
            [&](const input::Text& text) { return type(text); }, [&](const input::Erase&) { return erase(); },
            [&](const input::Keystroke& stroke) { return act(key_actions(std::u32string{character_of(stroke.key)})); },
            [&](const input::Back&) { return status_of(session_->post("/back", Json::object())); },
            [&](const input::Reload&) { return status_of(session_->post("/refresh", Json::object())); },
            [&](const input::Open& open) { return open_address(open.address); },
            [](const input::HideKeyboard&) { return Status(); },
            [&](const auto& other) -> Status {
              if constexpr (requires { other.at; } || requires { other.to; }) return point(input);
              return error(ErrorKind::unsupported, "a browser behind WebDriver cannot do that");
            }},
        input);
    return !status && notice_prompt() ? Status() : status;
  }

  std::vector<Incident> take_incidents() override { return std::exchange(incidents_, {}); }

 private:
  /// Calls the page script, which is put into the page first if it is not there.
  Result<Json> ask(std::string_view call) {
    const std::string script =
        std::format("const api = window[Symbol.for('tapwright')]; return api ? api.{} : 'absent'", call);
    auto answer = session_->execute(script, Json::array());
    if (!answer || *answer != "absent") return answer;
    return session_->execute(std::format("{};{}", resources::page_script, script), Json::array());
  }

  /// Goes to a tab that has just opened, or back from one that has closed.
  Status follow_tabs() {
    if (prompt_) return {};
    TW_LET(handles, session_->get("/window/handles"));
    std::vector<std::string> open;
    for (const Json& handle : handles) open.push_back(handle.is_string() ? handle.get<std::string>() : "");
    const std::string before = tabs_.empty() ? "" : tabs_.back();
    std::erase_if(tabs_, [&](const std::string& tab) { return !std::ranges::contains(open, tab); });
    for (const std::string& tab : open) {
      if (std::ranges::contains(tabs_, tab)) continue;
      tabs_.push_back(tab);
      incidents_.push_back({Incident::Kind::new_tab, "a new tab opened, and the case goes on there"});
    }
    if (tabs_.empty()) return error(ErrorKind::device, "the app closed its last tab");
    if (tabs_.back() == before) return {};
    TW_TRY(session_->post("/window", {{"handle", tabs_.back()}}));
    // Where it can run before a page's own scripts, it also learns what they listen to.
    std::ignore = session_->post("/goog/cdp/execute", {{"cmd", "Page.addScriptToEvaluateOnNewDocument"},
                                                       {"params", {{"source", resources::page_script}}}});
    return {};
  }

  Status navigate(const std::string& url) { return status_of(session_->post("/url", {{"url", url}})); }

  Status open_address(const std::string& address) {
    TW_LET(url, session_->execute("return new URL(arguments[0], location.href).href", Json::array({address})));
    return navigate(url.is_string() ? url.get<std::string>() : address);
  }

  Status act(const Json& actions) { return status_of(session_->post("/actions", actions)); }

  Status turn_wheel(const input::Scroll& scroll, double scale) {
    const Json actions = wheel_actions(scroll, scale);
    if (pointer_ == Pointer::mouse) return act(actions);
    // ChromeDriver refuses the wheel while it emulates a phone.
    Json event = actions["actions"][0]["actions"][0];
    event["type"] = "mouseWheel";
    return status_of(session_->post("/goog/cdp/execute", {{"cmd", "Input.dispatchMouseEvent"}, {"params", event}}));
  }

  Status point(const Input& input) {
    TW_LET(zoom, ask("zoom()"));
    const double scale = zoom.is_number() && zoom.get<double>() > 0 ? 1 / zoom.get<double>() : 1;
    if (const auto* scroll = std::get_if<input::Scroll>(&input)) return turn_wheel(*scroll, scale);
    const auto* press = std::get_if<input::Press>(&input);
    TW_LET(actions,
           pointer_actions(input, scale, press != nullptr && press->touch == Touch::hover ? Pointer::mouse : pointer_));
    return act(actions);
  }

  Status type(const input::Text& text) {
    TW_LET(picked, ask(std::format("setPicker({})", to_text(text.text))));
    if (picked == true) return {};
    if (text.at_end) TW_TRY(act(key_actions(std::u32string{character_of(Key::end)}, {}, shortcut_key_)));
    return act(key_actions(to_code_points(text.text), text.pace));
  }

  Status erase() {
    TW_LET(picked, ask("setPicker('')"));
    if (picked == true) return {};
    TW_TRY(act(key_actions(U"a", {}, shortcut_key_)));
    return act(key_actions(std::u32string{character_of(Key::backspace)}));
  }

  /// Whether the last command was refused because a dialog has stopped the page.
  bool notice_prompt() {
    if (!prompt_ && session_->refusal() == "unexpected alert open") {
      if (const auto message = session_->get_text("/alert/text")) prompt_.emplace(*message, page_.size());
    }
    return prompt_.has_value();
  }

  Status answer_prompt(const Input& input) {
    if (const auto* text = std::get_if<input::Text>(&input))
      return status_of(session_->post("/alert/text", {{"text", text->text}}));
    const std::optional<bool> accept = prompt_->answer_to(input);
    if (!accept) return {};
    prompt_.reset();
    return status_of(session_->post(*accept ? "/alert/accept" : "/alert/dismiss", Json::object()));
  }

  std::unique_ptr<Session> session_;
  Pointer pointer_ = Pointer::mouse;
  char32_t shortcut_key_ = 0;
  /// In the order in which they opened. The last is in use.
  std::vector<std::string> tabs_;
  Image page_ = Image::black({800, 600});
  std::optional<Prompt> prompt_;
  std::vector<Incident> incidents_;
};

}  // namespace

Result<std::unique_ptr<Device>> drive_browser(std::unique_ptr<Session> session, const DeviceOptions& options) {
  auto device = std::make_unique<BrowserDevice>(std::move(session));
  TW_TRY(device->start(options));
  return device;
}

}  // namespace tapwright::webdriver
