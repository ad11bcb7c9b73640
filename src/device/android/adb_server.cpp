#include "device/android/adb_server.hpp"

#include "base/process.hpp"
#include "base/scan.hpp"
#include "base/text.hpp"

namespace tapwright::android {

using namespace std::chrono_literals;

std::optional<Path> find_adb() {
  if (auto adb = find_program("adb")) return adb;
  for (const char* variable : {"ANDROID_HOME", "ANDROID_SDK_ROOT"}) {
    const auto sdk = environment_variable(variable);
    if (auto adb = sdk ? find_program(*sdk + "/platform-tools/adb") : std::nullopt) return adb;
  }
  return std::nullopt;
}

Result<AdbServer> AdbServer::reach() {
  AdbServer server;
  std::string port = environment_variable("ANDROID_ADB_SERVER_PORT").value_or("");
  std::string host = environment_variable("ANDROID_ADB_SERVER_ADDRESS").value_or("");
  if (const std::string socket = environment_variable("ADB_SERVER_SOCKET").value_or(""); socket.starts_with("tcp:")) {
    const std::size_t colon = socket.rfind(':');
    port = socket.substr(colon + 1);
    host = colon > 3 ? socket.substr(4, colon - 4) : "";
  }
  if (!host.empty() && host != "localhost") server.host_ = host;
  if (!port.empty()) server.port_ = to_integer(port).value_or(0);
  if (server.port_ < 1 || server.port_ > 65535) {
    return error(ErrorKind::input, "the adb server's port is set to {}, which is not a port", in_quotes(port));
  }

  const auto version = server.ask("host:version");
  if (version) return server;
  if (version.error().kind == ErrorKind::interrupted) return std::unexpected(version.error());
  if (server.host_ != "127.0.0.1" || Connection::open(server.host_, server.port_)) {
    return error(ErrorKind::input, "no adb server answers at {}: {}", server.address(), version.error().message);
  }
  const auto adb = find_adb();
  if (!adb) {
    return error(ErrorKind::missing,
                 "adb was not found: install Android's platform tools (Debian: sudo apt-get install adb) and put adb "
                 "on PATH");
  }
  TW_LET(started, run_program({*adb, {"-P", std::to_string(server.port_), "start-server"}}, 30s));
  if (server.ask("host:version")) return server;
  return error(ErrorKind::missing, "the adb server did not start: {}", in_quotes(started.text));
}

Result<Connection> AdbServer::request(std::string_view service) const {
  auto connection = Connection::open(host_, port_);
  if (!connection) return error(connection.error().kind, "the adb server {}", connection.error().message);
  TW_TRY(connection->write(adb_request(service)));
  TW_TRY(read_okay(*connection));
  return connection;
}

Result<std::string> AdbServer::ask(std::string_view service) const {
  TW_LET(connection, request(service));
  return read_counted(connection);
}

Result<std::vector<AttachedDevice>> AdbServer::devices() const {
  return ask("host:devices-l").transform(parse_devices);
}

void AdbServer::attach_if_remote(const std::string& serial) const {
  const std::size_t colon = serial.rfind(':');
  if (colon != std::string::npos && to_integer(serial.substr(colon + 1))) std::ignore = ask("host:connect:" + serial);
}

Status read_okay(Connection& connection) {
  TW_LET(word, connection.read(4));
  if (word == "OKAY") return {};
  if (word != "FAIL") return error(ErrorKind::device, "the answer is not adb's");
  TW_LET(message, read_counted(connection));
  return error(ErrorKind::device, "{}", message.substr(0, message.find('\n')));
}

Result<std::string> read_counted(Connection& connection) {
  TW_LET(digits, connection.read(4));
  const int length = to_integer(digits, 16).value_or(-1);
  if (length < 0) return error(ErrorKind::device, "the answer is not adb's");
  return connection.read(static_cast<std::size_t>(length));
}

}  // namespace tapwright::android
