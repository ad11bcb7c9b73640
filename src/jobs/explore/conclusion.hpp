#pragma once

#include "jobs/explore/explorer.hpp"
#include "jobs/explore/progress.hpp"
#include "jobs/explore/reproducer.hpp"

// What follows the walk.
namespace tapwright::explore {

/// Makes a finding of each suspect that a case reproduces, the gravest first. Those that there was no time for stay.
Status confirm_suspects(std::vector<Suspect>& suspects, Reproducer& reproducer, const audit::Baseline& baseline,
                        ExploreJournal& journal, const ExploreOptions& options, const Clock& clock);

/// Writes a case for each finished function, if that case passes. No file is overwritten.
Status save_functions(const Memory& memory, Reproducer& reproducer, const Secrets& secrets, ExploreJournal& journal,
                      const ExploreOptions& options);

}  // namespace tapwright::explore
