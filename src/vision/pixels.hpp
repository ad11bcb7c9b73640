#pragma once

#include <string>

#include "base/image.hpp"

namespace tapwright {

/// The smallest box around everything that differs; empty if nothing does. All of `after` if the sizes differ.
Box changed_region(const Image& before, const Image& after);
/// The same, looking only inside a region.
Box changed_region(const Image& before, const Image& after, Box within);

/// The share of a region's pixels that differ, from 0 to 1.
double changed_share(const Image& before, const Image& after, Box region);

/// False where the region is one flat colour, so that nothing can be drawn there.
bool has_ink(const Image& image, Box region);

/// Equal for regions with the same pixels, wherever they lie.
std::string fingerprint(const Image& image, Box region);

/// The brightness, from 0 to 255, of a region's darkest and lightest pixels.
struct Shades {
  int darkest = 0;
  int lightest = 0;

  int contrast() const { return lightest - darkest; }
  /// Neither greyed out nor dimmed.
  bool is_vivid() const { return lightest >= 215 && contrast() >= 130; }
};

Shades shades_in(const Image& image, Box region);

/// The box around the stretch of one colour, or of a gentle gradient, that a point lies in.
Box flat_area_at(const Image& image, Point point);

/// A square around a box, with a little margin.
Image cut_out(const Image& image, Box box);

/// The box around what is drawn in a region, against the colour along its edge.
Box inked_part(const Image& image, Box region);

}  // namespace tapwright
