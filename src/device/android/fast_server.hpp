#pragma once

#include <memory>
#include <optional>

#include "device/android/adb.hpp"
#include "device/input.hpp"

namespace tapwright::webdriver {
class Session;
}

namespace tapwright::android {

/// Appium's UiAutomator2 server on the phone, running for as long as this lives. While it does, `uiautomator dump`
/// cannot.
class FastServer {
 public:
  static Result<bool> is_installed(Adb& adb);
  static Result<std::unique_ptr<FastServer>> start(Adb& adb);

  explicit FastServer(Adb& adb);
  FastServer(const FastServer&) = delete;
  FastServer& operator=(const FastServer&) = delete;
  ~FastServer();

  /// False once it has died, as it does when the cable is pulled.
  bool is_alive();

  Result<std::string> source();
  /// A Press, Swipe, Drag or Scroll.
  Status touch(const Input& input, double scale);
  /// Replaces what the focused field holds. Unsupported if no field is known to have the focus.
  Status set_text(const std::string& text);
  Status set_clipboard(const std::string& text);

 private:
  Adb& adb_;
  std::optional<Connection> instrumentation_;
  int port_ = 0;
  std::string url_;
  std::unique_ptr<webdriver::Session> session_;
};

}  // namespace tapwright::android
