#pragma once

#include "base/clock.hpp"
#include "device/device.hpp"

namespace tapwright {

/// How sure the engine must be that the app has finished.
enum class Calm {
  /// Nothing is loading or about to happen. Enough for something that the last action has just brought about.
  brief,
  /// No timer is pending either, and the pixels are at rest. Needed where waiting longer could change the answer.
  complete,
};

/// When each thing last happened, from which follows whether the screen has settled.
struct Stillness {
  Instant acted_at;
  Instant input_at;
  Instant looked_at;
  Instant captured_at;
  /// When the elements last changed, when any pixels did, and when the device was last loading.
  Instant changed_at;
  Instant repainted_at;
  Instant loading_at;

  bool is_settled(Calm calm, const Activity& activity, bool under_toast) const;
};

/// Whether a change is no more than a caret's blink, or nothing at all.
bool is_caret(Box changed, Size frame);

}  // namespace tapwright
