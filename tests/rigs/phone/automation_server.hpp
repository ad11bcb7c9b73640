#pragma once

#include "base/json_fwd.hpp"
#include "rigs/json_server.hpp"
#include "rigs/phone/handset.hpp"

namespace tapwright::rigs {

enum class Dialect { ui_automator, appium_android, appium_ios, agent };

/// Stands in for a WebDriver server that drives a phone: UiAutomator2's, Appium or WebDriverAgent. Each answers only
/// the routes that the real one has, and iOS measures in points.
class AutomationServer {
 public:
  AutomationServer(Handset& handset, Dialect dialect);

  int port() const { return server_.port(); }
  std::string url() const { return server_.url(); }
  bool has_session() const;
  /// How many requests have had a path that ends so.
  std::size_t times_asked(std::string_view ending) const;
  /// A number, or a name such as KEYCODE_BACK.
  void press_android_key(const std::string& key);

 private:
  /// An error's message is WebDriver's code for it.
  Result<Json> answer(const std::string& method, const std::string& path, const Json& body);
  Result<Json> get(const std::string& route);
  Result<Json> post(const std::string& route, const Json& body);
  Result<Json> post_to_agent(const std::string& route, const Json& body);
  Result<Json> post_to_ui_automator(const std::string& route, const Json& body);
  Result<Json> execute(const std::string& command, const Json& arguments);
  void act(const Json& actions);
  void type_on_ios(const std::string& text);
  bool is_ios() const { return dialect_ == Dialect::appium_ios || dialect_ == Dialect::agent; }

  Handset& handset_;
  Dialect dialect_;
  mutable std::mutex mutex_;
  std::vector<std::string> paths_;
  std::string session_;
  std::string clipboard_ = "copied yesterday";
  JsonServer server_;
};

}  // namespace tapwright::rigs
