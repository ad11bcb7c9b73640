#pragma once

#include <set>
#include <string>

#include "device/android/adb.hpp"
#include "device/device.hpp"

namespace tapwright::android {

/// Finds in the phone's log the crashes and ANRs of the apps under test.
class FaultWatch {
 public:
  explicit FaultWatch(Adb& adb) : adb_(adb) {}

  /// What is in the log already does not count.
  Status start();
  void watch(const std::string& package) { packages_.insert(package); }
  /// Those since the last call. Unsupported if the log cannot be read.
  Result<std::vector<Incident>> take();

 private:
  Adb& adb_;
  std::string since_option_;
  std::set<std::string> packages_;
  std::set<std::string> seen_;
};

}  // namespace tapwright::android
