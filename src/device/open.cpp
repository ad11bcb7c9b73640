#include "device/open.hpp"

#include "base/http.hpp"
#include "base/text.hpp"
#include "device/android/android_device.hpp"
#include "device/desktop/vnc.hpp"
#include "device/desktop/x11.hpp"
#include "device/folder/folder_device.hpp"
#include "device/harmony/harmony_device.hpp"
#include "device/web/web_device.hpp"
#include "device/webdriver/connect.hpp"

namespace tapwright {
namespace {

Result<std::unique_ptr<Device>> with_app_started(Result<std::unique_ptr<Device>> phone, const DeviceOptions& options) {
  if (!phone || options.app.contains("://")) return phone;
  std::vector<input::App> steps = options.preparations;
  if (!options.app.empty()) steps.push_back({input::App::Action::restart});
  for (const input::App& step : steps) {
    // Or it would be done to whichever app happens to be in front.
    if (options.app.empty() && step.action != input::App::Action::install) {
      return error(ErrorKind::input, "say with --app which app is to be cleared or granted a permission");
    }
    Status done = (*phone)->perform(step);
    if (!done && done.error().kind == ErrorKind::unsupported) done.error().kind = ErrorKind::input;
    TW_TRY(std::move(done));
  }
  return phone;
}

}  // namespace

DeviceAddress split_address(const std::string& address) {
  const std::size_t colon = address.find(':');
  const std::string kind = fold(address.substr(0, colon));
  const std::string rest = colon == std::string::npos ? "" : address.substr(colon + 1);
  const bool web = (kind == "http" || kind == "https" || kind == "file") && rest.starts_with("//");
  return web ? DeviceAddress{"web", address} : DeviceAddress{kind, rest};
}

Result<std::unique_ptr<Device>> open_device(const DeviceOptions& options, Clock& clock) {
  const auto [kind, rest] = split_address(options.address);
  const auto drive = [&](std::unique_ptr<desktop::Desk> desk) { return desktop::drive(std::move(desk), clock); };
  if (kind == "web") return web::open(options, clock);
  if (kind == "android") return with_app_started(android::open(rest, options, clock), options);
  if (kind == "harmony") return with_app_started(harmony::open(rest, options, clock), options);
  if (kind == "webdriver" && !rest.empty()) return with_app_started(webdriver::open(rest, options, clock), options);
  if (kind == "x11")
    return desktop::connect_x11(rest.empty() || rest.contains(':') ? rest : ":" + rest, clock).and_then(drive);
  if (kind == "vnc") return desktop::connect_vnc(rest, options.reconnect_patience, clock).and_then(drive);
  if (kind == "folder") return folder::open(rest);
  return error(ErrorKind::input,
               "{} is not a device; give an address that starts with http:// or https://, or android[:SERIAL], "
               "harmony[:SERIAL], webdriver:URL, x11[:DISPLAY], vnc:HOST:PORT or folder:DIR",
               in_quotes(without_credentials(options.address)));
}

}  // namespace tapwright
