#pragma once

#include "app/project.hpp"
#include "app/viewer.hpp"
#include "jobs/live/session.hpp"

namespace tapwright {

/// A device that is kept open, with all that a session on it needs. Not thread-safe.
class LiveDevice {
 public:
  /// The settings' first. The project and the values must outlive it.
  static Result<std::unique_ptr<LiveDevice>> open(Settings settings, const Project& project, live::Values& values);

  LiveDevice(Settings settings, Phrasebook book) : settings_(std::move(settings)), book_(std::move(book)) {}

  const NamedDevice& named() const { return settings_.devices.front(); }
  const Settings& settings() const { return settings_; }
  const Phrasebook& book() const { return book_; }
  Device& device() { return *device_; }
  live::Session& session() { return *session_; }

 private:
  Settings settings_;
  Phrasebook book_;
  SystemClock clock_;
  std::unique_ptr<ModelTier> model_;
  std::unique_ptr<Viewer> viewer_;
  std::unique_ptr<Device> device_;
  std::unique_ptr<live::Session> session_;
};

}  // namespace tapwright
