#include "device/discover.hpp"

#include "base/process.hpp"
#include "base/text.hpp"
#include "device/android/adb_server.hpp"
#include "device/desktop/x11.hpp"
#include "device/harmony/hdc.hpp"

namespace tapwright {

Discovery discover_devices() {
  Discovery found;
  if (const auto phones = android::AdbServer::reach().and_then(&android::AdbServer::devices)) {
    for (const android::AttachedDevice& phone : *phones) {
      found.devices.push_back(
          {"android:" + phone.serial, phone.ready() ? "ready" : phone.state, phone.model, android::remedy_for(phone)});
    }
  } else {
    found.problems.push_back(phones.error());
  }
  if (const auto targets = harmony::list_targets()) {
    for (const harmony::Target& target : *targets) {
      const bool ready = target.state == "Connected";
      found.devices.push_back({"harmony:" + target.serial, ready ? "ready" : fold(target.state), "",
                               ready ? "" : "plug it in again, unlock it and allow USB debugging"});
    }
  } else {
    found.problems.push_back(targets.error());
  }
  if (const std::string display = environment_variable("DISPLAY").value_or(""); !display.empty()) {
    SystemClock clock;
    const auto desk = desktop::connect_x11(display, clock);
    found.devices.push_back({"x11:" + display.substr(display.starts_with(':') ? 1 : 0), desk ? "ready" : "unreachable",
                             "", desk ? "" : desk.error().message});
  }
  return found;
}

}  // namespace tapwright
