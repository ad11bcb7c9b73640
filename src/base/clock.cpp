#include "base/clock.hpp"

#include <thread>

namespace tapwright {

Instant SystemClock::now() const { return std::chrono::time_point_cast<Duration>(std::chrono::steady_clock::now()); }

void SystemClock::sleep(Duration duration) { std::this_thread::sleep_for(duration); }

}  // namespace tapwright
