#include "app/settings.hpp"

#include <algorithm>
#include <cstdlib>

#include "app/model_settings.hpp"
#include "base/process.hpp"
#include "base/text.hpp"
#include "base/yaml.hpp"

namespace tapwright {
namespace {

Status read_text(const YamlNode& entry, std::string& into) {
  return entry.as_text().transform([&](std::string_view text) { into = trim(text); });
}

Status read_flag(const YamlNode& entry, bool& into) {
  return entry.as_flag().transform([&](bool flag) { into = flag; });
}

Status read_map(const YamlNode& entry, std::map<std::string, std::string>& into) {
  TW_LET(entries, entry.entries());
  for (const YamlNode& one : entries) {
    TW_LET(value, one.as_text());
    into[one.key] = value;
  }
  return {};
}

Status read_list(const YamlNode& entry, const Path& folder, Settings& settings) {
  TW_LET(texts, entry.as_list());
  for (const std::string& text : texts) {
    if (entry.key == "secrets") settings.secrets.push_back(text);
    if (entry.key == "phrasebooks") settings.phrasebooks.push_back(folder / text);
    if (entry.key == "install") settings.prepare({input::App::Action::install, folder / text});
    if (entry.key == "grant") settings.prepare({input::App::Action::grant, text});
  }
  return {};
}

/// Paths in the file are relative to its folder.
Status apply(const YamlNode& entry, const Path& folder, Settings& settings) {
  if (entry.key == "on") return read_text(entry, settings.device.address);
  if (entry.key == "app") return read_text(entry, settings.device.app);
  if (entry.key == "viewport") return read_text(entry, settings.device.viewport);
  if (entry.key == "browser") return read_text(entry, settings.device.browser);
  if (entry.key == "pixels") return read_flag(entry, settings.pixels);
  if (entry.key == "continue_on_error") return read_flag(entry, settings.continue_on_error);
  if (entry.key == "params") return read_map(entry, settings.params);
  if (entry.key == "capabilities") return read_map(entry, settings.device.capabilities);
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

Status read_duration(const YamlNode& entry, Duration& into) {
  const auto duration = parse_duration(entry.text);
  if (!duration) return entry.fault(duration.error().message);
  into = *duration;
  return {};
}

void Settings::prepare(input::App step) {
  using enum input::App::Action;
  device.preparations.push_back(std::move(step));
  std::ranges::stable_sort(device.preparations, {}, [](const input::App& one) {
    return one.action == install ? 0 : one.action == clear ? 1 : 2;
  });
}

std::optional<std::string> Settings::variable(const std::string& name) const {
  const auto param = params.find(name);
  return param != params.end() ? param->second : environment_variable(name);
}

Result<Settings> load_settings(const Path& folder) {
  Settings settings;
  std::error_code ignored;
  Path project = folder;
  while (!std::filesystem::exists(project / "tapwright.yaml", ignored) && project.has_relative_path()) {
    project = project.parent_path();
  }
  settings.icons = folder / "tapwright-icons";
  settings.functions.folders = {folder};
  if (const Path file = project / "tapwright.yaml"; std::filesystem::exists(file, ignored)) {
    settings.icons = project / "tapwright-icons";
    settings.functions.folders = {project};
    TW_LET(text, read_text_file(file, megabyte));
    TW_LET(document, parse_yaml(text, file.string()));
    TW_LET(entries, document.entries({"on", "viewport", "browser", "out", "timeout", "pixels", "continue_on_error",
                                      "params", "secrets", "phrasebooks", "app", "install", "clear_data", "grant",
                                      "capabilities", "model", "functions"}));
    for (const YamlNode& entry : entries) TW_TRY(apply(entry, project, settings));
  }
  read_model_variables(settings.model.choice);
  if (const auto browser = environment_variable("TAPWRIGHT_BROWSER"); browser && !browser->empty()) {
    settings.device.browser = *browser;
  }
  return settings;
}

Result<Duration> parse_duration(std::string_view text) {
  const std::string folded = fold(text);
  const std::size_t digits = std::min(folded.find_first_not_of("0123456789."), folded.size());
  const std::map<std::string, double> units{{"", 1000}, {"s", 1000},   {"秒", 1000},
                                            {"ms", 1},  {"m", 60'000}, {"min", 60'000}};
  const auto unit = units.find(trim(folded.substr(digits)));
  char* end = nullptr;
  const double amount = std::strtod(folded.c_str(), &end);
  constexpr double one_day = 86'400'000;
  if (unit == units.end() || end != folded.c_str() + digits || amount * unit->second < 1 ||
      amount * unit->second > one_day) {
    return error(ErrorKind::input, "{} is not a length of time, such as 10s, 500ms or 2m", in_quotes(text));
  }
  return Duration(static_cast<Duration::rep>(amount * unit->second));
}

}  // namespace tapwright
