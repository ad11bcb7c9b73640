#pragma once

#include "record/secrets.hpp"
#include "screen/screen.hpp"

namespace tapwright {

/// The screen's frame as it may be stored or sent: painted over wherever it shows a secret. A frame that no tree
/// explains is read for that, and there is no picture if it cannot be.
Image concealed_frame(const Screen& screen, const Secrets& secrets, TextReader& reader);

}  // namespace tapwright
