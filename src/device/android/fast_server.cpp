#include "device/android/fast_server.hpp"

#include "base/encoding.hpp"
#include "base/http.hpp"
#include "base/interrupt.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "device/android/commands.hpp"
#include "device/webdriver/actions.hpp"
#include "device/webdriver/session.hpp"

namespace tapwright::android {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view package = "io.appium.uiautomator2.server";
constexpr std::string_view runner = "io.appium.uiautomator2.server.test/androidx.test.runner.AndroidJUnitRunner";
constexpr int device_port = 6790;

}  // namespace

Result<bool> FastServer::is_installed(Adb& adb) {
  return adb.text("pm list instrumentation").transform([](const std::string& list) { return list.contains(runner); });
}

FastServer::FastServer(Adb& adb) : adb_(adb) {}

Result<std::unique_ptr<FastServer>> FastServer::start(Adb& adb) {
  auto server = std::make_unique<FastServer>(adb);
  TW_LET(instrumentation, adb.start(std::format("am instrument -w -e disableAnalytics true {}", runner)));
  server->instrumentation_ = std::move(instrumentation);
  TW_LET(port, adb.forward(device_port));
  server->port_ = port;
  server->url_ = std::format("http://{}:{}", adb.server_host(), port);
  for (const Deadline deadline(adb.clock(), 30s); !server->is_alive(); adb.clock().sleep(100ms)) {
    TW_TRY(check_interrupt());
    // It prints a line when it starts, and ends only if it fails.
    std::string said;
    while (server->instrumentation_->is_readable() && !server->instrumentation_->has_ended()) {
      said += server->instrumentation_->read(1).value_or("");
    }
    if (server->instrumentation_->has_ended()) {
      return error(ErrorKind::unsupported, "it ended at once, saying {}", in_quotes(parse_shell_packets(said).all()));
    }
    if (deadline.passed()) return error(ErrorKind::unsupported, "it did not answer in 30 s");
  }
  TW_LET(session, webdriver::Session::start(server->url_, Json::object(), {.reconnect_patience = 0s}, adb.clock()));
  server->session_ = std::move(session);
  // The engine does its own waiting, and the server's default is ten seconds on any screen that moves.
  TW_TRY(server->session_->post("/appium/settings", {{"settings", {{"waitForIdleTimeout", 0}}}}));
  return server;
}

FastServer::~FastServer() {
  const Uninterrupted shield;
  session_.reset();
  if (port_ != 0) adb_.remove_forward(port_);
  if (instrumentation_) std::ignore = adb_.read(std::format("am force-stop {}", package));
}

bool FastServer::is_alive() {
  const auto status = fetch({.url = url_ + "/status", .timeout = 5s});
  return status && status->status == 200;
}

Result<std::string> FastServer::source() { return session_->get_text("/source"); }

Status FastServer::touch(const Input& input, double scale) {
  TW_LET(actions, webdriver::pointer_actions(input, scale, webdriver::Pointer::finger));
  TW_TRY(session_->post("/actions", actions));
  return {};
}

Status FastServer::set_text(const std::string& text) {
  // It would take these two characters for the Enter key.
  if (text.ends_with("\\n")) return error(ErrorKind::unsupported, "the text must be pasted");
  return status_of(session_->post("/keys", {{"text", text}, {"replace", true}}));
}

Status FastServer::set_clipboard(const std::string& text) {
  TW_TRY(session_->post("/appium/device/set_clipboard", {{"content", to_base64(text)}, {"contentType", "plaintext"}}));
  return {};
}

}  // namespace tapwright::android
