#pragma once

#include <string>

#include "base/files.hpp"

namespace tapwright {

/// TAPWRIGHT_WEIGHTS if that is set; otherwise share/tapwright/weights beside the program's folder.
Path default_weights_folder();

/// The bytes of an entry of data/weights.json, such as "detector", checked by SHA-256.
Result<std::string> load_weights(const Path& folder, std::string_view entry);

}  // namespace tapwright
