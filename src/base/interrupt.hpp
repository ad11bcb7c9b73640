#pragma once

#include <stop_token>

#include "base/clock.hpp"
#include "base/error.hpp"

namespace tapwright {

/// Turns Ctrl-C, SIGTERM and SIGHUP into a flag, so that the program unwinds and its destructors clean up.
/// A write to a closed pipe becomes an ordinary error too.
void catch_interrupts();

/// An error once the user has asked to stop, or a time limit has passed. Every loop that waits calls this.
Status check_interrupt();

/// While one lives, its thread does not notice interrupts. For putting a device back as it was found.
class Uninterrupted {
 public:
  Uninterrupted();
  Uninterrupted(const Uninterrupted&) = delete;
  Uninterrupted& operator=(const Uninterrupted&) = delete;
  ~Uninterrupted();
};

/// While one lives, its thread is interrupted at the deadline. They nest.
class TimeLimit {
 public:
  /// Such as "the case's time limit of 60 s".
  TimeLimit(Deadline end, std::string name);
  TimeLimit(const TimeLimit&) = delete;
  TimeLimit& operator=(const TimeLimit&) = delete;
  ~TimeLimit();
};

/// While one lives, its thread is interrupted once another has asked for a stop.
class Cancellable {
 public:
  explicit Cancellable(std::stop_token token);
  Cancellable(const Cancellable&) = delete;
  Cancellable& operator=(const Cancellable&) = delete;
  ~Cancellable();

 private:
  std::stop_token outer_;
};

/// From now on, the end of standard input counts as Ctrl-C. A parent that holds the pipe so takes its child with it.
void interrupt_at_end_of_input();

}  // namespace tapwright
