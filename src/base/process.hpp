#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/clock.hpp"
#include "base/descriptor.hpp"
#include "base/files.hpp"

namespace tapwright {

struct ProcessOptions {
  Path program;
  std::vector<std::string> arguments;
  /// Set on top of this process's environment.
  std::map<std::string, std::string> environment;
  /// The child's descriptor numbers, each with the one of ours that it gets. Standard streams default to /dev/null.
  std::map<int, const Descriptor*> descriptors;
};

/// A child in a process group of its own. The whole group is killed with its owner.
class Process {
 public:
  static Result<Process> start(const ProcessOptions& options);

  Process(Process&& other) noexcept : id_(std::exchange(other.id_, 0)) {}
  Process& operator=(Process&&) = delete;
  ~Process() { kill(); }

  int id() const { return id_; }
  /// Ends the whole group and waits for it.
  void kill();
  /// The exit status, or 128 plus the signal's number; nothing if it still runs after `patience`.
  std::optional<int> wait(Duration patience) const;

 private:
  explicit Process(int id) : id_(id) {}

  int id_;
};

struct ProgramOutput {
  int status = 0;
  /// Standard output and standard error together.
  std::string text;
};

/// Runs a program to its end. One that takes longer than `patience` is killed, which is an `uncertain` error.
Result<ProgramOutput> run_program(ProcessOptions options, Duration patience);

/// Collects descendants that left their group and have since ended, so that they do not linger as zombies.
void reap_strays();

/// A name is looked up on PATH; anything with a slash is taken as a path.
std::optional<Path> find_program(const std::string& name);

/// Nothing if the variable is not set.
std::optional<std::string> environment_variable(const std::string& name);

}  // namespace tapwright
