#pragma once

#include <functional>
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

  void begin_step();
  /// Takes those of a sentence before it starts, wherever in it they are written. `fill` gives words their values.
  void add(const Sentence& sentence, const std::function<std::string(const std::string&)>& fill);
  bool empty() const { return guards_.empty(); }
  /// The first whose condition holds; null if there is none.
  const Guard* triggered(Scene scene) const;

 private:
  std::vector<Guard> guards_;
};

}  // namespace tapwright
