#pragma once

#include <string>

#include "base/image.hpp"
#include "device/android/adb.hpp"

namespace tapwright::android {

/// Takes screenshots in whichever way proves fastest on this device and this cable.
class Camera {
 public:
  explicit Camera(Adb& adb) : adb_(adb) {}

  /// An empty image where the device refuses, as some do for a secure window.
  Result<Image> capture();
  /// The way chosen, with what each took.
  const std::string& findings() const { return findings_; }

 private:
  Result<Image> take(std::string_view suffix);
  Result<Image> choose_way();
  Status choose_display();

  Adb& adb_;
  /// What follows "screencap" in the command.
  std::optional<std::string> suffix_;
  std::string display_option_;
  bool has_several_displays_ = false;
  std::string findings_;
};

}  // namespace tapwright::android
