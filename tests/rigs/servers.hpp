#pragma once

#include <csignal>

#include "base/files.hpp"
#include "base/process.hpp"

// Real programs that tests start for themselves, on loopback, and end again.
namespace tapwright::rigs {

/// A rig throws this when a program that it needs is not installed.
struct NotInstalled : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// An adb server of this process's own, which the product finds through the environment. It looks for no devices by
/// itself.
class AdbHost {
 public:
  /// Unless `started`, it is left to the product to start.
  explicit AdbHost(bool started = true);
  AdbHost(const AdbHost&) = delete;
  AdbHost& operator=(const AdbHost&) = delete;
  ~AdbHost();

  /// What the real `adb` prints.
  std::string adb(const std::vector<std::string>& arguments) const;

 private:
  Path program_;
  TemporaryFolder home_;
  std::optional<Process> server_;
};

class ChromeDriver {
 public:
  ChromeDriver();
  std::string url() const { return std::format("http://127.0.0.1:{}", port_); }

 private:
  int port_;
  TemporaryFolder folder_;
  Process process_;
};

/// An X server of 800×600 with Chromium filling it: Xvfb, or TigerVNC's if it is given a password.
class Desktop {
 public:
  explicit Desktop(const std::string& url, const std::string& vnc_password = "");

  /// As `--on` takes it.
  const std::string& address() const { return address_; }
  void freeze() const { ::kill(server_->id(), SIGSTOP); }

 private:
  TemporaryFolder folder_;
  std::optional<Process> server_;
  std::optional<Process> browser_;
  std::string address_;
};

}  // namespace tapwright::rigs
