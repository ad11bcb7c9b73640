#pragma once

#include "locate/candidate.hpp"

namespace tapwright {

/// The dialogs, or else the box around what an action has laid over the page or folded out of it.
Candidates popups(const Scene& scene);

/// The widest strip of the screen that is clear of the popup; nothing without one.
Candidates backdrop(const Scene& scene);

}  // namespace tapwright
