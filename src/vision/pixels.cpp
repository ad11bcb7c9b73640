#include "vision/pixels.hpp"

#include <cstring>

#include <opencv2/imgproc.hpp>

#include "base/encoding.hpp"
#include "vision/crop.hpp"

namespace tapwright {
namespace {

/// Differences up to this, out of 255, are compression noise or too faint to see.
constexpr int faintest = 10;

cv::Mat difference_mask(const cv::Mat& a, const cv::Mat& b) {
  cv::Mat difference;
  cv::absdiff(a, b, difference);
  cv::Mat same;
  cv::inRange(difference, cv::Scalar::all(0), cv::Scalar::all(faintest), same);
  return ~same;
}

/// Most rows are usually the very same, which is quick to see.
Box difference_between(const cv::Mat& a, const cv::Mat& b) {
  const auto is_same = [&](int row) {
    return std::memcmp(a.ptr(row), b.ptr(row), a.elemSize() * static_cast<std::size_t>(a.cols)) == 0;
  };
  cv::Range rows(0, a.rows);
  while (!rows.empty() && is_same(rows.start)) ++rows.start;
  while (!rows.empty() && is_same(rows.end - 1)) --rows.end;
  const Box changed =
      rows.empty() ? Box() : to_box(cv::boundingRect(difference_mask(a.rowRange(rows), b.rowRange(rows))));
  return changed.empty() ? Box() : changed.shifted({0, rows.start});
}

}  // namespace

Box changed_region(const Image& before, const Image& after) {
  if (before.size() != after.size() || after.empty()) return Box::of(after.size());
  if (before.pixels().data == after.pixels().data) return {};
  return difference_between(before.pixels(), after.pixels());
}

double changed_share(const Image& before, const Image& after, Box region) {
  if (before.size() != after.size()) return 1;
  const cv::Mat part = crop(after, region);
  if (part.empty()) return 0;
  return cv::countNonZero(difference_mask(crop(before, region), part)) / static_cast<double>(part.total());
}

bool has_ink(const Image& image, Box region) {
  const cv::Mat part = crop(image, region);
  if (part.empty()) return false;
  cv::Mat difference;
  cv::absdiff(part, cv::Scalar(part.at<cv::Vec3b>(0, 0)), difference);
  return cv::norm(difference, cv::NORM_INF) > faintest;
}

std::string fingerprint(const Image& image, Box region) {
  const cv::Mat part = crop(image, region).clone();
  return std::format("{}x{}:{}", part.cols, part.rows, sha256({part.ptr<char>(), part.total() * part.elemSize()}));
}

Box changed_region(const Image& before, const Image& after, Box within) {
  within = intersection(within, Box::of(after.size()));
  if (before.size() != after.size() || within.empty()) return within;
  const Box changed = difference_between(crop(before, within), crop(after, within));
  return changed.empty() ? Box() : changed.shifted({within.left, within.top});
}

Box flat_area_at(const Image& image, Point point) {
  if (!Box::of(image.size()).contains(point)) return {};
  cv::Mat pixels = image.pixels();  // only the mask is written to
  cv::Mat mask = cv::Mat::zeros(pixels.rows + 2, pixels.cols + 2, CV_8U);
  cv::Rect area;
  cv::floodFill(pixels, mask, {point.x, point.y}, {}, &area, cv::Scalar::all(2), cv::Scalar::all(2),
                4 | cv::FLOODFILL_MASK_ONLY);
  return to_box(area);
}

Shades shades_in(const Image& image, Box region) {
  const cv::Mat part = crop(image, region);
  if (part.empty()) return {};
  cv::Mat grey;
  cv::cvtColor(part, grey, cv::COLOR_BGR2GRAY);
  double darkest = 0;
  double lightest = 0;
  cv::minMaxLoc(grey, &darkest, &lightest);
  return {static_cast<int>(darkest), static_cast<int>(lightest)};
}

Image cut_out(const Image& image, Box box) {
  const Point middle = box.center();
  const int reach = std::max(box.width(), box.height()) / 2;
  return Image(crop(image, Box{middle.x, middle.y, middle.x, middle.y}.grown(reach + std::max(2, reach / 6))).clone());
}

Box inked_part(const Image& image, Box region) {
  region = intersection(region.grown(2), Box::of(image.size()));
  if (region.width() < 4 || region.height() < 4) return {};
  return to_box(cv::boundingRect(ink_in(image, region) > 32)).shifted({region.left, region.top});
}

}  // namespace tapwright
