#pragma once

#include <string>
#include <vector>

#include "base/files.hpp"
#include "device/harmony/hdc_output.hpp"

namespace tapwright::harmony {

/// Missing if there is no `hdc` on PATH.
Result<std::vector<Target>> list_targets();

/// One HarmonyOS device, reached by running the `hdc` program. When it drops out, it is waited for.
class Hdc {
 public:
  /// An empty serial means the only device. The clock must outlive it.
  static Result<Hdc> attach(const std::string& serial, Duration reconnect_patience, Clock& clock);

  const std::string& serial() const { return serial_; }

  /// What hdc printed. It is run again only if it could not reach the device at all.
  Result<std::string> run(const std::vector<std::string>& arguments);
  Result<std::string> shell(const std::string& command) { return run({"shell", command}); }
  /// Runs a command on the phone, whose complaint is an `unsupported` error.
  Status demand(const std::string& command);
  /// The content of the file that a command writes on the phone, which is then removed.
  Result<std::string> fetch(const std::string& command, const std::string& path);

 private:
  Hdc(Path program, std::string serial, TemporaryFolder folder, Duration reconnect_patience, Clock& clock)
      : program_(std::move(program)),
        serial_(std::move(serial)),
        folder_(std::move(folder)),
        reconnect_patience_(reconnect_patience),
        clock_(&clock) {}

  Path program_;
  std::string serial_;
  TemporaryFolder folder_;
  Duration reconnect_patience_;
  Clock* clock_;
};

}  // namespace tapwright::harmony
