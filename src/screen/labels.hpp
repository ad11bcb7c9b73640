#pragma once

#include <span>

#include "screen/element.hpp"

namespace tapwright {

/// Gives each input that declares no label the text that a person would take for one.
/// A checkbox's is beside it, usually to the right. A field's is to its left, or else just above it.
void find_nearby_labels(std::span<Element> elements);

}  // namespace tapwright
