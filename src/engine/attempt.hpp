#pragma once

#include <expected>
#include <string>

#include "base/error.hpp"
#include "base/verdict.hpp"

namespace tapwright {

/// Why a step cannot go on.
struct Stop {
  Outcome outcome;
  /// No later step could run either.
  bool fatal = false;
  /// Nothing has been done or judged yet, and something that the case watches for has come up.
  bool interrupted = false;
  /// The clause has done something already, or is no matter of understanding, so a model must not try it again.
  bool is_final = false;
  /// An action's target is nowhere on the page.
  bool is_absence = false;

  // Implicit, so that TW_TRY turns a device's error into an undecided step.
  Stop(Outcome stopped_with) : outcome(std::move(stopped_with)) {}
  Stop(Error failure) : outcome{.reason = std::move(failure.message)}, fatal(failure.kind != ErrorKind::unsupported) {}
};

template <class T = void>
using Attempt = std::expected<T, Stop>;

inline std::unexpected<Stop> stop(Outcome outcome) { return std::unexpected(Stop(std::move(outcome))); }

inline std::unexpected<Stop> stop(Verdict verdict, std::string reason, std::string advice = {}) {
  return stop({.verdict = verdict, .reason = std::move(reason), .advice = std::move(advice)});
}

/// One that no model is asked about.
inline std::unexpected<Stop> final_stop(Outcome outcome) {
  Stop stopped(std::move(outcome));
  stopped.is_final = true;
  return std::unexpected(std::move(stopped));
}

inline std::unexpected<Stop> interruption() {
  Stop stopped(Outcome{.reason = "what the case watches for kept coming up"});
  stopped.interrupted = true;
  return std::unexpected(std::move(stopped));
}

}  // namespace tapwright
