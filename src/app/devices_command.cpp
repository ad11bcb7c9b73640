#include <algorithm>
#include <iostream>

#include "app/commands.hpp"
#include "base/json.hpp"
#include "device/discover.hpp"
#include "report/markup.hpp"

namespace tapwright {

Result<ExitStatus> devices_command(const Settings& settings) {
  const auto [devices, problems] = discover_devices();
  std::size_t width = 0;
  for (const KnownDevice& device : devices) width = std::max(width, device.address.size());
  for (const auto& [address, state, model, remedy] : devices) {
    if (settings.json) {
      std::cout << to_text({{"device", address}, {"state", state}, {"model", model}, {"remedy", remedy}}) << '\n';
    } else {
      std::cout << printable(std::format("{:{}}  {}{}{}\n", address, width, state, model.empty() ? "" : "  " + model,
                                         remedy.empty() ? "" : "  → " + remedy));
    }
  }
  if (devices.empty()) {
    std::cerr
        << "No phone or display was found. Plug a phone in with USB debugging turned on, or give --on a web address.\n";
  }
  for (const Error& problem : problems) {
    // Someone who has a phone of one kind does not need the tools for the other.
    if (devices.empty() || problem.kind != ErrorKind::missing) std::cerr << printable(problem.message) << '\n';
  }
  return ExitStatus::passed;
}

}  // namespace tapwright
