#pragma once

#include <string>

#include "base/clock.hpp"

namespace tapwright {

/// In ISO 8601, which sorts as text.
std::string utc_now(Duration ago = {});

}  // namespace tapwright
