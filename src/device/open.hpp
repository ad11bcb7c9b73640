#pragma once

#include <memory>
#include <string>

#include "base/clock.hpp"
#include "device/device.hpp"

namespace tapwright {

struct DeviceOptions {
  /// As given to `--on`.
  std::string address;
  /// For a browser: `phone`, `desktop` or `WxH@SCALE`.
  std::string viewport = "phone";
  /// A browser's name or path; empty to look for one.
  std::string browser;
};

/// Connects to the device, showing the app. The clock must outlive it.
Result<std::unique_ptr<Device>> open_device(const DeviceOptions& options, Clock& clock);

}  // namespace tapwright
