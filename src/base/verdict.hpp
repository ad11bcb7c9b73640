#pragma once

#include <array>
#include <string>
#include <vector>

#include "base/names.hpp"

namespace tapwright {

enum class Verdict {
  pass,
  fail,       // the step was understood, and the app did not do it or does not show it
  undecided,  // Tapwright could not tell, which is never the app's fault
};
template <>
inline constexpr auto enum_names<Verdict> = std::array{"pass", "fail", "undecided"};

/// A verdict with its story.
struct Outcome {
  Verdict verdict = Verdict::undecided;
  /// The evidence for a pass; otherwise what was sought and what went wrong.
  std::string reason;
  /// What came closest, each with why it was rejected.
  std::vector<std::string> nearest;
  /// What to try.
  std::string advice;
  /// The words of the step that were not understood.
  std::string unread;

  bool passed() const { return verdict == Verdict::pass; }
};

}  // namespace tapwright
