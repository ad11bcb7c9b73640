#pragma once

#include "jobs/audit/baseline.hpp"
#include "jobs/explore/walker.hpp"
#include "record/explore_record.hpp"

namespace tapwright::explore {

enum class Strategy { local, hybrid, llm, random };

inline constexpr std::string_view graph_file_name = "graph.json";

struct ExploreOptions {
  Strategy strategy = Strategy::local;
  Duration time{600'000};
  /// For shrinking, and for the oracle's doubts. Each crash is replayed even when that is spent.
  Duration confirm_time{300'000};
  unsigned seed = 0;
  bool fills = true;
  bool remembers = true;
  bool asks_oracle = true;
  /// Without it, what was seen stays unconfirmed until the exploration is resumed.
  bool confirms = true;
  /// An earlier exploration's graph file; empty for none. If it is the journal's own, that exploration goes on.
  Path graph;
  /// Where a regression case for each function goes; empty for nowhere.
  Path cases;
  /// For the strategies that ask one. It must outlive the exploration.
  ModelTier* model = nullptr;
  /// Whenever the journal has grown.
  std::function<Status()> on_progress = [] { return Status(); };
};

/// Walks the app, confirms what it found, and writes the journal as it goes. Returns whether nothing was left to try.
/// An error says why it could not go on.
Result<bool> explore_app(const Ground& ground, const audit::Baseline& baseline, ExploreJournal& journal,
                         const ExploreOptions& options);

}  // namespace tapwright::explore

namespace tapwright {
template <>
inline constexpr auto enum_names<explore::Strategy> = std::array{"local", "hybrid", "llm", "random"};
}  // namespace tapwright
