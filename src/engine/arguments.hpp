#pragma once

#include "base/json_fwd.hpp"
#include "language/intent.hpp"

namespace tapwright {

/// What a user's function is given: text, but for numbers and constants that are not quoted.
Json arguments_of(const intent::Call& call);

}  // namespace tapwright
