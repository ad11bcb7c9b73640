#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/duration.hpp"
#include "base/files.hpp"
#include "jobs/run/run_plan.hpp"
#include "model/client.hpp"
#include "model/places.hpp"

namespace tapwright {

struct ModelSettings {
  ModelChoice choice;
  Budget budget;
  Duration goal_time{180'000};
  int failures = 3;
  std::vector<std::string> rules;
  std::vector<Zone> no_go;
  Path prompts;
  /// The model that reads text instead of PP-OCR, if any.
  std::string ocr;
};

/// What the commands share, from tapwright.yaml and then from the command line.
struct Settings {
  /// The folder of tapwright.yaml, or else the current one.
  Path project;
  /// The first of the devices, for the commands that take one.
  DeviceOptions device;
  std::vector<NamedDevice> devices;
  Path out;
  /// The project's own icons.
  Path icons;
  Duration timeout{10'000};
  bool json = false;
  bool pixels = false;
  /// Without one, each run makes up other values.
  std::optional<unsigned> seed;
  /// From the command line, which overrides a plan, and from tapwright.yaml, which a plan overrides.
  PlanRules rules;
  PlanRules project_rules;
  std::map<std::string, std::string> params;
  std::map<std::string, std::string> project_params;
  Filter filter;
  ScriptUse scripts = ScriptUse::replay;
  /// From 1; 0 for all.
  int shard = 0;
  int shards = 1;
  /// The names of parameters and environment variables whose values are secrets.
  std::vector<std::string> secrets;
  std::vector<Path> phrasebooks;
  ModelSettings model;
  WorkerOptions functions;

  Path out_folder() const { return out.empty() ? "tapwright-out" : out; }
  /// For the screen that a relay reads.
  DeviceOptions for_watching(const std::string& address) const {
    return {.address = address, .viewport = "desktop", .browser = device.browser};
  }
  /// Adds to what is done before the app starts: installing, then clearing, then granting, which clearing would undo.
  void prepare(input::App step);
  /// A parameter, or else an environment variable. A plan's own lie between the command line's and the project's.
  Variables variables(const std::map<std::string, std::string>& of_plan = {}) const;
  /// The model may be null.
  EngineOptions engine_options(ModelTier* tier = nullptr) const;
  /// The values of `secrets`, and the model's key.
  Result<Secrets> declared_secrets() const;
};

/// A map from labels, or kinds of value, to the user's own values for them. Each becomes the parameter `profile.NAME`.
Status read_profile(const YamlNode& profile, Settings& settings);

/// From the tapwright.yaml in `folder` or the nearest above it; the defaults if there is none.
Result<Settings> load_settings(const Path& folder);

}  // namespace tapwright
