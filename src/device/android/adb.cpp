#include "device/android/adb.hpp"

#include <algorithm>

#include "base/bytes.hpp"
#include "base/interrupt.hpp"
#include "base/process.hpp"
#include "base/scan.hpp"
#include "base/text.hpp"

namespace tapwright::android {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t largest_output = 256 * megabyte;

std::string sync_message(std::string_view id, std::size_t number) {
  return std::string(id) + as_little_endian<std::uint32_t>(number);
}

}  // namespace

Result<Adb> Adb::attach(const std::string& serial, Duration reconnect_patience, Clock& clock) {
  const std::string wanted = serial.empty() ? environment_variable("ANDROID_SERIAL").value_or("") : serial;
  TW_LET(server, AdbServer::reach());
  TW_LET(devices, server.devices());
  if (!std::ranges::contains(devices, wanted, &AttachedDevice::serial)) server.attach_if_remote(wanted);
  // A server that has only just started, or connected, is still greeting its devices.
  const auto is_settling = [](const AttachedDevice& device) {
    return device.state == "offline" || device.state.ends_with("ing");
  };
  for (const Deadline patience(clock, 1500ms);; clock.sleep(100ms)) {
    TW_LET(now, server.devices());
    devices = std::move(now);
    if (pick_device(devices, wanted) || std::ranges::none_of(devices, is_settling) || patience.passed()) break;
  }
  TW_LET(device, pick_device(devices, wanted));
  Adb adb(server, device.serial, reconnect_patience, clock);
  const std::string features = server.ask(std::format("host-serial:{}:features", device.serial)).value_or("");
  adb.has_shell_v2_ = std::ranges::contains(split(features, ','), "shell_v2");
  return adb;
}

Result<Connection> Adb::transport() {
  TW_TRY(check_interrupt());
  auto connection = server_.request("host:transport:" + serial_);
  return connection ? std::move(connection) : await_return();
}

Result<Connection> Adb::await_return() {
  AttachedDevice last{serial_};
  for (const Deadline patience(*clock_, reconnect_patience_); !given_up_ && !patience.passed(); clock_->sleep(200ms)) {
    TW_TRY(check_interrupt());
    const auto devices = AdbServer::reach().and_then(&AdbServer::devices).value_or(std::vector<AttachedDevice>());
    const auto listed = std::ranges::find(devices, serial_, &AttachedDevice::serial);
    last.state = listed != devices.end() ? listed->state : "";
    // The server tries a network device again by itself, but only every ten seconds.
    if (last.state == "offline" && serial_.contains(':')) std::ignore = server_.ask("host:disconnect:" + serial_);
    if (last.state.empty() || last.state == "offline") server_.attach_if_remote(serial_);
    if (auto connection = server_.request("host:transport:" + serial_)) {
      ++reconnections_;
      return connection;
    }
  }
  given_up_ = true;
  return error(ErrorKind::device, "{} was disconnected and did not come back in {} s: {}", serial_,
               reconnect_patience_ / 1s,
               last.state == "unauthorized" ? remedy_for(last) : "check its cable or network, and run the case again");
}

std::string Adb::shell_service(const std::string& command) const {
  return (has_shell_v2_ ? "shell,v2,raw:" : "exec:") + command;
}

Result<ShellOutput> Adb::act(const std::string& command, const ShellOptions& options) {
  TW_LET(connection, transport());
  connection.set_patience(options.patience);
  std::optional<Error> failed_meanwhile;
  if (options.meanwhile) {
    connection.while_waiting([&] {
      return options.meanwhile().transform_error([&](const Error& failure) { return *(failed_meanwhile = failure); });
    });
  }
  auto stream = connection.write(adb_request(shell_service(command)))
                    .and_then([&] { return read_okay(connection); })
                    .and_then([&] { return connection.read_to_end(largest_output); });
  TW_TRY(check_interrupt());
  if (failed_meanwhile) return std::unexpected(*failed_meanwhile);
  // Only its first word is named, since the rest may be a password.
  const std::string program = command.substr(0, command.find(' '));
  if (connection.timed_out()) {
    return error(ErrorKind::unsupported, "`{}` did not answer in {} s on {}", program, options.patience / 1s, serial_);
  }
  if (stream && has_shell_v2_) {
    if (ShellOutput output = parse_shell_packets(*stream); output.status) return output;
  } else if (stream && server_.ask(std::format("host-serial:{}:get-state", serial_)) == "device") {
    return ShellOutput{.out = std::move(*stream)};
  }
  clock_->sleep(100ms);  // for the server to notice too
  TW_TRY(transport());
  return error(ErrorKind::uncertain, "the connection to {} broke during `{}`", serial_, program);
}

Result<ShellOutput> Adb::read(const std::string& command, const ShellOptions& options) {
  for (int attempt = 1;; ++attempt) {
    auto output = act(command, options);
    if (output || output.error().kind != ErrorKind::uncertain) return output;
    if (attempt == 3) {
      return error(ErrorKind::device, "{}, again and again: try another cable or port", output.error().message);
    }
  }
}

Result<std::string> Adb::text(const std::string& command) { return read(command).transform(&ShellOutput::all); }

Result<Connection> Adb::start(const std::string& command) {
  TW_LET(connection, transport());
  TW_TRY(connection.write(adb_request(shell_service(command))));
  TW_TRY(read_okay(connection));
  return std::move(connection);
}

Status Adb::push(std::string_view bytes, const std::string& path) {
  constexpr std::size_t chunk = std::size_t{64} * 1024;
  TW_LET(connection, transport());
  connection.set_patience(60s);
  const auto send = [&]() -> Status {
    TW_TRY(connection.write(adb_request("sync:")));
    TW_TRY(read_okay(connection));
    const std::string target = path + ",33188";  // a regular file with mode 0644
    TW_TRY(connection.write(sync_message("SEND", target.size()) + target));
    for (std::size_t at = 0; at < bytes.size(); at += chunk) {
      const std::string_view piece = bytes.substr(at, chunk);
      TW_TRY(connection.write(sync_message("DATA", piece.size()).append(piece)));
    }
    TW_TRY(connection.write(sync_message("DONE", 0)));
    TW_LET(answer, connection.read(8));
    if (answer.starts_with("OKAY")) return connection.write(sync_message("QUIT", 0));
    TW_LET(reason, connection.read(std::min<std::size_t>(little_endian<std::uint32_t>(answer, 4), chunk)));
    return error(ErrorKind::device, "{}", reason);
  };
  return send().transform_error([&](const Error& failure) {
    return Error{failure.kind, std::format("a file could not be copied to {}: {}", serial_, failure.message)};
  });
}

Result<int> Adb::forward(int device_port) {
  TW_LET(connection, server_.request(std::format("host-serial:{}:forward:tcp:0;tcp:{}", serial_, device_port)));
  TW_TRY(read_okay(connection));
  TW_LET(port, read_counted(connection));
  if (!to_integer(port)) return error(ErrorKind::device, "adb did not name the port that it forwards");
  return *to_integer(port);
}

void Adb::remove_forward(int port) {
  if (auto connection = server_.request(std::format("host-serial:{}:killforward:tcp:{}", serial_, port))) {
    std::ignore = read_okay(*connection);
  }
}

}  // namespace tapwright::android
