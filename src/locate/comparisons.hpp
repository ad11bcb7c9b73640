#pragma once

#include "locate/observation.hpp"

namespace tapwright {

/// What a target reads, as the observation's reason; for rows, how many there are. It holds if that is known.
Observation read_value(const Target& target, const Scene& scene);

Observation judge_change(const Target& target, const predicate::Changes& changes, const Scene& scene);
Observation judge_order(const Target& first, const Target& second, const Scene& scene);
/// The target is a column, or a sort of text such as "the prices".
Observation judge_sorting(const Target& target, bool descending, const Scene& scene);

}  // namespace tapwright
