#pragma once

#include "record/run_store.hpp"

namespace tapwright {

// Views of stored results, which are given and come back with the latest first.

struct RunSummary {
  std::string name;
  std::string folder;
  std::string started_at;
  int passed = 0;
  int failed = 0;
  int undecided = 0;
  /// Of those that passed.
  int flaky = 0;
  Duration time{0};
};

std::vector<RunSummary> runs_among(std::span<const StoredResult> results);

/// How one case has fared lately.
struct CaseHistory {
  static constexpr std::size_t length = 20;
  /// One change is a regression, and two are a regression that was mended.
  static constexpr int fewest_changes = 3;

  std::vector<StoredResult> latest;

  /// How often it passed only when tried again.
  int retried() const;
  /// How often it went from pass to fail, or back, on the same device.
  int changes() const;
  bool is_flaky() const { return retried() > 0 || changes() >= fewest_changes; }
};

std::vector<CaseHistory> cases_among(std::span<const StoredResult> results);

}  // namespace tapwright
