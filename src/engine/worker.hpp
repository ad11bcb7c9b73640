#pragma once

#include <functional>
#include <optional>

#include "base/json_fwd.hpp"
#include "base/process.hpp"
#include "engine/attempt.hpp"

namespace tapwright {

struct WorkerOptions {
  /// Where functions are looked for: beside the case, and then in the project.
  std::vector<Path> folders;
  std::string python = "python3";
  /// A program that serves the protocol, instead of Python.
  std::vector<std::string> command;
  /// The modules that hold skills.
  std::vector<std::string> skills;
  /// For one call, without the steps that it runs.
  Duration timeout{60'000};
};

/// A process that runs a user's functions, as docs/functions.md describes. It starts at the first call.
class Worker {
 public:
  /// Answers what a function asks of Tapwright while it runs.
  using Host = std::function<Json(const Json&)>;

  /// The clock must outlive it.
  Worker(WorkerOptions options, Clock& clock) : options_(std::move(options)), clock_(clock) {}

  const WorkerOptions& options() const { return options_; }
  bool is_busy() const { return is_busy_; }
  /// Gives the `result`. `name` is what a failure calls the function.
  Attempt<Json> request(const Json& message, const std::string& name, const Host& host);
  /// What functions have logged or printed since the last time.
  std::vector<std::string> take_log() { return std::exchange(log_, {}); }
  /// A private folder for what is handed to a function. There is one during a request.
  const Path& folder() const { return running_->folder.path(); }

 private:
  struct Running {
    TemporaryFolder folder;
    Process process;
    Descriptor input;
    Descriptor output;
    Descriptor errors;
    std::string unread;
  };

  Status start();
  Attempt<Json> await_result(const std::string& name, const Host& host);
  /// Nothing if no whole message has come yet. What is no message goes to the log.
  std::optional<Json> next_message();
  void collect_prints();
  void log(std::string line);
  std::unexpected<Stop> give_up(std::string reason, std::string advice = {});

  WorkerOptions options_;
  Clock& clock_;
  std::optional<Running> running_;
  std::vector<std::string> log_;
  bool is_busy_ = false;
};

}  // namespace tapwright
