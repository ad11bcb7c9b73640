#pragma once

#include "locate/observation.hpp"

namespace tapwright {

/// "Bob's status is Active", where nothing is labelled "status". The value must be there in so many words, in the
/// place that the step names, and must not be labelled as something else.
Observation judge_attribute(const Target& target, const predicate::Reads& reads, const Scene& scene);

}  // namespace tapwright
