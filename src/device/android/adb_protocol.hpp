#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/error.hpp"

namespace tapwright::android {

/// With the four hexadecimal digits of length that the adb server wants first.
std::string adb_request(std::string_view service);

struct AttachedDevice {
  std::string serial;
  /// "device" when it is ready; otherwise such as "offline" or "unauthorized".
  std::string state;
  std::string model;

  bool ready() const { return state == "device"; }
  bool operator==(const AttachedDevice&) const = default;
};

/// The answer to `host:devices` or `host:devices-l`.
std::vector<AttachedDevice> parse_devices(std::string_view listing);

/// What to do about a device that is not ready.
std::string remedy_for(const AttachedDevice& device);

/// The device with that serial, or the only one if none is given. Otherwise an error that says what to do.
Result<AttachedDevice> pick_device(std::span<const AttachedDevice> devices, const std::string& serial);

struct ShellOutput {
  std::string out;
  std::string err;
  /// Nothing if the stream ended without one.
  std::optional<int> status;

  std::string all() const { return out + err; }
};

/// The packets of a `shell,v2` stream. One that is cut short is left out.
ShellOutput parse_shell_packets(std::string_view stream);

}  // namespace tapwright::android
