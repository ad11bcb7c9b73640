#pragma once

#include <string>
#include <vector>

#include "base/files.hpp"

namespace tapwright {

/// TAPWRIGHT_WEIGHTS if that is set; otherwise share/tapwright/weights beside the program's folder.
Path default_weights_folder();

struct Weights {
  /// Such as "detector".
  std::string entry;
  std::string file;
  std::string sha256;
  std::string url;
};

/// Those of the folder's own weights.json if it has one, and otherwise of data/weights.json.
Result<std::vector<Weights>> listed_weights(const Path& folder);

/// The bytes of a listed entry, such as "detector", checked by SHA-256.
Result<std::string> load_weights(const Path& folder, std::string_view entry);

/// share/tapwright/models beside the program's folder, which holds Tapwright's own models.
Path default_models_folder();

Result<std::string> load_model(const Path& folder, std::string_view name);

}  // namespace tapwright
