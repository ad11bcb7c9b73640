#include "engine/flow.hpp"

namespace tapwright {

bool Flow::skips(const Reading& reading) {
  const bool expects = std::holds_alternative<intent::Expect>(reading.intent);
  // An expectation after a branch's actions is never switched off with them.
  const bool ends_branch = reading.joint >= Joint::then || is_brief_ || (expects && has_action_) ||
                           std::holds_alternative<intent::Branch>(reading.intent);
  if (reading.joint != Joint::same_clause && ends_branch) is_open_ = false;
  has_action_ = has_action_ || !expects;
  const bool is_skipped = is_open_ && held_ == false;
  if (const auto* conclude = std::get_if<intent::Conclude>(&reading.intent); conclude != nullptr && conclude->success)
    lacks_success_ = is_skipped;
  return is_skipped;
}

void Flow::branch(const intent::Branch& branch, bool holds) {
  held_ = holds;
  is_open_ = true;
  is_brief_ = branch.brief || branch.standing;
  has_action_ = false;
}

}  // namespace tapwright
