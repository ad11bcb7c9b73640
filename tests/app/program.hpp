#pragma once

#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "base/process.hpp"

namespace tapwright {

struct Finished {
  int status = -1;
  std::string out;
  std::string err;
};

Path program_path();

/// Runs the built program as a user does, in an empty folder with a temporary folder of its own.
class ProgramTest : public testing::Test {
 protected:
  Path path(const std::string& name) const { return folder_.path() / name; }
  void write(const std::string& name, std::string_view content) const;

  Process start(const std::vector<std::string>& arguments, std::map<std::string, std::string> environment = {}) const {
    return start_after(":", arguments, std::move(environment));
  }
  /// After those shell commands, which may set limits. `shell` is the command that they are given to.
  Process start_after(const std::string& commands, const std::vector<std::string>& arguments,
                      std::map<std::string, std::string> environment = {},
                      const std::vector<std::string>& shell = {"/bin/sh"}) const;
  Finished finish(const Process& process) const;
  Finished run(const std::vector<std::string>& arguments, std::map<std::string, std::string> environment = {}) const {
    return finish(start(arguments, std::move(environment)));
  }

  /// Where the variable says that a tool is. Without it a test is skipped, unless all are asked for.
  static std::optional<Path> tool(const char* variable);
  /// One of web/tests, which is given the program and the folder before those arguments.
  ProgramOutput run_script(const std::string& name, const std::vector<std::string>& arguments) const;

  /// Blocks until the program has printed this.
  void await_output(std::string_view text, const std::string& stream = "stdout") const;
  /// The ids of the processes whose command line names the program's temporary folder, as a browser's does.
  std::vector<int> browser_processes() const;
  bool temporary_folder_is_empty() const { return std::filesystem::is_empty(path("t")); }

 private:
  TemporaryFolder folder_ = TemporaryFolder::make("t").value();
};

}  // namespace tapwright
