#pragma once

#include "app/arguments.hpp"
#include "base/json_fwd.hpp"

namespace tapwright {

/// The devices that one request is for. What it leaves empty is as the launch and tapwright.yaml have it.
struct DeviceChoice {
  /// Names or addresses.
  std::vector<std::string> on;
  std::string viewport;
  std::string app;

  /// From its members of those names. `on` may be one text or several.
  static DeviceChoice in(const Json& request);
};

/// The folder that the studio or the MCP server works in, and beyond which neither reads or writes a file for anyone.
class Project {
 public:
  /// That of `launch.path`, or of the current folder. It becomes the current folder.
  static Result<Project> enter(Arguments launch);

  const Path& root() const { return root_; }
  /// With tapwright.yaml as it is now.
  Result<Settings> settings(const DeviceChoice& choice = {}) const;
  /// The options that give another Tapwright the same settings.
  std::vector<std::string> options(const DeviceChoice& choice) const;

  /// The whole path, with links followed. It is an error if that lies outside or is hidden.
  Result<Path> resolve(const std::string& name) const;
  /// From the root; empty if it lies outside.
  std::string name_of(const Path& path) const;
  /// A device that shows files must show the project's.
  Status admit(const std::string& address) const;

 private:
  Arguments arguments_for(const DeviceChoice& choice) const;

  Arguments launch_;
  Path root_;
};

/// Whether the two cannot be used at once, as one phone cannot.
bool contend(const NamedDevice& a, const NamedDevice& b);

}  // namespace tapwright
