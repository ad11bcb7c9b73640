#include "app/device_list.hpp"

#include <algorithm>

#include "base/http.hpp"
#include "base/spelling.hpp"
#include "base/text.hpp"

namespace tapwright {
namespace {

NamedDevice parse_device(const std::string& text) {
  const std::size_t equals = text.find_first_of("=:/");
  const bool is_named = equals != std::string::npos && text[equals] == '=';
  return {is_named ? trim(text.substr(0, equals)) : "",
          {.address = trim(is_named ? text.substr(equals + 1) : text), .viewport = ""}};
}

Status read_settings(const YamlNode& node, DeviceOptions& into) {
  TW_LET(entries, node.entries({"on", "viewport", "app", "capabilities"}));
  for (const YamlNode& entry : entries) {
    if (entry.key == "capabilities") {
      TW_TRY(entry.read_map(into.capabilities));
      continue;
    }
    TW_LET(text, entry.as_text());
    (entry.key == "on" ? into.address : entry.key == "app" ? into.app : into.viewport) = trim(text);
  }
  return into.address.empty() ? Status(node.fault("the device needs an address, as `on`")) : Status();
}

DeviceOptions completed(const DeviceOptions& own, DeviceOptions common) {
  common.address = own.address;
  if (!own.viewport.empty()) common.viewport = own.viewport;
  if (!own.app.empty()) common.app = own.app;
  for (const auto& [name, value] : own.capabilities) common.capabilities[name] = value;
  return common;
}

}  // namespace

Result<std::vector<NamedDevice>> read_devices(const YamlNode& entry) {
  if (entry.shape == YamlNode::Shape::nothing) return entry.fault("“on” needs a device");
  std::vector<NamedDevice> devices;
  for (const YamlNode& one : entry.shape == YamlNode::Shape::text ? std::vector{entry} : entry.children) {
    NamedDevice& device = devices.emplace_back(parse_device(one.text));
    if (entry.shape == YamlNode::Shape::map) device.name = one.key;
    if (one.shape != YamlNode::Shape::text) TW_TRY(read_settings(one, device.options));
    const std::string kind = split_address(device.options.address).kind;
    const std::vector<std::string> kinds{"web", "android", "harmony", "webdriver", "x11",
                                         "vnc", "folder",  "http",    "https"};
    if (const auto meant = meant_by(kind, kinds); meant && meant != kind)
      return one.fault(std::format("{} is not a kind of device; did you mean {}?", in_quotes(kind), *meant));
  }
  return devices;
}

Result<std::vector<NamedDevice>> choose_devices(const std::vector<std::string>& given,
                                                const std::vector<NamedDevice>& known, const DeviceOptions& common) {
  std::vector<NamedDevice> asked = given.empty() ? known : std::vector<NamedDevice>();
  for (const std::string& text : given) {
    const auto named = std::ranges::find(known, text, &NamedDevice::name);
    asked.push_back(named != known.end() ? *named : parse_device(text));
  }
  std::vector<NamedDevice> devices;
  for (const auto& [name, options] : asked) {
    const NamedDevice device{name.empty() ? without_credentials(options.address) : name, completed(options, common)};
    const auto is_same = [&](const NamedDevice& other) {
      return other.name == device.name || (other.options.address == options.address && !takes_sessions(device));
    };
    if (std::ranges::any_of(devices, is_same))
      return error(ErrorKind::input, "the device {} is given twice; --jobs runs several browsers at once",
                   in_quotes(device.name));
    devices.push_back(device);
  }
  return devices;
}

}  // namespace tapwright
