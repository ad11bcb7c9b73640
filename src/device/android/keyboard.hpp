#pragma once

#include <string>

#include "device/android/adb.hpp"
#include "device/android/dumpsys.hpp"
#include "device/android/fast_server.hpp"

namespace tapwright::android {

/// Runs one of the `input` tool's commands, once.
Status inject(Adb& adb, const std::string& command);

/// Types by the best way that the phone has. If that meant switching its keyboard, it is switched back at the end.
class Keyboard {
 public:
  explicit Keyboard(Adb& adb) : adb_(adb) {}
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;
  ~Keyboard();

  /// `server` is null if there is none.
  Status type(const input::Text& text, FastServer* server);
  Result<InputMethod> state();
  /// The name of what types Chinese. Unsupported, with the remedy, if nothing can.
  Result<std::string> unicode_route(const FastServer* server);

 private:
  Result<bool> needs_unicode_route(const std::string& text, const FastServer* server);
  Status type_plainly(const std::string& text);
  Status paste(const std::string& text, FastServer& server);
  Status broadcast(const std::string& text);
  Status switch_to_adb_keyboard();

  Adb& adb_;
  std::optional<bool> has_adb_keyboard_;
  /// The user's own, while ADBKeyBoard stands in for it.
  std::optional<std::string> replaced_;
  bool was_enabled_ = false;
};

}  // namespace tapwright::android
