#pragma once

#include <memory>

#include "device/device.hpp"
#include "device/webdriver/session.hpp"

namespace tapwright::webdriver {

enum class Dialect { appium_android, appium_ios, agent };

/// `app` is the id of the app under test, and may be empty.
Result<std::unique_ptr<Device>> drive_phone(std::unique_ptr<Session> session, Dialect dialect, const std::string& app);

}  // namespace tapwright::webdriver
