#pragma once

#include <mutex>

#include "app/local_server.hpp"
#include "base/files.hpp"
#include "device/device.hpp"

namespace tapwright {

/// What the region picker asks for: `picture`, and `regions` to list or save them.
class RegionRoutes {
 public:
  RegionRoutes(std::unique_ptr<Device> device, Path file) : device_(std::move(device)), file_(std::move(file)) {}

  Result<LocalServer::Reply> answer(const LocalServer::Request& request);

 private:
  std::mutex mutex_;
  std::unique_ptr<Device> device_;
  Path file_;
};

}  // namespace tapwright
