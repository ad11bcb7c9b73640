#pragma once

#include <span>

#include "screen/perception.hpp"

namespace tapwright {

/// Holds a phone's tree against its pixels. Text gets the box in which it is drawn and icons get their meaning; what
/// the pixels contradict is marked as covered. Whatever the tree accounts for is taken out of `seen`.
void confirm_by_pixels(std::span<Element> tree, const Image& frame, Perception& seen);

/// Whether OCR has found other words than those listed, which may run over more lines than this one.
bool says_something_else(std::string_view line, std::string_view listed);

}  // namespace tapwright
