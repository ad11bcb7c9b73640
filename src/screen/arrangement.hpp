#pragma once

#include "screen/element.hpp"

// What things make by how they are lined up.
namespace tapwright {

/// Short words spread evenly across the top or the bottom of the app, each with the icon over it.
void add_tabs(Box clear, std::vector<Element>& things);

/// Words that start their line and are much larger than most.
void add_headings(std::vector<Element>& things);

/// Bands of things, one under another, whose first words are alike in place and size.
void add_rows(Box area, double point, std::vector<Element>& things);

/// Each before what it holds, and otherwise in reading order.
void sort_by_nesting(std::vector<Element>& things);

}  // namespace tapwright
