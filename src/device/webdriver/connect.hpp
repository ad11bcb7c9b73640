#pragma once

#include <memory>

#include "base/json_fwd.hpp"
#include "device/open.hpp"

namespace tapwright::webdriver {

/// What to ask a server for, given what it says at `/status`: the user's capabilities, and whatever else is needed.
Result<Json> capabilities_for(const std::string& server, const Json& status, const DeviceOptions& options);

/// Starts a session, and drives it as a browser or as a phone, whichever it turns out to be.
Result<std::unique_ptr<Device>> open(const std::string& server, const DeviceOptions& options, Clock& clock);

}  // namespace tapwright::webdriver
