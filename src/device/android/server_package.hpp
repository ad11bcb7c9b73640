#pragma once

#include <string>
#include <vector>

#include "base/files.hpp"
#include "device/android/adb.hpp"

namespace tapwright::android {

/// The npm package in which the makers of the UiAutomator2 server publish its APKs.
struct ServerPackage {
  std::string name = "appium-uiautomator2-server";
  std::string version = "10.6.6";
  std::string sha256 = "c0ddd247106d51d41749ae3aeb1818df18f46735020ae464f525d016e96f2fe9";
  int lowest_api_level = 26;

  std::string file_name() const { return std::format("{}-{}.tgz", name, version); }
};

struct Apk {
  std::string name;
  std::string bytes;
};

/// From the package's file in `folder`, which npm is asked for if it is not there yet.
Result<std::vector<Apk>> obtain_server(const ServerPackage& package, const Path& folder);

/// Replaces any copy that the phone has, since both APKs must be signed alike.
Status install_server(Adb& adb, const ServerPackage& package, const std::vector<Apk>& apks);

}  // namespace tapwright::android
