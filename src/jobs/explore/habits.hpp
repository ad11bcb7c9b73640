#pragma once

#include <map>
#include <set>
#include <vector>

#include "base/regex.hpp"

namespace tapwright::explore {

/// data/explore.yaml, which says what each is for.
struct Habits {
  static const Habits& built_in();

  std::map<std::string, int> worth;
  std::map<std::string, int> repeats;
  std::set<std::string> senders;
  std::set<std::string> answers;
  std::set<std::string> returns;
  std::map<std::string, std::vector<std::string>> texts;
  Regex states;
};

}  // namespace tapwright::explore
