#pragma once

#include "app/live_device.hpp"
#include "app/project.hpp"

namespace tapwright::mcp {

/// What data/mcp.json offers. Not thread-safe.
class Tools {
 public:
  /// The project must outlive it.
  explicit Tools(const Project& project) : project_(project) {}

  Result<Json> call(const std::string& tool, const Json& arguments);

 private:
  Result<Json> connect(const Json& arguments);
  Result<Json> see(const Json& arguments);
  Result<Json> act(const Json& arguments);
  Result<Json> audit(const Json& arguments);
  Result<Json> run(const Json& arguments);
  Result<Json> save(const Json& arguments);
  /// The project's own device, if none was asked for yet.
  Status be_connected();
  /// Closes the device, and keeps its steps for `save`.
  void let_go();
  /// Lets go of a device that cannot be shared, and returns the command's `verdict`, `problem` and `results`.
  Result<Json> delegate(const std::string& command, const DeviceChoice& choice, std::vector<std::string> options,
                        const std::vector<std::string>& paths);

  const Project& project_;
  live::Values values_;
  DeviceChoice choice_;
  std::unique_ptr<LiveDevice> live_;
  /// The last that was shown, whose elements the agent knows by number.
  std::shared_ptr<const Screen> seen_;
  /// Those of a device that had to be let go, which can still be saved.
  std::optional<std::vector<std::string>> earlier_steps_;
};

}  // namespace tapwright::mcp
