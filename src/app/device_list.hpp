#pragma once

#include "jobs/run/run_plan.hpp"

namespace tapwright {

/// From `on` in tapwright.yaml: an address, a list of them, or a map from names to addresses or to settings.
Result<std::vector<NamedDevice>> read_devices(const YamlNode& entry);

/// Those that `--on` gives as `DEVICE`, `NAME=DEVICE` or the name of a known one; or else all that are known. What a
/// device does not set for itself comes from `common`.
Result<std::vector<NamedDevice>> choose_devices(const std::vector<std::string>& given,
                                                const std::vector<NamedDevice>& known, const DeviceOptions& common);

}  // namespace tapwright
