#pragma once

#include "base/error.hpp"

namespace tapwright {

/// Turns Ctrl-C, SIGTERM and SIGHUP into a flag, so that the program unwinds and its destructors clean up.
/// A write to a closed pipe becomes an ordinary error too.
void catch_interrupts();

/// An error once the user has asked to stop. Every loop that waits calls this.
Status check_interrupt();

/// While one lives, its thread does not notice interrupts. For putting a device back as it was found.
class Uninterrupted {
 public:
  Uninterrupted();
  Uninterrupted(const Uninterrupted&) = delete;
  Uninterrupted& operator=(const Uninterrupted&) = delete;
  ~Uninterrupted();
};

}  // namespace tapwright
