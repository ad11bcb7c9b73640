#pragma once

#include "jobs/explore/memory.hpp"
#include "jobs/explore/suspects.hpp"

namespace tapwright::explore {

/// All that an exploration needs in order to go on, beside its journal.
struct Progress {
  Atlas atlas;
  Memory memory;
  /// Those that are still open.
  std::vector<Suspect> suspects;
  int round = 1;

  /// For another record than its own, it has only the ways through the app, and everything is untried.
  static Result<Progress> load(const Path& file, const ExploreRecord& record);
  Status save(const Path& file, const Secrets& secrets) const;
};

}  // namespace tapwright::explore
