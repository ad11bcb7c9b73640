#pragma once

#include <memory>

#include "device/open.hpp"

namespace tapwright::web {

/// Starts a browser on the page at `options.address`.
Result<std::unique_ptr<Device>> open(const DeviceOptions& options, Clock& clock);

}  // namespace tapwright::web
