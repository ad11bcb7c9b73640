#pragma once

#include "locate/candidate.hpp"

namespace tapwright {

/// The candidates that are so placed towards an anchor that was called a `anchor_kind`. With `nearest_only`, of those
/// in a direction only the nearest remain; without it, those with something else in between become doubtful.
Candidates placed(const Candidates& candidates, Placement placement, const Candidate& anchor, Kind anchor_kind,
                  bool nearest_only, const Screen& screen);

/// The candidates in that part of `area`. With `nearest_only`, only the one furthest that way.
Candidates in_region(const Candidates& candidates, Region region, Box area, bool nearest_only);

Candidates lying_between(const Candidates& candidates, Box one_end, Box other_end);

/// Where on the screen a header, footer or navigation bar could be, likeliest first.
std::vector<Box> strips_for(const Target& bar, const Screen& screen);

/// "The price of Tea": the nearest to some words, of those in their row if there are any, and else beside or just
/// below.
Candidates belonging_to(const Candidates& candidates, Candidates in_its_row, const Candidate& words,
                        const Screen& screen);

}  // namespace tapwright
