#include "device/android/adb_protocol.hpp"

#include <algorithm>

#include "base/bytes.hpp"
#include "base/scan.hpp"
#include "base/text.hpp"

namespace tapwright::android {

std::string adb_request(std::string_view service) { return std::format("{:04x}{}", service.size(), service); }

std::vector<AttachedDevice> parse_devices(std::string_view listing) {
  std::vector<AttachedDevice> devices;
  for (const std::string_view line : lines_of(listing)) {
    const std::vector<std::string_view> words = words_of(line);
    if (words.size() < 2) continue;
    // Serials can hold spaces too, as "(no serial number)" does, so the state is looked for by name.
    constexpr std::array states{"device", "offline",  "unauthorized", "authorizing", "connecting", "no",
                                "host",   "recovery", "bootloader",   "rescue",      "sideload",   "detached"};
    auto state = std::find_first_of(words.begin() + 1, words.end(), states.begin(), states.end());
    if (state == words.end()) state = words.begin() + 1;
    devices.push_back({trim(line.substr(0, static_cast<std::size_t>(state->data() - line.data()))),
                       *state == "no" ? "no permissions" : std::string(*state),
                       replace_all(std::string(word_after(line, " model:")), "_", " ")});
  }
  return devices;
}

std::string remedy_for(const AttachedDevice& device) {
  if (device.ready()) return "";
  if (device.state == "unauthorized" || device.state == "authorizing") {
    return "unlock it and accept “Allow USB debugging?”; if it does not ask, revoke the USB debugging authorisations "
           "in its developer options and plug it in again";
  }
  if (device.state == "no permissions") {
    return "this user may not open its USB port: install Android's udev rules, join the plugdev group and plug it in "
           "again";
  }
  if (device.state == "offline" || device.state == "connecting") {
    return "plug it in again, or run `adb reconnect offline`; over a network, run `adb connect` again";
  }
  return "start Android on it";
}

Result<AttachedDevice> pick_device(std::span<const AttachedDevice> devices, const std::string& serial) {
  std::vector<std::string> names;
  std::vector<AttachedDevice> fitting;
  for (const AttachedDevice& device : devices) {
    names.push_back("android:" + device.serial);
    if (serial.empty() || device.serial == serial) fitting.push_back(device);
  }
  if (devices.empty()) {
    return error(ErrorKind::input,
                 "no Android device is attached{}: plug one in with USB debugging turned on, or run `adb connect`",
                 serial.empty() ? "" : ", so neither is " + serial);
  }
  if (fitting.empty()) return error(ErrorKind::input, "{} is not attached; these are: {}", serial, join(names, ", "));
  // A stale entry beside the one phone that works is no reason to ask.
  if (std::ranges::count_if(fitting, &AttachedDevice::ready) == 1) {
    return *std::ranges::find_if(fitting, &AttachedDevice::ready);
  }
  if (fitting.size() > 1) {
    return error(ErrorKind::input, "several Android devices are attached; give --on one of {}", join(names, ", "));
  }
  return error(ErrorKind::input, "{} is {}: {}", fitting.front().serial, fitting.front().state,
               remedy_for(fitting.front()));
}

ShellOutput parse_shell_packets(std::string_view stream) {
  constexpr std::size_t header = 5;
  ShellOutput output;
  while (stream.size() >= header) {
    const std::size_t length = little_endian<std::uint32_t>(stream, 1);
    if (length > stream.size() - header) break;
    const std::string_view data = stream.substr(header, length);
    if (stream[0] == 1) output.out += data;
    if (stream[0] == 2) output.err += data;
    if (stream[0] == 3 && !data.empty()) output.status = static_cast<unsigned char>(data[0]);
    stream.remove_prefix(header + length);
  }
  return output;
}

}  // namespace tapwright::android
