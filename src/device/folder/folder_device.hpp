#pragma once

#include <memory>

#include "base/files.hpp"
#include "device/device.hpp"

namespace tapwright::folder {

/// Shows the newest picture in a folder, and takes no input. A capture is unsupported until there is one.
Result<std::unique_ptr<Device>> open(const Path& folder);

}  // namespace tapwright::folder
