#pragma once

#include <mutex>
#include <stop_token>

#include "app/live_device.hpp"
#include "app/local_server.hpp"
#include "app/project.hpp"

namespace tapwright::studio {

/// The one device that the editor shows. Thread-safe: a call waits for the one before it.
class LiveScreen {
 public:
  /// Both must outlive it.
  LiveScreen(const Project& project, live::Values& values) : project_(project), values_(values) {}

  /// Starts the app afresh. A phone that is connected already is let go first.
  Result<Json> connect(const Settings& settings, DeviceChoice choice);
  /// That of the last connection.
  DeviceChoice choice() const;
  void disconnect();
  /// Only if it is one of those.
  void make_way_for(std::span<const NamedDevice> devices);
  /// Its name and description; null if there is none.
  Json about() const;

  /// While a step is under way, the last one from before it.
  Result<LocalServer::Reply> picture();
  Result<Json> perform(const Json& request);
  Result<Json> aim(const Json& request);
  /// Puts a gesture into words and does those, or says what it needs to know first.
  Result<Json> record(const Json& request);
  /// Ends the step that is under way as undecided.
  void stop();
  Result<std::vector<Image>> unknown_icons();

 private:
  template <class Use>
  auto with_device(const Use& use) -> decltype(use(std::declval<LiveDevice&>()));
  void replace(std::unique_ptr<LiveDevice> device);

  const Project& project_;
  live::Values& values_;
  std::mutex in_use_;
  std::unique_ptr<LiveDevice> device_;

  /// For what follows, which can be asked for while the device is in use.
  mutable std::mutex mutex_;
  std::optional<NamedDevice> named_;
  DeviceChoice choice_;
  std::string description_;
  std::string picture_;
  std::stop_source stop_;
};

}  // namespace tapwright::studio
