#pragma once

#include "engine/watcher.hpp"
#include "language/intent.hpp"

namespace tapwright {

/// Counts a target on a page whose tree lists only what is in view, by scrolling from its top to its end and back.
/// Nothing if the page has no end, or if one screen could not be lined up with the next.
Result<std::optional<int>> count_by_scrolling(const Target& target, Watcher& watcher, Deadline& deadline);

}  // namespace tapwright
