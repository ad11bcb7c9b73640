#include "device/web/web_device.hpp"

#include <algorithm>
#include <list>
#include <ranges>

#include "base/encoding.hpp"
#include "base/http.hpp"
#include "base/interrupt.hpp"
#include "base/json.hpp"
#include "base/overloaded.hpp"
#include "base/text.hpp"
#include "device/web/coverage.hpp"
#include "device/web/hands.hpp"
#include "resources/stand_in_script.hpp"

namespace tapwright::web {
namespace {

using namespace std::chrono_literals;

constexpr Duration longest_load = 30s;
/// Two taps closer than this in time, and `double_tap_reach` pixels in place, would count as a double tap.
constexpr Duration double_tap_time = 420ms;
constexpr int double_tap_reach = 40;
constexpr int hurried_pace = 25;
/// As long as Android gives an app to take a touch.
constexpr Duration hurried_freeze = 5s;

std::string explain_network_error(const std::string& code) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 7> causes{{
      {"CONNECTION_REFUSED", "nothing is listening there; is the app running?"},
      {"NAME_NOT_RESOLVED", "no such host is known"},
      {"TIMED_OUT", "the server did not answer"},
      {"EMPTY_RESPONSE", "the server closed the connection without an answer"},
      {"UNSAFE_PORT", "browsers refuse to connect to that port"},
      {"CERT_", "its certificate is not trusted"},
      {"FILE_NOT_FOUND", "there is no such file"},
  }};
  const auto known = std::ranges::find_if(causes, [&](const auto& cause) { return code.contains(cause.first); });
  return known != causes.end() ? std::format("{} ({})", known->second, code) : code;
}

/// The tab in use is the newest that is still open, or the stand-in while that tab shows native UI.
class WebDevice final : public Device {
 public:
  WebDevice(std::unique_ptr<Browser> browser, const DeviceOptions& options, Viewport viewport, Clock& clock)
      : browser_(std::move(browser)),
        url_(options.address),
        first_viewport_(viewport),
        clock_(clock),
        freeze_after_(options.freeze_after) {
    if (options.measures_code) coverage_.emplace();
    browser_->stop_scripts_after(options.freeze_after);
    browser_->on_event(
        [this](const auto& session, const auto& method, const Json& params) { handle_event(session, method, params); });
    browser_->post("", "Target.setAutoAttach",
                   {{"autoAttach", true},
                    {"waitForDebuggerOnStart", true},
                    {"flatten", true},
                    {"filter", Json::array({{{"type", "page"}}})}});
  }

  /// In a context of its own, which shares no cookies, storage or cache with the one before.
  Status start_afresh() override {
    TW_TRY(collect_coverage());
    if (!context_.empty()) TW_TRY(browser_->call("", "Target.disposeBrowserContext", {{"browserContextId", context_}}));
    TW_LET(made, browser_->call("", "Target.createBrowserContext", Json::object()));
    context_ = string_at(made, "browserContextId");
    browser_->post("", "Browser.setDownloadBehavior", {{"behavior", "deny"}, {"browserContextId", context_}});
    tabs_.clear();
    stand_in_ = nullptr;
    showing_stand_in_ = false;
    viewport_ = first_viewport_;
    TW_LET(tab, new_tab());
    incidents_.clear();
    TW_TRY(navigate(*tab, url_));
    // The status may be reported just after the navigation's own answer.
    TW_TRY(read_tree());
    if (const int status = tab->status(); status == 404 || status == 410 || (status >= 502 && status <= 504)) {
      return error(ErrorKind::input, "cannot open {}: the server answered with HTTP status {}", url_, status);
    }
    return {};
  }

  std::string description() const override {
    const std::string& version = browser_->version();
    const std::size_t number = version.find('/') + 1;
    return std::format("Chromium {}, {}×{} at {}×, {}", version.substr(number, version.find('.') - number),
                       viewport_.size.width, viewport_.size.height, viewport_.scale,
                       viewport_.touch ? "touch" : "mouse");
  }

  Result<Image> capture() override {
    TW_LET(image, once_ready<Image>([](Tab& tab) { return tab.capture(); }));
    if (!showing_stand_in_) last_page_ = image;
    return image;
  }

  Result<Tree> read_tree() override {
    return once_ready<Tree>([](Tab& tab) { return tab.read_tree(); });
  }

  Result<Activity> activity() override {
    TW_LET(tab, tab_in_use());
    TW_LET(activity, tab->activity());
    // A tab that was just opened is blank until its page arrives.
    activity.loading =
        activity.loading || (tab != stand_in_ && tab->url().empty() && clock_.now() < newest_tab_at_ + 2s);
    return activity;
  }

  Result<SystemUi> system_ui() override {
    TW_LET(tab, app_tab());
    std::string address = without_credentials(tab->url());
    if (address.ends_with('#')) address.pop_back();  // a link to nowhere leaves it
    return SystemUi{.foreground = std::move(address)};
  }

  Status perform(const Input& input) override {
    TW_LET(tab, tab_in_use());
    tab->note_input();
    TW_TRY(std::visit(
        Overloaded{
            [&](const input::Back&) { return go_back(*tab); }, [&](const input::Reload&) { return reload(); },
            [&](const input::Open& open) { return open_address(open.address); },
            [&](const input::Rotate& rotate) { return turn(rotate.landscape); },
            [](const input::HideKeyboard&) { return Status(); },
            [](const input::Home&) -> Status { return error(ErrorKind::unsupported, "a browser has no home screen"); },
            [](const input::App&) -> Status {
              return error(ErrorKind::unsupported, "a browser has no apps to manage");
            },
            [&](const auto& by_hand) { return use_hands(*tab, by_hand); }},
        input));
    TW_TRY(tab->ask("drawn()"));
    return {};
  }

  std::vector<Incident> take_incidents() override {
    for (Tab& tab : tabs_) std::ranges::move(tab.take_incidents(), std::back_inserter(incidents_));
    return std::exchange(incidents_, {});
  }

  void hurry(bool is_on) override {
    is_hurried_ = is_on;
    browser_->stop_scripts_after(is_on ? hurried_freeze : freeze_after_);
    for (Tab& tab : tabs_) tab.set_pace(is_on ? hurried_pace : 1);
  }

  Result<CodeCoverage> code_coverage() override {
    if (!coverage_) return Device::code_coverage();
    TW_TRY(collect_coverage());
    return coverage_->total();
  }

 private:
  /// What a tab that has crashed or is stopped by a dialog has run is left for later, or lost.
  Status collect_coverage() {
    if (!coverage_) return {};
    for (Tab& tab : tabs_) {
      const Result<Json> taken = tab.is_gone() ? Json() : tab.call("Profiler.takePreciseCoverage", Json::object());
      if (taken) coverage_->add(*taken);
    }
    return check_interrupt();
  }

  void handle_event(const std::string& session, const std::string& method, const Json& params) {
    const bool about_a_tab = method == "Target.attachedToTarget" || method == "Target.detachedFromTarget";
    const auto tab = std::ranges::find(tabs_, about_a_tab ? string_at(params, "sessionId") : session, &Tab::session);
    if (method == "Target.attachedToTarget") {
      const Json& target = member(params, "targetInfo");
      const std::string own = string_at(params, "sessionId");
      if (coverage_) {
        browser_->post(own, "Profiler.enable", Json::object());
        browser_->post(own, "Profiler.startPreciseCoverage", {{"callCount", true}, {"detailed", true}});
      }
      tabs_.emplace_back(*browser_, clock_, own, string_at(target, "targetId"), viewport_);
      if (is_hurried_) tabs_.back().set_pace(hurried_pace);
      if (target.contains("openerId")) {
        newest_tab_at_ = clock_.now();
        incidents_.push_back({Incident::Kind::new_tab, "a new tab opened, and the case goes on there"});
      }
    } else if (tab != tabs_.end()) {
      about_a_tab ? tab->mark_gone() : tab->handle_event(method, params);
    }
  }

  Result<Tab*> new_tab() {
    TW_LET(created, browser_->call("", "Target.createTarget",
                                   {{"url", "about:blank"}, {"newWindow", true}, {"browserContextId", context_}}));
    for (const Deadline deadline(clock_, longest_load); !deadline.passed() && !created.contains("refused");) {
      const auto tab = std::ranges::find(tabs_, string_at(created, "targetId"), &Tab::target);
      if (tab == tabs_.end()) {
        TW_TRY(browser_->pump(5ms));
        continue;
      }
      TW_TRY(tab->call("Runtime.evaluate", {{"expression", "0"}}));  // its set-up is done once this is answered
      return &*tab;
    }
    return error(ErrorKind::device, "the browser did not open a tab: {}", string_at(created, "refused"));
  }

  Result<Tab*> app_tab() {
    for (Tab& tab : tabs_ | std::views::reverse) {
      if (&tab != stand_in_ && !tab.is_gone()) return &tab;
    }
    return error(ErrorKind::device, "the app closed its last tab");
  }

  Result<Tab*> tab_in_use() {
    TW_TRY(browser_->pump());
    TW_LET(tab, app_tab());
    if (const auto answer = showing_stand_in_ ? stand_in_->take_answer() : std::nullopt) {
      showing_stand_in_ = false;
      TW_TRY(tab->answer(parse_json(*answer)));
    }
    if (!tab->native_ui()) {
      showing_stand_in_ = false;
      return tab;
    }
    if (!showing_stand_in_) TW_TRY(show_stand_in(*tab->native_ui()));
    return stand_in_;
  }

  Status show_stand_in(const NativeUi& native) {
    Json request = parse_json(native.request);
    if (stand_in_ == nullptr) {
      TW_LET(tab, new_tab());
      stand_in_ = tab;
      TW_TRY(stand_in_->evaluate(std::string(resources::stand_in_script)));
    }
    const std::string behind = last_page_.empty() ? "" : last_page_.shrunk_to(120).encode(ImageFormat::jpeg);
    request["backdrop"] = "data:image/jpeg;base64," + to_base64(behind);
    stand_in_->take_answer();
    TW_TRY(stand_in_->evaluate(std::format("showStandIn({})", to_text(request))));
    TW_TRY(stand_in_->ask("drawn()"));
    showing_stand_in_ = true;
    return {};
  }

  /// Tries until the tab in use has a document that can answer.
  template <class T, class Attempt>
  Result<T> once_ready(const Attempt& attempt) {
    for (const Deadline deadline(clock_, longest_load); !deadline.passed();) {
      TW_LET(tab, tab_in_use());
      TW_LET(value, attempt(*tab));
      if (value) return std::move(*value);
      TW_TRY(tab->activity());  // reports a crash
      TW_TRY(browser_->pump(10ms));
    }
    return error(ErrorKind::device, "the page has not loaded after {} s", longest_load / 1s);
  }

  template <class ByHand>
  Status use_hands(Tab& tab, const ByHand& input) {
    TW_LET(zoom, tab.ask("zoom()"));
    if constexpr (std::is_same_v<ByHand, input::Press>) {
      const bool nearby =
          std::hypot(input.at.x - last_tap_.x, input.at.y - last_tap_.y) < double_tap_reach * viewport_.scale;
      // Only a page that is zoomed out takes a double tap for more than two taps.
      const bool is_harmless = is_hurried_ && zoom == viewport_.scale;
      if (nearby && viewport_.touch && !is_harmless) {
        TW_TRY(browser_->pump(std::max(0ms, last_tap_at_ + double_tap_time - clock_.now())));
      }
    }
    TW_TRY(Hands(*browser_, tab, viewport_.touch, zoom.is_number() ? zoom.get<double>() : viewport_.scale)(input));
    if constexpr (std::is_same_v<ByHand, input::Press>) {
      last_tap_ = input.at;
      last_tap_at_ = clock_.now();
    }
    return {};
  }

  Status navigate(Tab& tab, const std::string& url) {
    const Deadline deadline(clock_, longest_load - 1s);
    TW_LET(result, browser_->call(tab.session(), "Page.navigate", {{"url", url}},
                                  [&] { return deadline.passed() || tab.native_ui(); }));
    if (tab.native_ui()) return {};
    if (deadline.passed()) {
      return error(ErrorKind::input, "cannot open {}: the server did not answer in {} s", url, longest_load / 1s);
    }
    if (result.contains("refused")) return error(ErrorKind::input, "cannot open {}: it is not a valid address", url);
    const std::string code = string_at(result, "errorText");
    if (code.contains("HTTP_RESPONSE_CODE")) {
      return error(ErrorKind::input, "cannot open {}: the server answered with HTTP status {}", url, tab.status());
    }
    if (!code.empty()) {
      return error(ErrorKind::input, "cannot open {}: {}", url, explain_network_error(code));
    }
    return {};
  }

  /// The app's tab, with any dialog over it dismissed.
  Result<Tab*> uncovered_app_tab() {
    TW_LET(tab, app_tab());
    TW_TRY(tab->answer({{"accept", false}}));
    return tab;
  }

  Status open_address(const std::string& address) {
    TW_LET(tab, uncovered_app_tab());
    TW_LET(url, tab->evaluate(std::format("URL.parse({}, {})?.href", to_text(address), to_text(tab->url()))));
    return navigate(*tab, url.is_string() ? url.get<std::string>() : address);
  }

  Status reload() {
    TW_LET(tab, uncovered_app_tab());
    TW_TRY(tab->call("Page.reload", Json::object()));
    return browser_->pump(30ms);
  }

  /// As on a phone: it dismisses a dialog, and closes a tab that has no page before this one.
  Status go_back(Tab& tab) {
    if (&tab == stand_in_) return uncovered_app_tab().transform([](Tab*) {});
    TW_LET(history, tab.call("Page.getNavigationHistory", Json::object()));
    const auto index = static_cast<std::size_t>(integer_at(history, "currentIndex"));
    if (index > 0 && string_at(history["entries"][index - 1], "url") != "about:blank") {
      TW_TRY(tab.call("Page.navigateToHistoryEntry", {{"entryId", history["entries"][index - 1]["id"]}}));
      return browser_->pump(30ms);
    }
    if (&tab == &tabs_.front()) return error(ErrorKind::unsupported, "there is no earlier page to go back to");
    TW_TRY(collect_coverage());
    tab.mark_gone();
    browser_->post("", "Target.closeTarget", {{"targetId", tab.target()}});
    return {};
  }

  Status turn(bool landscape) {
    if (landscape != (viewport_.size.width > viewport_.size.height)) {
      std::swap(viewport_.size.width, viewport_.size.height);
    }
    for (Tab& tab : tabs_) tab.set_viewport(viewport_);
    return {};
  }

  std::unique_ptr<Browser> browser_;
  std::string url_;
  std::string context_;
  Viewport first_viewport_;
  Viewport viewport_;
  Clock& clock_;
  Duration freeze_after_;
  /// Closed tabs stay, marked as gone, so that pointers to them hold.
  std::list<Tab> tabs_;
  Tab* stand_in_ = nullptr;
  bool showing_stand_in_ = false;
  Image last_page_;
  Instant newest_tab_at_;
  Point last_tap_;
  Instant last_tap_at_;
  std::vector<Incident> incidents_;
  std::optional<Coverage> coverage_;
  bool is_hurried_ = false;
};

}  // namespace

Result<std::unique_ptr<Device>> open(const DeviceOptions& options, Clock& clock) {
  TW_LET(viewport, parse_viewport(options.viewport));
  TW_LET(browser, Browser::launch(options.browser, viewport.scale, clock));
  auto device = std::make_unique<WebDevice>(std::move(browser), options, viewport, clock);
  TW_TRY(device->start_afresh());
  return device;
}

}  // namespace tapwright::web
