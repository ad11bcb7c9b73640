#pragma once

#include <functional>
#include <string>

#include "device/android/adb_server.hpp"

namespace tapwright::android {

struct ShellOptions {
  /// How long the command may go without printing.
  Duration patience{20'000};
  std::function<Status()> meanwhile;
};

/// One device behind the adb server. When it drops out, it is waited for.
class Adb {
 public:
  /// An empty serial means ANDROID_SERIAL, or else the only device. The clock must outlive it.
  static Result<Adb> attach(const std::string& serial, Duration reconnect_patience, Clock& clock);

  const std::string& serial() const { return serial_; }
  const std::string& server_host() const { return server_.host(); }
  Clock& clock() const { return *clock_; }
  /// How often it has dropped out and come back.
  int reconnections() const { return reconnections_; }

  /// Runs a command that is harmless to repeat, again if the connection breaks.
  Result<ShellOutput> read(const std::string& command, const ShellOptions& options = {});
  /// The same, for its text.
  Result<std::string> text(const std::string& command);
  /// Runs a command at most once. If the connection breaks after it was sent, the error is `uncertain`.
  Result<ShellOutput> act(const std::string& command, const ShellOptions& options = {});
  /// Starts a command that runs for as long as the connection is kept.
  Result<Connection> start(const std::string& command);

  Status push(std::string_view bytes, const std::string& path);
  /// The port on the server's machine that now leads to that port of the device.
  Result<int> forward(int device_port);
  void remove_forward(int port);

 private:
  Adb(AdbServer server, std::string serial, Duration reconnect_patience, Clock& clock)
      : server_(std::move(server)),
        serial_(std::move(serial)),
        reconnect_patience_(reconnect_patience),
        clock_(&clock) {}

  /// A connection to the device on which nothing has been asked yet.
  Result<Connection> transport();
  Result<Connection> await_return();
  std::string shell_service(const std::string& command) const;

  AdbServer server_;
  std::string serial_;
  Duration reconnect_patience_;
  Clock* clock_;
  bool has_shell_v2_ = false;
  bool given_up_ = false;
  int reconnections_ = 0;
};

}  // namespace tapwright::android
