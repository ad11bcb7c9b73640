#pragma once

#include <span>

#include "model/endpoint.hpp"
#include "model/reply.hpp"
#include "screen/screen.hpp"

namespace tapwright {

/// Where a model may not act: left, top, right and bottom, as shares of the screen from 0 to 1.
using Zone = std::array<double, 4>;

/// Whether the answer gives coordinates under any of the names that models use.
bool has_place(const Json& answer);

/// The middle of that place, in the screen's pixels. It may lie outside.
Checked<Point> place_in(const Json& answer, Convention convention, Size sent, Size screen);

/// The sentence that tells a model how to give one.
std::string how_to_give_a_place(Convention convention, Size sent);

Checked<void> check_point(Point point, const Screen& screen, std::span<const Zone> no_go);

}  // namespace tapwright
