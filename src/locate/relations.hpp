#pragma once

#include "locate/candidate.hpp"

namespace tapwright {

/// The candidates that are so placed towards an anchor that was called a `anchor_kind`. With `nearest_only`, of those
/// in a direction only the nearest remain; without it, those with something else in between become doubtful.
Candidates placed(const Candidates& candidates, Placement placement, const Candidate& anchor, Kind anchor_kind,
                  bool nearest_only, const Screen& screen);

/// The candidates in that part of `area`. With `nearest_only`, only the one furthest that way.
Candidates in_region(const Candidates& candidates, Region region, Box area, bool nearest_only);

}  // namespace tapwright
