#include "app/project.hpp"

#include <algorithm>

#include "base/http.hpp"
#include "base/json.hpp"
#include "base/text.hpp"

namespace tapwright {

namespace fs = std::filesystem;

DeviceChoice DeviceChoice::in(const Json& request) {
  DeviceChoice choice{strings_at(request, "on"), trim(string_at(request, "viewport")), trim(string_at(request, "app"))};
  if (const std::string one = trim(string_at(request, "on")); !one.empty()) choice.on = {one};
  return choice;
}

Result<Project> Project::enter(Arguments launch) {
  std::error_code failure;
  for (auto* paths : {&launch.phrasebooks, &launch.installs}) {
    for (std::string& path : *paths) path = fs::absolute(path, failure);
  }
  if (launch.out) launch.out = fs::absolute(*launch.out, failure);
  const Path start = fs::canonical(launch.path.empty() ? "." : launch.path, failure);
  if (failure || !fs::is_directory(start, failure))
    return error(ErrorKind::input, "{} is not a folder; tapwright init makes a project", launch.path);
  TW_LET(settings, load_settings(start));
  fs::current_path(settings.project, failure);
  if (failure) return error(ErrorKind::input, "cannot enter {}: {}", settings.project.string(), failure.message());
  Project project;
  project.launch_ = std::move(launch);
  project.root_ = settings.project;
  return project;
}

Arguments Project::arguments_for(const DeviceChoice& choice) const {
  Arguments arguments = launch_;
  if (!choice.on.empty()) arguments.on.clear();
  for (const std::string& name : choice.on) {
    const auto given = std::ranges::find_if(launch_.on, [&](const std::string& one) {
      return one.starts_with(name + "=") || without_credentials(one) == name;
    });
    arguments.on.push_back(given != launch_.on.end() ? *given : name);
  }
  if (!choice.viewport.empty()) arguments.viewport = choice.viewport;
  if (!choice.app.empty()) arguments.app = choice.app;
  return arguments;
}

Result<Settings> Project::settings(const DeviceChoice& choice) const {
  TW_LET(own, settings_for(arguments_for(choice)));
  TW_LET(usual, settings_for(launch_));
  for (const NamedDevice& device : own.devices) {
    const auto address = [](const NamedDevice& one) { return one.options.address; };
    if (!std::ranges::contains(usual.devices, address(device), address)) TW_TRY(admit(address(device)));
  }
  TW_TRY(admit(choice.app));
  return std::move(own);
}

std::vector<std::string> Project::options(const DeviceChoice& choice) const {
  const Arguments given = arguments_for(choice);
  std::vector<std::string> words;
  for (const auto& [name, values] : {std::pair("on", &given.on),
                                     {"install", &given.installs},
                                     {"grant", &given.grants},
                                     {"capability", &given.capabilities},
                                     {"param", &given.params},
                                     {"secret", &given.secrets},
                                     {"phrasebook", &given.phrasebooks}}) {
    for (const std::string& value : *values) words.push_back(std::format("--{}={}", name, value));
  }
  for (const auto& [name, value] :
       {std::pair("app", given.app),
        {"viewport", given.viewport},
        {"browser", given.browser},
        {"timeout", given.timeout},
        {"out", given.out},
        {"seed", given.seed.transform([](unsigned seed) { return std::to_string(seed); })}}) {
    if (value) words.push_back(std::format("--{}={}", name, *value));
  }
  for (const auto& [flag, is_set] :
       {std::pair("--clear-data", given.clear_data), {"--pixels", given.pixels}, {"--no-model", given.no_model}}) {
    if (is_set) words.emplace_back(flag);
  }
  return words;
}

std::string Project::name_of(const Path& path) const {
  std::error_code failure;
  const Path within = fs::weakly_canonical(root_ / path, failure).lexically_relative(root_);
  return failure || within.empty() || *within.begin() == ".." ? "" : within.generic_string();
}

Result<Path> Project::resolve(const std::string& name) const {
  const std::string within = name.contains('\0') ? "" : name_of(name);
  if (within.empty()) return error(ErrorKind::input, "{} lies outside the project's folder", in_quotes(name));
  if (within == ".") return root_;
  if (within.starts_with('.') || within.contains("/."))
    return error(ErrorKind::input, "{} is hidden, and is left alone", in_quotes(name));
  return root_ / within;
}

Status Project::admit(const std::string& address) const {
  const std::size_t colon = address.find(':');
  const std::string scheme = fold(address.substr(0, colon));
  if (colon == std::string::npos || (scheme != "file" && scheme != "folder")) return {};
  // A browser would decode these into another path than the one that is checked.
  if (scheme == "file" && address.find_first_of("%\\?#\t\n\r") != std::string::npos)
    return error(ErrorKind::input, "give {} as a plain path", in_quotes(address));
  const std::string path = address.substr(colon + 1);
  return status_of(resolve(scheme == "file" && !path.starts_with('/') ? "/" + path : path));
}

bool contend(const NamedDevice& a, const NamedDevice& b) {
  const DeviceAddress first = split_address(a.options.address);
  const DeviceAddress second = split_address(b.options.address);
  return !takes_sessions(a) && first.kind == second.kind && first.kind != "folder" &&
         (first.rest == second.rest || first.rest.empty() || second.rest.empty());
}

}  // namespace tapwright
