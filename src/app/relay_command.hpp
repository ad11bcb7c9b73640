#pragma once

#include "app/commands.hpp"

namespace tapwright {

struct RelayArguments {
  std::string watch;
  std::string rules;
  std::string roi;
  std::vector<std::string> regions;
  int count = 0;
  bool dry_run = false;
  bool again = false;
  std::string on_failure;
  /// For a dry run with nothing to watch: prompts' words, or screenshots.
  std::vector<std::string> samples;
  /// For a region that is given rather than dragged.
  std::vector<int> box;
};

Result<ExitStatus> relay_command(const RelayArguments& arguments, const Settings& settings);

/// Saves the region that is given, or else serves the picker until it is interrupted.
Result<ExitStatus> region_command(const RelayArguments& arguments, int port, const Settings& settings);

}  // namespace tapwright
