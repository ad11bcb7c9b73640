#include "rigs/servers.hpp"

#include <unistd.h>

#include "base/text.hpp"
#include "device/desktop/rfb.hpp"
#include "rigs/loopback.hpp"
#include "rigs/must.hpp"

namespace tapwright::rigs {
namespace {

using namespace std::chrono_literals;

Path needed(const std::string& name) {
  if (const auto program = find_program(name)) return *program;
  throw NotInstalled(name + " is not installed");
}

TemporaryFolder scratch() { return must(TemporaryFolder::make("rig", 40)); }

/// A password file holds the password under a key that is the same everywhere.
std::string vnc_password_file(std::string password) {
  password.resize(8);
  return desktop::answer_challenge(password, std::string{23, 82, 107, 6, 35, 78, 88, 7});
}

}  // namespace

AdbHost::AdbHost(bool started) : program_(needed("adb")), home_(scratch()) {
  const int port = free_port();
  const std::map<std::string, std::string> environment{{"ANDROID_ADB_SERVER_PORT", std::to_string(port)},
                                                       {"HOME", home_.path()},
                                                       {"ADB_LOCAL_TRANSPORT_MAX_PORT", "0"},
                                                       {"ADB_EMU", "0"},
                                                       {"ADB_MDNS", "0"},
                                                       {"ADB_USB", "0"}};
  // Fonts may be in the real home.
  ::setenv("XDG_DATA_HOME", (environment_variable("HOME").value_or("") + "/.local/share").c_str(), 0);
  for (const auto& [name, value] : environment) ::setenv(name.c_str(), value.c_str(), 1);
  for (const char* name : {"ADB_SERVER_SOCKET", "ANDROID_ADB_SERVER_ADDRESS", "ANDROID_SERIAL"}) ::unsetenv(name);
  if (!started) return;
  server_.emplace(must(Process::start({program_, {"nodaemon", "server"}})));
  await_port(port);
}

AdbHost::~AdbHost() {
  if (!server_) std::ignore = run_program({program_, {"kill-server"}}, 60s);
}

std::string AdbHost::adb(const std::vector<std::string>& arguments) const {
  return must(run_program({program_, arguments}, 60s)).text;
}

ChromeDriver::ChromeDriver()
    : port_(free_port()),
      folder_(scratch()),
      process_(must(
          Process::start({needed("chromedriver"), {std::format("--port={}", port_)}, {{"TMPDIR", folder_.path()}}}))) {
  await_port(port_);
}

Desktop::Desktop(const std::string& url, const std::string& vnc_password) : folder_(scratch()) {
  const Pipe ready = must(make_pipe());
  const int port = free_port();
  ProcessOptions options{.arguments = {"-displayfd", "3", "-nolisten", "tcp"}, .descriptors = {{3, &ready.write_end}}};
  const Path password_file = folder_.path() / "password";
  if (vnc_password.empty()) {
    options.program = needed("Xvfb");
    options.arguments.append_range(std::array{"-screen", "0", "800x600x24"});
  } else {
    must(write_file(password_file, vnc_password_file(vnc_password)));
    options.program = needed("Xtigervnc");
    options.arguments.append_range(std::vector<std::string>{"-geometry", "800x600", "-depth", "24", "-localhost",
                                                            "-rfbport", std::to_string(port), "-SecurityTypes",
                                                            "VncAuth", "-PasswordFile", password_file});
  }
  server_.emplace(must(Process::start(options)));
  std::string number;
  while (!number.ends_with('\n')) {
    if (ready.read_end.read_some(number, 60s) != Descriptor::Read::data)
      throw std::runtime_error("the X server did not start");
  }
  address_ = vnc_password.empty() ? "x11:" + trim(number) : std::format("vnc:127.0.0.1:{}", port);

  std::vector<std::string> arguments{"--kiosk",
                                     "--window-position=0,0",
                                     "--window-size=801,601",
                                     "--no-first-run",
                                     "--test-type",
                                     "--ozone-platform=x11",
                                     "--disable-gpu",
                                     "--disable-dev-shm-usage",
                                     "--disable-background-networking",
                                     "--disable-component-update",
                                     "--disable-sync",
                                     "--disable-features=Translate",
                                     "--password-store=basic",
                                     "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                                     "--user-data-dir=" + (folder_.path() / "profile").string(),
                                     url};
  if (::geteuid() == 0) arguments.emplace_back("--no-sandbox");
  browser_.emplace(must(
      Process::start({needed("chromium"), arguments, {{"DISPLAY", ":" + trim(number)}, {"TMPDIR", folder_.path()}}})));
}

}  // namespace tapwright::rigs
