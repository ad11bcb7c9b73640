#pragma once

#include <vector>

#include "locate/candidate.hpp"

namespace tapwright {

/// What is left of a target whose words are not on the page, if they may only describe it: "the product list" is
/// the list, and "the circled X" an X. The likeliest come first.
std::vector<Target> plainer_forms(const Target& target, const Scene& scene);

/// Whether what a plainer form found can be what was described.
bool fits_description(const Target& target, const Target& plainer, const Candidates& found, Purpose purpose,
                      const Scene& scene);

}  // namespace tapwright
