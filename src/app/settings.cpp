#include "app/settings.hpp"

#include <algorithm>

#include "app/device_list.hpp"
#include "app/model_settings.hpp"
#include "base/process.hpp"
#include "base/text.hpp"
#include "base/yaml.hpp"
#include "device/web/viewport.hpp"

namespace tapwright {
namespace {

Status read_text(const YamlNode& entry, std::string& into) {
  return entry.as_text().transform([&](std::string_view text) { into = trim(text); });
}

Status read_flag(const YamlNode& entry, bool& into) {
  return entry.as_flag().transform([&](bool flag) { into = flag; });
}

Status read_list(const YamlNode& entry, const Path& folder, Settings& settings) {
  TW_LET(texts, entry.as_list());
  for (const std::string& text : texts) {
    if (entry.key == "secrets") settings.secrets.push_back(text);
    if (std::error_code ignored; entry.key == "phrasebooks" && !std::filesystem::exists(folder / text, ignored))
      return entry.fault(std::format("there is no file {}", (folder / text).string()));
    if (entry.key == "phrasebooks") settings.phrasebooks.push_back(folder / text);
    if (entry.key == "install") settings.prepare({input::App::Action::install, folder / text});
    if (entry.key == "grant") settings.prepare({input::App::Action::grant, text});
  }
  return {};
}

/// Paths in the file are relative to its folder.
Status apply(const YamlNode& entry, const Path& folder, Settings& settings) {
  if (std::ranges::contains(rule_keys, entry.key)) return status_of(read_rule(entry, settings.project_rules));
  if (entry.key == "on") return read_devices(entry).transform([&](const auto& devices) { settings.devices = devices; });
  if (entry.key == "app") return read_text(entry, settings.device.app);
  if (entry.key == "viewport") {
    if (const auto viewport = web::parse_viewport(trim(entry.text)); !viewport)
      return entry.fault(viewport.error().message);
    return read_text(entry, settings.device.viewport);
  }
  if (entry.key == "browser") return read_text(entry, settings.device.browser);
  if (entry.key == "pixels") return read_flag(entry, settings.pixels);
  if (entry.key == "params") return entry.read_map(settings.project_params);
  if (entry.key == "profile") return read_profile(entry, settings);
  if (entry.key == "capabilities") return entry.read_map(settings.device.capabilities);
  if (entry.key == "out") {
    return entry.as_text().transform([&](const std::string& text) { settings.out = folder / text; });
  }
  if (entry.key == "clear_data") {
    TW_LET(clear, entry.as_flag());
    if (clear) settings.prepare({input::App::Action::clear});
    return {};
  }
  if (entry.key == "model") return read_model(entry, folder, settings.model);
  if (entry.key == "functions") return read_functions(entry, folder, settings.functions);
  return entry.key == "timeout" ? read_duration(entry, settings.timeout) : read_list(entry, folder, settings);
}

}  // namespace

void Settings::prepare(input::App step) {
  using enum input::App::Action;
  device.preparations.push_back(std::move(step));
  std::ranges::stable_sort(device.preparations, {}, [](const input::App& one) {
    return one.action == install ? 0 : one.action == clear ? 1 : 2;
  });
}

Variables Settings::variables(const std::map<std::string, std::string>& of_plan) const {
  std::map<std::string, std::string> all = params;
  all.insert(of_plan.begin(), of_plan.end());
  all.insert(project_params.begin(), project_params.end());
  return [all](const std::string& name) { return all.contains(name) ? all.at(name) : environment_variable(name); };
}

EngineOptions Settings::engine_options(ModelTier* tier) const {
  return {.timeout = timeout,
          .pixels_only = pixels,
          .variables = variables(),
          .model = tier,
          .functions = functions,
          .seed = seed};
}

Result<Secrets> Settings::declared_secrets() const {
  Secrets values;
  for (const std::string& name : secrets) {
    const auto value = variables()(name);
    if (!value) return std::unexpected(unset_secret(name, secrets));
    values.add(*value);
  }
  values.add(environment_variable("TAPWRIGHT_API_KEY").value_or(""));
  return values;
}

Status read_profile(const YamlNode& profile, Settings& settings) {
  std::map<std::string, std::string> values;
  TW_TRY(profile.read_map(values));
  for (const auto& [name, value] : values) settings.project_params["profile." + fold(name)] = value;
  return {};
}

Result<Settings> load_settings(const Path& folder) {
  Settings settings;
  std::error_code ignored;
  Path project = folder;
  while (!std::filesystem::exists(project / "tapwright.yaml", ignored) && project.has_relative_path()) {
    project = project.parent_path();
  }
  const Path file = project / "tapwright.yaml";
  const bool has_file = std::filesystem::exists(file, ignored);
  if (!has_file && std::filesystem::exists(folder / "tapwright.yml", ignored))
    return error(ErrorKind::input, "{} is not read; rename it to tapwright.yaml", (folder / "tapwright.yml").string());
  settings.project = has_file ? project : folder;
  settings.icons = settings.project / "tapwright-icons";
  settings.functions.folders = {settings.project};
  if (has_file) {
    TW_LET(text, read_text_file(file, megabyte));
    TW_LET(document, parse_yaml(text, file.string()));
    std::vector<std::string_view> keys{"on",     "viewport",     "browser",     "out",       "timeout", "pixels",
                                       "params", "secrets",      "phrasebooks", "app",       "install", "clear_data",
                                       "grant",  "capabilities", "model",       "functions", "profile"};
    keys.append_range(rule_keys);
    TW_LET(entries, document.entries(keys));
    for (const YamlNode& entry : entries) TW_TRY(apply(entry, project, settings));
  }
  read_model_variables(settings.model.choice);
  if (const auto browser = environment_variable("TAPWRIGHT_BROWSER"); browser && !browser->empty()) {
    settings.device.browser = *browser;
  }
  return settings;
}

}  // namespace tapwright
