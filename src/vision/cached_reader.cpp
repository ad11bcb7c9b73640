#include "vision/cached_reader.hpp"

#include <algorithm>

#include "vision/pixels.hpp"

namespace tapwright {
namespace {

constexpr std::size_t most_regions = 512;
/// The detector needs some background around a line.
constexpr int margin = 16;

std::vector<TextLine> shifted(std::vector<TextLine> lines, Point by) {
  for (TextLine& line : lines) line.box = line.box.shifted(by);
  return lines;
}

/// The full width of the region, grown until it cuts through no line.
Box band_around(Box changed, Box region, const std::vector<TextLine>& lines) {
  Box band{region.left, changed.top - margin, region.right, changed.bottom + margin};
  for (Box before; band != before;) {
    before = band;
    for (const TextLine& line : lines) {
      if (!intersection(line.box, band).empty()) band = hull(band, line.box);
    }
  }
  return intersection(band, region);
}

}  // namespace

Result<std::vector<TextLine>> CachedReader::read(const Image& image, Box region) {
  region = intersection(region, Box::of(image.size()));
  const std::string key = fingerprint(image, region);
  if (!known_.contains(key)) {
    TW_LET(lines, read_changes(image, region));
    if (known_.size() == most_regions) known_.clear();
    known_[key] = shifted(std::move(lines), {-region.left, -region.top});
  }
  last_image_ = image;
  last_region_ = region;
  last_lines_ = shifted(known_[key], {region.left, region.top});
  return last_lines_;
}

Result<std::vector<TextLine>> CachedReader::read_changes(const Image& image, Box region) {
  if (region != last_region_ || image.size() != last_image_.size()) return reader_.read(image, region);
  const Box changed = intersection(changed_region(last_image_, image), region);
  if (changed.empty()) return last_lines_;
  const Box band = band_around(changed, region, last_lines_);
  TW_LET(lines, reader_.read(image, band));
  std::ranges::copy_if(last_lines_, std::back_inserter(lines),
                       [&](const TextLine& line) { return intersection(line.box, band).empty(); });
  sort_in_reading_order(lines);
  return std::move(lines);
}

}  // namespace tapwright
