#pragma once

#include "locate/candidate.hpp"

namespace tapwright {

/// What the target's words mean, where nothing has those very words. Only a clear winner is given, and never a near
/// miss: words that share some of their gist and differ in the rest.
Candidates paraphrase_candidates(const Target& target, const Scene& scene);

}  // namespace tapwright
