#pragma once

#include <optional>

#include "language/intent.hpp"
#include "screen/screen.hpp"

namespace tapwright {

/// Of the element, or of the control that it is part of. Nothing if the screen does not tell.
std::optional<bool> state_of(const Element& element, Property property, const Screen& screen);

}  // namespace tapwright
