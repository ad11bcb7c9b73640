#pragma once

#include <string>

#include "device/android/adb.hpp"

namespace tapwright::android {

/// `app` is a package, or "package/activity".
Status launch_app(Adb& adb, const std::string& app);
Status stop_app(Adb& adb, const std::string& app);
Status clear_app(Adb& adb, const std::string& app);
Status grant_permission(Adb& adb, const std::string& app, const std::string& permission);
/// `name` is for messages.
Status install_app(Adb& adb, std::string_view apk, const std::string& name);
/// Those of its manifest, each as "package/whole.Name".
Result<std::vector<std::string>> activities_of(Adb& adb, const std::string& app);
Status open_link(Adb& adb, const std::string& address);

std::string package_of(const std::string& app);
/// "camera" gives "android.permission.CAMERA".
std::string permission_name(std::string permission);

}  // namespace tapwright::android
