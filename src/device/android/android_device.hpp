#pragma once

#include <memory>

#include "device/open.hpp"

namespace tapwright::android {

/// An empty serial means the only device.
Result<std::unique_ptr<Device>> open(const std::string& serial, const DeviceOptions& options, Clock& clock);

}  // namespace tapwright::android
