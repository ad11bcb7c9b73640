#pragma once

#include <deque>
#include <mutex>
#include <thread>

#include "base/process.hpp"
#include "base/verdict.hpp"

namespace tapwright {

/// One of this program's own commands, as a process that can be followed and cancelled, and that does not outlive
/// its parent. Thread-safe.
class ChildRun {
 public:
  struct State {
    /// The last lines of its progress.
    std::deque<std::string> log;
    /// Nothing while it runs.
    std::optional<int> status;
    bool is_cancelled = false;
    /// Why it gave up, if it did.
    std::string problem;

    /// Nothing while it runs, or if its status is that of no verdict.
    std::optional<Verdict> verdict() const;
  };

  /// It is given `--json`. The options must each be one word, as `--name=value` is. The secrets are values for
  /// `${NAME}`.
  static Result<std::unique_ptr<ChildRun>> start(const std::string& command, const std::vector<std::string>& options,
                                                 const std::vector<std::string>& paths,
                                                 const std::map<std::string, std::string>& secrets);

  ChildRun(Process process, Descriptor lifeline, Descriptor results, Descriptor progress);
  ChildRun(const ChildRun&) = delete;
  ChildRun& operator=(const ChildRun&) = delete;
  ~ChildRun() { cancel(); }

  /// As Ctrl-C does, so that it writes its report. One that will not end is killed.
  void cancel();
  State state() const;
  /// The lines of JSON since the last call. All are in once it has a status.
  std::vector<std::string> take_results();

 private:
  void follow(Process process, const Descriptor& results, const Descriptor& progress);

  mutable std::mutex mutex_;
  Descriptor lifeline_;
  State state_;
  std::vector<std::string> results_;
  std::jthread thread_;
};

}  // namespace tapwright
