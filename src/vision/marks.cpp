#include "vision/marks.hpp"

#include <algorithm>

#include <opencv2/imgproc.hpp>

#include "vision/crop.hpp"
#include "vision/density.hpp"

namespace tapwright {
namespace {

int tag_height(Size screen) { return static_cast<int>(14 * density_of(screen)); }

/// Around the box first, then inside its corners, then further and further out.
std::vector<Box> places_for(Box box, Size tag) {
  std::vector<Box> places;
  for (int ring = 0; ring < 4; ++ring) {
    const Box around = box.grown(ring * tag.height);
    for (const int x : {around.left - tag.width, around.left, around.right, around.right - tag.width}) {
      for (const int y : {around.top, around.top - tag.height, around.bottom - tag.height, around.bottom})
        places.push_back(Box::of(tag).shifted({x, y}));
    }
  }
  return places;
}

}  // namespace

std::vector<Box> place_tags(std::span<const NumberedBox> boxes, Size screen) {
  const int height = tag_height(screen);
  std::vector<Box> tags;
  for (const auto& [number, box] : boxes) {
    const auto cost = [&](Box place) {
      double total = (gap_between(place, box) / height) + (1000 * (1 - share_inside(place, Box::of(screen))));
      for (const Box other : tags) total += intersection(place, other.grown(1)).empty() ? 0 : 100;
      // The edge of something large can spare the room.
      for (const NumberedBox& other : boxes)
        total += share_inside(place, other.box) * (other.box.height() < 3 * height ? 2 : 0.1);
      return total;
    };
    const int digits = static_cast<int>(std::to_string(number).size());
    tags.push_back(std::ranges::min(places_for(box, {(digits * height * 6 / 10) + (height / 4), height}), {}, cost));
  }
  return tags;
}

Image draw_marks(const Image& image, std::span<const NumberedBox> boxes) {
  // All dark enough for white figures.
  const std::array<cv::Scalar, 6> colours{
      {{40, 30, 210}, {190, 90, 0}, {40, 125, 0}, {160, 30, 140}, {0, 95, 190}, {120, 115, 0}}};
  const auto colour_of = [&](std::size_t i) { return colours.at(i % colours.size()); };
  const int line = std::max(1, tag_height(image.size()) / 12);
  const std::vector<Box> tags = place_tags(boxes, image.size());
  cv::Mat pixels = image.pixels().clone();
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    const Box box = boxes[i].box;
    const Point tag = tags[i].center();
    cv::rectangle(pixels, to_rect(box), colour_of(i), line);
    cv::line(pixels, {tag.x, tag.y}, {std::clamp(tag.x, box.left, box.right), std::clamp(tag.y, box.top, box.bottom)},
             colour_of(i), line);
  }
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    const int height = tags[i].height();
    cv::rectangle(pixels, to_rect(tags[i]), colour_of(i), cv::FILLED);
    cv::putText(pixels, std::to_string(boxes[i].number), {tags[i].left + (height / 8), tags[i].bottom - (height / 5)},
                cv::FONT_HERSHEY_SIMPLEX, height / 34.0, cv::Scalar::all(255), line, cv::LINE_AA);
  }
  return Image(std::move(pixels));
}

Image painted_over(const Image& image, std::span<const Box> boxes) {
  if (boxes.empty()) return image;
  Image copy(image.pixels().clone());
  for (const Box box : boxes) crop(copy, box.grown(2)).setTo(cv::Scalar::all(128));
  return copy;
}

}  // namespace tapwright
