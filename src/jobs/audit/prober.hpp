#pragma once

#include "engine/watcher.hpp"
#include "jobs/audit/oracle.hpp"

namespace tapwright::audit {

/// How long a control that seems to do nothing is given.
enum class Patience { usual, long_suffering };

/// Taps once and watches, for as long as the app is at work and no longer.
class Prober {
 public:
  /// All must outlive it.
  Prober(Watcher& watcher, const Knowledge& knowledge, Duration timeout)
      : watcher_(watcher), knowledge_(knowledge), timeout_(timeout) {}

  /// Until the screen is at rest, and has been read. A page that is known whole may end that sooner by `is_there`.
  Status settle(const std::function<bool()>& is_there = {});
  /// Any input, and then the same.
  Status perform(const Input& input, const std::function<bool()>& is_there = {});
  /// The control is one of the current screen's, and in view.
  Result<Response> tap(const Control& control, const Prediction& prediction, const Restless& restless,
                       Patience patience = Patience::usual);
  /// For an action that has been done already.
  Result<Response> await(const Control& control, const Prediction& prediction, const Restless& restless,
                         Patience patience);
  /// Leaves the screen alone for a while.
  Status learn(Restless& restless, Duration time);

 private:
  Watcher& watcher_;
  const Knowledge& knowledge_;
  Duration timeout_;
  Box last_tapped_;
};

/// How long a page is watched for clocks and spinners, and for carousels.
inline constexpr Duration short_watch{1100};
inline constexpr Duration long_watch{5500};

}  // namespace tapwright::audit
