#pragma once

#include "device/desktop/desk.hpp"

namespace tapwright::desktop {

/// `address` is HOST or HOST:PORT, and the password comes from TAPWRIGHT_VNC_PASSWORD. The clock must outlive it.
Result<std::unique_ptr<Desk>> connect_vnc(const std::string& address, Duration reconnect_patience, Clock& clock);

}  // namespace tapwright::desktop
