#include "record/history.hpp"

#include <algorithm>
#include <map>

namespace tapwright {

std::vector<RunSummary> runs_among(std::span<const StoredResult> results) {
  std::vector<RunSummary> runs;
  std::map<std::string, std::size_t> places;
  for (const StoredResult& result : results) {
    const auto [place, is_new] = places.try_emplace(result.run_folder, runs.size());
    if (is_new) runs.push_back({result.run, result.run_folder, result.started_at});
    RunSummary& run = runs[place->second];
    ++(result.verdict == Verdict::pass ? run.passed : result.verdict == Verdict::fail ? run.failed : run.undecided);
    run.flaky += result.is_flaky ? 1 : 0;
    run.time += result.time;
  }
  return runs;
}

int CaseHistory::retried() const { return static_cast<int>(std::ranges::count_if(latest, &StoredResult::is_flaky)); }

int CaseHistory::changes() const {
  std::map<std::string, Verdict> last;
  int count = 0;
  for (const StoredResult& result : latest) {
    if (result.verdict == Verdict::undecided) continue;
    Verdict& earlier = last.try_emplace(result.device, result.verdict).first->second;
    if (std::exchange(earlier, result.verdict) != result.verdict) ++count;
  }
  return count;
}

std::vector<CaseHistory> cases_among(std::span<const StoredResult> results) {
  std::vector<CaseHistory> cases;
  std::map<std::pair<Path, std::string>, std::size_t> places;
  for (const StoredResult& result : results) {
    // One that a cancelled plan never got to says nothing of the case.
    if (result.folder.empty()) continue;
    const auto [place, is_new] = places.try_emplace({Path(result.path).lexically_normal(), result.title}, cases.size());
    if (is_new) cases.emplace_back();
    std::vector<StoredResult>& latest = cases[place->second].latest;
    if (latest.size() < CaseHistory::length) latest.push_back(result);
  }
  return cases;
}

}  // namespace tapwright
