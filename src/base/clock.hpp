#pragma once

#include <chrono>

namespace tapwright {

using Duration = std::chrono::milliseconds;
using Instant = std::chrono::time_point<std::chrono::steady_clock, Duration>;

class Clock {
 public:
  virtual ~Clock() = default;
  virtual Instant now() const = 0;
  virtual void sleep(Duration duration) = 0;
};

class SystemClock final : public Clock {
 public:
  Instant now() const override;
  void sleep(Duration duration) override;
};

/// A moment by which something must be done. The clock must outlive it.
class Deadline {
 public:
  Deadline(const Clock& clock, Duration from_now) : clock_(&clock), end_(clock.now() + from_now) {}

  Duration left() const { return end_ > clock_->now() ? end_ - clock_->now() : Duration::zero(); }
  bool passed() const { return left() == Duration::zero(); }
  /// The sooner of this deadline and `from_now`.
  Deadline within(Duration from_now) const { return {*clock_, from_now < left() ? from_now : left()}; }
  void extend(Duration by) { end_ += by; }

 private:
  const Clock* clock_;
  Instant end_;
};

}  // namespace tapwright
