#pragma once

#include "locate/observation.hpp"

// What is claimed of the value of one thing that the target could mean.
namespace tapwright {

/// `reads` is the claim's predicate. The grounding is only that of the expected words, and adds to the search's.
Observation judge_value(const Candidate& candidate, const Claim& claim, const predicate::Reads& reads,
                        const Scene& scene);

/// Nothing if what it shows may be a hint, or is not known to be its value.
std::optional<bool> is_empty(const Candidate& candidate, const Target& target, const Scene& scene);

}  // namespace tapwright
