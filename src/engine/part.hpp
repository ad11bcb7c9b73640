#pragma once

#include <string>
#include <vector>

#include "base/image.hpp"
#include "record/case_record.hpp"

namespace tapwright {

/// What happened in one clause of a step. It is filled in as the clause goes, so a failed one has it too.
struct Part {
  /// Which of the clause's readings was taken.
  std::size_t reading = 0;
  std::string understood;
  std::string evidence;
  Image before;
  Image after;
  Mark mark;
  /// Those on a screen where the clause was undecided, for a tester to label.
  std::vector<Image> unknown_icons;
};

}  // namespace tapwright
