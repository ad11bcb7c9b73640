#pragma once

#include <optional>

#include "language/sentence.hpp"

namespace tapwright {

/// Which clauses of one step an "if" has switched off.
class Flow {
 public:
  /// Call once for each reading, in order.
  bool skips(const Reading& reading);
  void branch(const intent::Branch& branch, bool holds);

  /// Whether the latest condition held; nothing if there has been none.
  std::optional<bool> held() const { return held_; }
  /// "If X, the task has succeeded" was passed over, and nothing else has said so.
  bool lacks_success() const { return lacks_success_; }

 private:
  std::optional<bool> held_;
  bool is_open_ = false;
  bool is_brief_ = false;
  bool has_action_ = false;
  bool lacks_success_ = false;
};

}  // namespace tapwright
