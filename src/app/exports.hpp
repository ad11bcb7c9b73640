#pragma once

#include "app/settings.hpp"
#include "report/export/export.hpp"

namespace tapwright {

/// A script that is to be exported.
struct Recording {
  std::string name;
  Script script;
  /// Where it ran, if that is known.
  std::string address;

  /// The tool is `playwright`, `minium` or `maestro`.
  Result<Exported> exported_to(const std::string& tool, DeviceOptions where, const Phrasebook& book) const;
};

/// Of a case that has a script, a script, a folder of cases or a run's folder.
Result<std::vector<Recording>> recordings_at(const Path& path, const Phrasebook& book);

}  // namespace tapwright
