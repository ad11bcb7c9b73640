#pragma once

#include <nlohmann/json_fwd.hpp>

namespace tapwright {

/// Keeps members in the order written, so that output reads well.
using Json = nlohmann::ordered_json;

}  // namespace tapwright
