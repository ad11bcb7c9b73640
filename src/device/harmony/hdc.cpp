#include "device/harmony/hdc.hpp"

#include <algorithm>

#include "base/process.hpp"
#include "base/text.hpp"

namespace tapwright::harmony {
namespace {

using namespace std::chrono_literals;

Result<Path> find_hdc() {
  if (auto program = find_program("hdc")) return *program;
  return error(ErrorKind::missing, "hdc was not found: put the toolchains folder of the HarmonyOS SDK on PATH");
}

bool is_unreachable(std::string_view output) {
  return output.starts_with("[Fail]") &&
         (output.contains("Not match target") || output.contains("not founded or connected") ||
          output.contains("not found or connected") || output.contains("need connect-key"));
}

}  // namespace

Result<std::vector<Target>> list_targets() {
  TW_LET(program, find_hdc());
  TW_LET(output, run_program({program, {"list", "targets", "-v"}}, 30s));
  return parse_targets(output.text);
}

Result<Hdc> Hdc::attach(const std::string& serial, Duration reconnect_patience, Clock& clock) {
  TW_LET(program, find_hdc());
  TW_LET(targets, list_targets());
  std::erase_if(targets, [&](const Target& target) {
    return serial.empty() ? target.state == "Offline" : target.serial != serial;
  });
  if (targets.empty()) {
    return error(ErrorKind::input, "{}: plug it in with USB debugging turned on, or run `hdc tconn`",
                 serial.empty() ? "no HarmonyOS device is attached" : serial + " is not attached");
  }
  if (targets.size() > 1) {
    std::vector<std::string> names;
    std::ranges::transform(targets, std::back_inserter(names),
                           [](const Target& target) { return "harmony:" + target.serial; });
    return error(ErrorKind::input, "several HarmonyOS devices are attached; give --on one of {}", join(names, ", "));
  }
  if (const Target& target = targets.front(); target.state != "Connected") {
    return error(ErrorKind::input, "{} is {}: plug it in again, unlock it and allow USB debugging", target.serial,
                 fold(target.state));
  }
  TW_LET(folder, TemporaryFolder::make("hdc"));
  return Hdc(program, targets.front().serial, std::move(folder), reconnect_patience, clock);
}

Result<std::string> Hdc::run(const std::vector<std::string>& arguments) {
  ProcessOptions options{program_, {"-t", serial_}};
  options.arguments.insert(options.arguments.end(), arguments.begin(), arguments.end());
  for (const Deadline patience(*clock_, reconnect_patience_);; clock_->sleep(300ms)) {
    TW_LET(output, run_program(options, arguments.front() == "install" ? Duration(5min) : Duration(60s)));
    if (!is_unreachable(output.text)) return std::move(output.text);
    if (patience.passed()) break;
  }
  const auto waited = std::exchange(reconnect_patience_, 0s) / 1s;
  return error(ErrorKind::device,
               "{} was disconnected and did not come back in {} s: check its cable, and run the case again", serial_,
               waited);
}

Status Hdc::demand(const std::string& command) {
  TW_LET(output, shell(command));
  const std::string complaint = complaint_in(output);
  if (complaint.empty()) return {};
  return error(ErrorKind::unsupported, "the phone says {}", in_quotes(complaint));
}

Result<std::string> Hdc::fetch(const std::string& command, const std::string& path) {
  // Neither copy of the last file may pass for this one.
  const Path copy = folder_.path() / "received";
  std::error_code ignored;
  std::filesystem::remove(copy, ignored);
  TW_TRY(demand(std::format("rm -f {}; {}", path, command)));
  TW_LET(output, run({"file", "recv", path, copy.string()}));
  auto bytes = read_file(copy, 128 * megabyte);
  if (!bytes) return error(ErrorKind::unsupported, "hdc says {}", in_quotes(output));
  return bytes;
}

}  // namespace tapwright::harmony
