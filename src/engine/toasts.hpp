#pragma once

#include "screen/screen.hpp"

namespace tapwright {

struct Moments {
  /// Before the last action; null if there has been none.
  const Screen* before;
  const Screen& then;
  const Screen& now;
};

/// Whether text that showed `then` was a toast: a notice that came up where there was none, or something laid over the
/// page that has gone again. Anything else that showed only for a while, such as a count that was rolled back, was not
/// the outcome.
bool was_toast(const Element& text, bool called_a_message, const Moments& moments);

/// It is in no tree, and stands where toasts and snackbars do.
bool could_be_toast(const Element& text, const Screen& screen);

}  // namespace tapwright
