#pragma once

#include <list>

#include "app/child_run.hpp"
#include "app/studio/library.hpp"
#include "app/studio/live_screen.hpp"

namespace tapwright::studio {

/// The jobs that were started from this studio, each a command of its own. They end with it. Thread-safe.
class Tasks {
 public:
  /// All must outlive it.
  Tasks(const Project& project, Library& library, LiveScreen& screen, const live::Values& values)
      : project_(project), library_(library), screen_(screen), values_(values) {}
  Tasks(const Tasks&) = delete;
  Tasks& operator=(const Tasks&) = delete;
  ~Tasks();

  Result<Json> start(const Json& request);
  /// The latest first.
  Json list();
  /// With its log, and its results from the one numbered `from`.
  Result<Json> show(const Json& request);
  Result<Json> cancel(const Json& request);
  /// An error if a task that is running has one of them to itself.
  Status check_free(std::span<const NamedDevice> devices);

 private:
  struct Entry {
    int id = 0;
    std::string job;
    std::string title;
    std::string started_at;
    std::vector<NamedDevice> devices;
    Path out;
    /// How many results are to come; 0 if that is not known.
    std::size_t total = 0;
    std::unique_ptr<ChildRun> child;
    Json results = Json::array();
    std::string report;
    bool is_dry = false;
  };

  Result<std::vector<std::string>> options_in(const Json& request) const;
  Status count_cases(const std::vector<std::string>& paths, const Json& options, const Settings& settings,
                     Entry& entry);
  Result<Entry*> find(const Json& request);
  Json summary_of(Entry& entry) const;

  const Project& project_;
  Library& library_;
  LiveScreen& screen_;
  const live::Values& values_;
  std::recursive_mutex mutex_;
  std::list<Entry> entries_;
};

}  // namespace tapwright::studio
