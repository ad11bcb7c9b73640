#pragma once

#include <span>
#include <string>
#include <vector>

namespace tapwright {

/// A command, as far as completing its words goes.
struct CommandOutline {
  struct Option {
    /// Empty for a positional one.
    std::string name;
    bool takes_value = false;
    /// Empty if any value will do.
    std::vector<std::string> choices;
  };

  std::string name;
  std::vector<Option> options;
  std::vector<CommandOutline> commands;
};

/// What the last of the words, which follow the program's name, could become. None where the shell should offer files.
std::vector<std::string> completions(const CommandOutline& program, std::span<const std::string> words);

/// For bash, zsh or fish. It asks `tapwright complete WORD…`, so it never goes out of date.
std::string completion_script(const std::string& shell);

}  // namespace tapwright
