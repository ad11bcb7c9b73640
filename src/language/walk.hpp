#pragma once

#include <string>
#include <vector>

#include "language/intent.hpp"

namespace tapwright {

/// Pointers into an intent.
struct Pieces {
  /// Without their anchors.
  std::vector<Target*> targets;
  /// Those of the anchors too.
  std::vector<Words*> words;
  std::vector<std::string*> addresses;

  std::vector<std::string*> texts() const;
};

Pieces pieces_of(Intent& intent);

}  // namespace tapwright
