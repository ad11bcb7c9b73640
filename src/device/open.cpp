#include "device/open.hpp"

#include "base/text.hpp"
#include "device/web/web_device.hpp"

namespace tapwright {

Result<std::unique_ptr<Device>> open_device(const DeviceOptions& options, Clock& clock) {
  const std::string address = fold(options.address);
  if (address.starts_with("http://") || address.starts_with("https://") || address.starts_with("file://")) {
    return web::open(options, clock);
  }
  return error(ErrorKind::input, "{} is not a device; give an address that starts with http:// or https://",
               in_quotes(options.address));
}

}  // namespace tapwright
