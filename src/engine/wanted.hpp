#pragma once

#include <vector>

#include "engine/finder.hpp"

namespace tapwright {

/// What must be found before an action can start: any one of these, the likeliest first. Empty if it needs nothing.
std::vector<Wanted> wanted_by(const Intent& intent, const Phrasebook& book);

}  // namespace tapwright
