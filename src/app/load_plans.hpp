#pragma once

#include <string>
#include <vector>

#include "app/settings.hpp"

namespace tapwright {

/// Each plan that is named, and then one of all the other paths. `fallback` gives what no parameter or variable does.
Result<std::vector<PreparedPlan>> load_plans(const std::vector<std::string>& paths, const Phrasebook& book,
                                             const Settings& settings, const Variables& fallback = {});

}  // namespace tapwright
