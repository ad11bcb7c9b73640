#pragma once

#include "language/features.hpp"

namespace tapwright {

/// The claims that a clause makes. Rejects the features if they make none.
intent::Expect expectation_from(Features& features);

}  // namespace tapwright
