#pragma once

#include <vector>

#include "base/image.hpp"

// The straight lines that part a page: borders, dividers, and the edges between two fills.
namespace tapwright {

/// From top to bottom. Their ends are known only to within a few points.
std::vector<Box> level_rules(const Image& image, double point);

/// Where, from left to right, a line runs down nearly all of a region.
std::vector<int> upright_rules(const Image& image, Box region);

/// How thick the strokes of the words in a region are, in pixels.
double stroke_width(const Image& image, Box words);

/// How far the median colours of two regions are apart, from 0 to 255.
int fill_difference(const Image& image, Box a, Box b);

}  // namespace tapwright
