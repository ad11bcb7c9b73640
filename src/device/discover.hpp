#pragma once

#include <string>
#include <vector>

#include "base/error.hpp"

namespace tapwright {

struct KnownDevice {
  /// As `--on` takes it.
  std::string address;
  /// "ready", or the driver's word for what is wrong.
  std::string state;
  std::string model;
  std::string remedy;
};

struct Discovery {
  std::vector<KnownDevice> devices;
  /// Why a kind of device could not be looked for.
  std::vector<Error> problems;
};

/// The phones that adb and hdc know of, and the X display that DISPLAY names.
Discovery discover_devices();

}  // namespace tapwright
