#pragma once

#include <string>
#include <vector>

#include "app/settings.hpp"
#include "jobs/run/prepare.hpp"

namespace tapwright {

/// Reads every case before any is run, so that a bad one is found at once. A folder gives its `.txt` files, those of
/// its subfolders too, in order of name.
Result<std::vector<PreparedCase>> load_cases(const std::vector<std::string>& paths, const Phrasebook& book,
                                             const Settings& settings, const Variables& variables);

}  // namespace tapwright
