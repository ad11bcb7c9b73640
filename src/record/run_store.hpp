#pragma once

#include <memory>

#include "record/plan_record.hpp"

struct sqlite3;  // NOLINT(readability-identifier-naming): SQLite's

namespace tapwright {

inline constexpr int store_version = 1;
inline constexpr std::string_view picture_pool_name = ".images";

struct StoredResult {
  std::string started_at;
  /// Of the plan, or else of the case.
  std::string run;
  std::string path;
  std::string title;
  std::string device;
  Verdict verdict = Verdict::undecided;
  bool is_flaky = false;
  int healed_steps = 0;
  Duration time{0};
  /// Of its trace, relative to the output folder; empty if it has none.
  std::string folder;
  /// Of its plan, or else its own.
  std::string run_folder;
};

struct Retention {
  /// So many of the latest runs of each plan or case stay.
  int keep = 0;
  /// And so do those that started at this time or later; empty for none.
  std::string since;
};

/// An index of the runs in an output folder. Their own files are the truth, so it can always be made again.
class RunStore {
 public:
  static Result<RunStore> open(const Path& out);

  /// The run of a case or a plan, in a folder directly under the output folder.
  Status add(const Path& folder);
  /// Takes in runs that were killed or copied here, and forgets those that are gone.
  Status catch_up();
  /// The latest first, of those whose case or title has these words.
  Result<std::vector<StoredResult>> results(const std::string& words, int most);
  /// The folders that need not stay. One that may still be running is never among them.
  Result<std::vector<Path>> expired(const Retention& retention);
  /// With the pictures that no other run has.
  Status remove(std::span<const Path> folders);

 private:
  using Row = std::vector<std::string>;

  RunStore(Path out, sqlite3* database);
  Result<std::vector<Row>> query(const char* sql, const Row& values = {});
  Status migrate();
  Status insert(const std::string& name, const PlanRecord& plan, bool is_plan);

  Path out_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> database_;
};

}  // namespace tapwright
