#pragma once

#include "app/findings.hpp"

namespace tapwright {

struct ExploreArguments {
  std::string time = "10m";
  std::string confirm_time;
  std::string strategy;
  std::vector<std::string> without;
  std::string resume;
  std::string graph;
  std::string cases;
  bool coverage = false;
  FindingArguments findings;
};

Result<ExitStatus> explore_command(const ExploreArguments& arguments, Settings settings);

}  // namespace tapwright
