#include "app/arguments.hpp"

#include "app/device_list.hpp"
#include "base/scan.hpp"
#include "base/text.hpp"

namespace tapwright {
namespace {

Status assign_all(const std::vector<std::string>& pairs, std::string_view option,
                  std::map<std::string, std::string>& into) {
  for (const std::string& pair : pairs) {
    const std::size_t equals = pair.find('=');
    if (equals == 0 || equals == std::string::npos)
      return error(ErrorKind::input, "{} needs the form NAME=VALUE", option);
    into[pair.substr(0, equals)] = pair.substr(equals + 1);
  }
  return {};
}

Status take_plan_arguments(const Arguments& arguments, Settings& settings) {
  settings.filter = arguments.filter;
  settings.rules = arguments.rules;
  if (arguments.each) settings.rules.on_each = true;
  if (arguments.continue_on_error) settings.rules.continue_on_error = true;
  if (arguments.fresh) settings.scripts = ScriptUse::fresh;
  if (arguments.frozen) settings.scripts = ScriptUse::frozen;
  if (arguments.no_script) settings.scripts = ScriptUse::none;
  for (const auto& [given, into] : {std::pair(&arguments.time_limit, &settings.rules.time_limit),
                                    std::pair(&arguments.case_time_limit, &settings.rules.case_time_limit)}) {
    if (!*given) continue;
    TW_LET(limit, parse_duration(**given));
    *into = limit;
  }
  if (!arguments.shard) return {};
  const std::vector<std::string> parts = split(*arguments.shard, '/');
  settings.shard = to_integer(parts.front()).value_or(0);
  settings.shards = to_integer(parts.back()).value_or(0);
  if (parts.size() == 2 && settings.shard >= 1 && settings.shard <= settings.shards) return {};
  return error(ErrorKind::input, "--shard needs the form I/N, such as 2/3, with I from 1 to N");
}

}  // namespace

Result<Settings> settings_for(const Arguments& arguments) {
  std::error_code ignored;
  TW_LET(settings, load_settings(std::filesystem::current_path(ignored)));
  settings.device.viewport = arguments.viewport.value_or(settings.device.viewport);
  settings.device.browser = arguments.browser.value_or(settings.device.browser);
  if (arguments.out) settings.out = *arguments.out;
  if (arguments.timeout) {
    TW_LET(timeout, parse_duration(*arguments.timeout));
    settings.timeout = timeout;
  }
  settings.device.freeze_after = std::max(settings.timeout, Settings().timeout);
  TW_TRY(assign_all(arguments.params, "--param", settings.params));
  TW_TRY(assign_all(arguments.capabilities, "--capability", settings.device.capabilities));
  settings.device.app = arguments.app.value_or(settings.device.app);
  for (const std::string& file : arguments.installs) settings.prepare({input::App::Action::install, file});
  for (const std::string& permission : arguments.grants) settings.prepare({input::App::Action::grant, permission});
  if (arguments.clear_data) settings.prepare({input::App::Action::clear});
  settings.secrets.insert(settings.secrets.end(), arguments.secrets.begin(), arguments.secrets.end());
  settings.phrasebooks.insert(settings.phrasebooks.end(), arguments.phrasebooks.begin(), arguments.phrasebooks.end());
  if (arguments.no_model) settings.model = {};
  settings.json = arguments.json;
  settings.seed = arguments.seed;
  settings.pixels = settings.pixels || arguments.pixels;
  TW_TRY(take_plan_arguments(arguments, settings));
  TW_LET(devices, choose_devices(arguments.on, settings.devices, settings.device));
  // A device with no name of its own is called by its address, which may hold a token.
  const Secrets secrets = settings.declared_secrets().value_or(Secrets());
  for (NamedDevice& device : devices) {
    if (device.name.contains("://")) device.name = secrets.masked(device.name);
  }
  if (!devices.empty()) settings.device = devices.front().options;
  settings.devices = std::move(devices);
  return std::move(settings);
}

}  // namespace tapwright
