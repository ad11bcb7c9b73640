#pragma once

#include "base/verdict.hpp"
#include "language/intent.hpp"
#include "locate/scene.hpp"

namespace tapwright {

struct Judgement {
  Outcome outcome;
  /// As `Search::grounding`.
  int grounding = 0;
  /// The element that decided it. Without one, the verdict rests on not finding something, which more reading or
  /// scrolling could change.
  int evidence = no_node;
  Box box;
  /// As `Search::loose`.
  bool loose = false;
};

/// Whether the claim holds on this one screen. Waiting and scrolling are the engine's work.
Judgement judge(const Claim& claim, const Scene& scene);

}  // namespace tapwright
