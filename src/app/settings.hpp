#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/clock.hpp"
#include "base/files.hpp"
#include "base/yaml.hpp"
#include "device/open.hpp"
#include "engine/worker.hpp"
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
  DeviceOptions device;
  Path out;
  /// The project's own icons.
  Path icons;
  Duration timeout{10'000};
  bool json = false;
  bool pixels = false;
  bool continue_on_error = false;
  std::map<std::string, std::string> params;
  /// The names of parameters and environment variables whose values are secrets.
  std::vector<std::string> secrets;
  std::vector<Path> phrasebooks;
  ModelSettings model;
  WorkerOptions functions;

  Path out_folder() const { return out.empty() ? "tapwright-out" : out; }
  /// Adds to what is done before the app starts: installing, then clearing, then granting, which clearing would undo.
  void prepare(input::App step);
  /// A parameter, or else an environment variable.
  std::optional<std::string> variable(const std::string& name) const;
};

/// From the tapwright.yaml in `folder` or the nearest above it; the defaults if there is none.
Result<Settings> load_settings(const Path& folder);

/// "10", "10s", "500ms" or "2m".
Result<Duration> parse_duration(std::string_view text);
Status read_duration(const YamlNode& entry, Duration& into);

}  // namespace tapwright
