#pragma once

#include <optional>

#include "language/intent.hpp"
#include "screen/screen.hpp"

namespace tapwright {

/// Of the element, or of the control that it is part of. Nothing if the screen does not tell.
std::optional<bool> state_of(const Element& element, Property property, const Screen& screen);

/// Nothing unless it is part of a control that is no input, and the screen tells.
std::optional<bool> is_selected_tab(const Element& element, const Screen& screen);

}  // namespace tapwright
