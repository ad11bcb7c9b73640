#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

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
  /// The app under test: its id on a phone, where it is started afresh, or its address for a WebDriver browser.
  std::string app;
  /// Done on a phone before the app is started.
  std::vector<input::App> preparations;
  /// For a WebDriver session. A value that is JSON is sent as such.
  std::map<std::string, std::string> capabilities;
  /// How long a device that has dropped out is waited for.
  Duration reconnect_patience{15'000};
  /// How often an idle WebDriver session is kept alive.
  Duration heartbeat{15'000};
  /// How long a web page may keep the browser waiting before it counts as frozen.
  Duration freeze_after{30'000};
  /// A browser measures which of the app's code has run, which slows the app.
  bool measures_code = false;
};

/// An address split at its first colon, such as "android" and a serial. The kind is "web" for a web address.
struct DeviceAddress {
  std::string kind;
  std::string rest;
};
DeviceAddress split_address(const std::string& address);

/// Connects to the device, showing the app. The clock must outlive it.
Result<std::unique_ptr<Device>> open_device(const DeviceOptions& options, Clock& clock);

}  // namespace tapwright
