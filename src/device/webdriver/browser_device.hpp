#pragma once

#include <memory>

#include "device/open.hpp"
#include "device/webdriver/session.hpp"

namespace tapwright::webdriver {

/// Opens `options.app` in the session's browser.
Result<std::unique_ptr<Device>> drive_browser(std::unique_ptr<Session> session, const DeviceOptions& options);

}  // namespace tapwright::webdriver
