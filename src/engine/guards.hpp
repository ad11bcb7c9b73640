#pragma once

#include <vector>

#include "language/sentence.hpp"
#include "locate/scene.hpp"

namespace tapwright {

/// Standing conditions: "if a notice pops up on the way, close it". One that names what it watches for holds for the
/// rest of the case; one for just any dialog holds for its own step, since a later step may want a dialog.
class Guards {
 public:
  struct Guard {
    std::vector<intent::Expect> conditions;
    /// The readings of each action in turn.
    std::vector<std::vector<Intent>> actions;
  };

  /// Takes those of a step before it starts, wherever in it they are written.
  void begin_step(const Sentence& sentence);
  bool empty() const { return guards_.empty(); }
  /// The first whose condition holds; null if there is none.
  const Guard* triggered(Scene scene) const;

 private:
  std::vector<Guard> guards_;
};

}  // namespace tapwright
