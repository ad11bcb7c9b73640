#pragma once

#include "device/desktop/desk.hpp"

namespace tapwright::desktop {

/// `display` is such as ":0"; empty for DISPLAY. The clock must outlive it.
Result<std::unique_ptr<Desk>> connect_x11(const std::string& display, Clock& clock);

}  // namespace tapwright::desktop
