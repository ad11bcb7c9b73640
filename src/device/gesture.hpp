#pragma once

#include <utility>

#include "device/input.hpp"

namespace tapwright {

/// Longer than the half second that systems and gesture libraries take for a long press.
inline constexpr Duration long_press_hold{850};

/// Where a finger starts and ends to scroll. It keeps to the middle of the pane, clear of bars and of the system's
/// gestures, so one stroke may fall short of the distance.
std::pair<Point, Point> stroke_for(const input::Scroll& scroll);

/// The pixels a second at which a finger can be lifted without flinging a list far.
int unhurried_speed(Size screen);

double distance_between(Point a, Point b);

}  // namespace tapwright
