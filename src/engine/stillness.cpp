#include "engine/stillness.hpp"

#include <algorithm>

namespace tapwright {
namespace {

using namespace std::chrono_literals;

struct Patience {
  /// How long the screen must have been still, on a device that reports its activity and on one that does not.
  Duration still;
  Duration still_when_blind;
  /// Timers and animations that end within this are waited for.
  Duration horizon;
  /// Clocks, carousels and spinners never stop, so movement counts for this long only.
  Duration restless;
};

constexpr Patience brief{40ms, 300ms, 1500ms, 1200ms};
/// While a toast is up, the timer that is running is most likely its own.
constexpr Patience brief_under_toast{40ms, 300ms, 400ms, 1200ms};
constexpr Patience complete{250ms, 1500ms, 6s, 3s};

}  // namespace

bool Stillness::is_settled(Calm calm, const Activity& activity, bool under_toast) const {
  if (activity.loading) return false;
  const Patience& patience = calm == Calm::complete ? complete : under_toast ? brief_under_toast : brief;
  const Duration since_work = looked_at - std::max(acted_at, loading_at);
  if (activity.next_change && *activity.next_change <= patience.horizon &&
      since_work < patience.horizon + patience.restless / 4) {
    return false;
  }
  const Duration still =
      calm == Calm::brief ? looked_at - changed_at : captured_at - std::max(changed_at, repainted_at);
  if (activity.known) return still >= patience.still || since_work > patience.restless;
  // A list that was just scrolled may be gliding on, but that is no work of the app's to wait long for.
  if (looked_at - input_at < brief.restless && looked_at - changed_at < brief.still_when_blind) return false;
  return still >= patience.still_when_blind || since_work > patience.restless;
}

bool is_caret(Box changed, Size frame) {
  return changed.empty() || (changed.width() <= std::max(4, frame.width / 150) &&
                             changed.height() >= 4 * changed.width() && changed.height() < frame.height / 10);
}

}  // namespace tapwright
