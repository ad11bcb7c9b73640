#include "record/history.hpp"

#include <gtest/gtest.h>

namespace tapwright {
namespace {

/// A letter for each: Pass, Fail, Undecided or passed on a Retry. Small ones are of another device.
CaseHistory history_of(std::string_view letters) {
  std::vector<StoredResult> results;
  for (const char letter : letters) {
    const int kind = std::toupper(letter);
    results.push_back({.path = results.size() % 2 == 0 ? "a.txt" : "./a.txt",
                       .device = kind == letter ? "one" : "other",
                       .verdict = kind == 'F'   ? Verdict::fail
                                  : kind == 'U' ? Verdict::undecided
                                                : Verdict::pass,
                       .is_flaky = kind == 'R',
                       .folder = "a"});
  }
  const std::vector<CaseHistory> cases = cases_among(results);
  EXPECT_EQ(cases.size(), 1U);
  return cases.at(0);
}

TEST(History, ACaseIsFlakyIfItNeedsRetriesOrKeepsChangingItsVerdict) {
  for (const char* steady : {"PPPP", "FFPP", "PFFP", "PUPUPUP", "PfPfPf", "PPPPPPPPPPPPPPPPPPPPFPFR"})
    EXPECT_FALSE(history_of(steady).is_flaky()) << steady;
  for (const char* flaky : {"PPRP", "PFPF", "PUFUPUF"}) EXPECT_TRUE(history_of(flaky).is_flaky()) << flaky;
}

TEST(History, RunsThatBeganInOneSecondStayApart) {
  const std::vector<StoredResult> results{{.run = "Smoke", .verdict = Verdict::pass, .run_folder = "Smoke.plan-2"},
                                          {.run = "Smoke", .verdict = Verdict::fail, .run_folder = "Smoke.plan"},
                                          {.run = "Smoke", .run_folder = "Smoke.plan-2"}};
  const std::vector<RunSummary> runs = runs_among(results);
  ASSERT_EQ(runs.size(), 2U);
  EXPECT_EQ(std::tie(runs[0].passed, runs[0].failed, runs[0].undecided), std::tuple(1, 0, 1));
  EXPECT_EQ(runs[1].failed, 1);
}

}  // namespace
}  // namespace tapwright
