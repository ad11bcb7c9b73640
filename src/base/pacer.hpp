#pragma once

#include <algorithm>

#include "base/clock.hpp"
#include "base/error.hpp"

namespace tapwright {

/// Keeps something up to date, but never so often that this takes a noticeable share of the time.
class Pacer {
 public:
  explicit Pacer(const Clock& clock) : clock_(clock) {}

  template <class Work>
  Status now_and_then(const Work& work) {
    const Instant start = clock_.now();
    if (start < next_) return {};
    Status done = work();
    next_ = clock_.now() + (50 * std::max(clock_.now() - start, Duration(1)));
    return done;
  }

 private:
  const Clock& clock_;
  Instant next_;
};

}  // namespace tapwright
