#pragma once

#include <string>
#include <vector>

#include "base/connection.hpp"
#include "base/files.hpp"
#include "device/android/adb_protocol.hpp"

namespace tapwright::android {

/// The program on PATH or in the Android SDK.
std::optional<Path> find_adb();

/// The adb server, spoken to over its socket. Each request has a connection of its own.
class AdbServer {
 public:
  /// Finds it as adb does, and starts it if it is not running.
  static Result<AdbServer> reach();

  std::string address() const { return std::format("{}:{}", host_, port_); }
  const std::string& host() const { return host_; }

  /// A connection on which the server has accepted the request.
  Result<Connection> request(std::string_view service) const;
  /// The answer to a request that has one.
  Result<std::string> ask(std::string_view service) const;
  Result<std::vector<AttachedDevice>> devices() const;
  /// Has the server connect to a serial that is a network address. The outcome shows in `devices`.
  void attach_if_remote(const std::string& serial) const;

 private:
  std::string host_ = "127.0.0.1";
  int port_ = 5037;
};

/// Reads an OKAY. A FAIL is an error with the server's own words.
Status read_okay(Connection& connection);
/// Reads text that comes after its length.
Result<std::string> read_counted(Connection& connection);

}  // namespace tapwright::android
