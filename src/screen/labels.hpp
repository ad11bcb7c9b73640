#pragma once

#include <span>
#include <string>

#include "screen/element.hpp"

namespace tapwright {

/// The text that a person would take for an input's label; empty if there is none.
/// A checkbox's is beside it, usually to the right. A field's is to its left, or else just above it.
std::string label_near(const Element& input, std::span<const Element> elements);

}  // namespace tapwright
