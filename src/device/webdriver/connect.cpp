#include "device/webdriver/connect.hpp"

#include <unistd.h>

#include "base/http.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "device/web/viewport.hpp"
#include "device/webdriver/browser_device.hpp"
#include "device/webdriver/phone_device.hpp"

namespace tapwright::webdriver {
namespace {

/// WebDriverAgent itself, with no Appium before it.
bool is_bare_agent(const Json& status) {
  return status.contains("ios") || member(status, "build").contains("productBundleIdentifier");
}

bool is_phone(const Json& capabilities) {
  const std::string platform = fold(string_at(capabilities, "platformName"));
  return platform == "android" || platform == "ios";
}

/// A grid would queue a request that none of its slots can meet, so one of them is asked for by name.
std::string browser_offered(const Json& status) {
  if (string_at(status, "message").contains("ChromeDriver")) return "chrome";
  std::string offered;
  for (const Json& node : member(status, "nodes")) {
    for (const Json& slot : member(node, "slots")) {
      const std::string name = string_at(member(slot, "stereotype"), "browserName");
      if (offered.empty() || name == "chrome") offered = name;
    }
  }
  return offered;
}

Status add_browser_defaults(Json& wanted, const std::string& server, const Json& status, const DeviceOptions& options) {
  TW_LET(viewport, web::parse_viewport(options.viewport));
  wanted.emplace("unhandledPromptBehavior", "ignore");
  if (const std::string name = browser_offered(status); !name.empty()) wanted.emplace("browserName", name);
  if (string_at(wanted, "browserName") != "chrome" || wanted.contains("goog:chromeOptions")) return {};
  Json chrome{{"args",
               {"--headless", "--hide-scrollbars", "--disable-smooth-scrolling", "--disable-dev-shm-usage",
                "--disable-background-networking", "--disable-component-update", "--disable-quic"}},
              {"mobileEmulation",
               {{"deviceMetrics",
                 {{"width", viewport.size.width},
                  {"height", viewport.size.height},
                  {"pixelRatio", viewport.scale},
                  {"touch", viewport.touch},
                  {"mobile", viewport.touch}}}}}};
  // Chromium refuses to sandbox as root, which a driver started beside this program is too.
  if (is_loopback(server) && ::geteuid() == 0) chrome["args"].push_back("--no-sandbox");
  if (!options.browser.empty() && is_loopback(server)) chrome["binary"] = options.browser;
  wanted["goog:chromeOptions"] = std::move(chrome);
  return {};
}

}  // namespace

Result<Json> capabilities_for(const std::string& server, const Json& status, const DeviceOptions& options) {
  Json wanted = Json::object();
  for (const auto& [name, text] : options.capabilities) {
    // "17.4" is a version, and a serial can be all digits.
    const bool is_text = name.ends_with("Version") || name.ends_with("udid") || name.ends_with("Name");
    const Json value = parse_json(text);
    if (value.is_discarded() && (text.starts_with('{') || text.starts_with('['))) {
      return error(ErrorKind::input, "the capability {} is not valid JSON", name);
    }
    wanted[name] = value.is_discarded() || (is_text && value.is_number()) ? Json(text) : value;
  }
  if (is_bare_agent(status)) return wanted;
  if (is_phone(wanted)) {
    wanted.emplace("appium:automationName",
                   fold(string_at(wanted, "platformName")) == "ios" ? "XCUITest" : "UiAutomator2");
    wanted.emplace("appium:newCommandTimeout", 120);
    return wanted;
  }
  if (!options.app.contains("://")) {
    return error(ErrorKind::input,
                 "say what the WebDriver server is to drive: --app with a web address for a browser, or --capability "
                 "platformName=Android or iOS for Appium");
  }
  TW_TRY(add_browser_defaults(wanted, server, status, options));
  return wanted;
}

Result<std::unique_ptr<Device>> open(const std::string& server, const DeviceOptions& options, Clock& clock) {
  const std::string base = server.substr(0, server.find_last_not_of('/') + 1);
  const auto status = server_status(base);
  if (!status && status.error().kind == ErrorKind::interrupted) return std::unexpected(status.error());
  if (!status) return error(ErrorKind::input, "{}", status.error().message);
  TW_LET(wanted, capabilities_for(base, *status, options));
  TW_LET(session, Session::start(base, wanted, {options.reconnect_patience, options.heartbeat}, clock));
  if (is_bare_agent(*status)) return drive_phone(std::move(session), Dialect::agent, options.app);
  if (!is_phone(wanted)) return drive_browser(std::move(session), options);
  const bool ios = fold(string_at(wanted, "platformName")) == "ios";
  return drive_phone(std::move(session), ios ? Dialect::appium_ios : Dialect::appium_android, options.app);
}

}  // namespace tapwright::webdriver
