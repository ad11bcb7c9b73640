#pragma once

#include <optional>
#include <string>

#include "locate/candidate.hpp"

namespace tapwright {

/// Whether something is so, before any "not" is applied.
struct Observation {
  /// Nothing if it cannot be told.
  std::optional<bool> holds;
  std::string reason;
  Candidate by;
  /// As `Search::grounding`.
  int grounding = 0;
};

}  // namespace tapwright
