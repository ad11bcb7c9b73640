#pragma once

#include <mutex>

#include "app/project.hpp"
#include "base/json.hpp"
#include "jobs/live/values.hpp"
#include "language/case_draft.hpp"

namespace tapwright::studio {

/// The project's cases and plans, and how their words are read. Thread-safe.
class Library {
 public:
  /// Both must outlive it.
  Library(const Project& project, const live::Values& values) : project_(project), values_(values) {}

  /// The `cases` and `plans` that are in the folder now.
  Result<Json> list();
  /// Each step with its reading and its line in the body, from 0, the first `row` of its data, the `variables`
  /// that the user is to give, and those of them that are `missing`.
  Result<Json> read(const CaseDraft& draft, const Path& path);

  /// Calls it with the project's phrasebook, which serves one thread at a time.
  template <class Use>
  auto with_book(const Use& use) -> decltype(use(std::declval<const Phrasebook&>())) {
    const std::scoped_lock lock(mutex_);
    TW_TRY(refresh());
    return use(book_);
  }

 private:
  struct Entry {
    std::string stamp;
    Json cases = Json::array();
    Json plan;
  };

  Status refresh();
  const Entry& entry_for(const Path& file);
  std::map<std::string, std::string> first_row_of(const Case& source) const;
  Json reading_of(const std::string& words);

  const Project& project_;
  const live::Values& values_;
  std::mutex mutex_;
  Settings settings_;
  Phrasebook book_;
  std::optional<std::string> book_stamp_;
  std::map<Path, Entry> entries_;
  std::map<std::string, Json> readings_;
};

}  // namespace tapwright::studio
