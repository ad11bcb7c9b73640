#include "vision/rules.hpp"

#include <algorithm>

#include <opencv2/imgproc.hpp>

#include "vision/crop.hpp"

namespace tapwright {
namespace {

/// Points to a column. Averaging over this many joins up a dotted line.
constexpr int column_width = 4;
constexpr int shortest_rule = 11;
constexpr double faintest_step = 2.5;

cv::Mat grey_of(const cv::Mat& pixels) {
  cv::Mat grey;
  cv::cvtColor(pixels, grey, cv::COLOR_BGR2GRAY);
  return grey;
}

cv::Vec3b fill_of(const Image& image, Box region) {
  const cv::Mat part = crop(image, region);
  std::vector<cv::Vec3b> pixels(part.begin<cv::Vec3b>(), part.end<cv::Vec3b>());
  if (pixels.empty()) return {};
  const auto median = pixels.begin() + (std::ssize(pixels) / 2);
  std::ranges::nth_element(pixels, median, {}, [](const cv::Vec3b& pixel) { return pixel[0] + pixel[1] + pixel[2]; });
  return *median;
}

}  // namespace

std::vector<Box> level_rules(const Image& image, double point) {
  const int columns = static_cast<int>(image.size().width / (column_width * point));
  if (columns < shortest_rule || image.size().height < 2) return {};
  cv::Mat narrow;
  grey_of(image.pixels()).convertTo(narrow, CV_32F);
  cv::resize(narrow, narrow, {columns, narrow.rows}, 0, 0, cv::INTER_AREA);
  const cv::Mat step = narrow.rowRange(1, narrow.rows) - narrow.rowRange(0, narrow.rows - 1);
  const cv::Mat run = cv::Mat::ones(1, shortest_rule, CV_8U);
  cv::Mat mask = cv::Mat::zeros(step.size(), CV_8U);
  for (const cv::Mat& signed_step : {step, cv::Mat(-step)}) {
    cv::Mat least;
    cv::Mat most;
    cv::erode(signed_step, least, run);
    cv::dilate(signed_step, most, run);
    // The top of a line of text is a step too, but an uneven one.
    mask |= (least > faintest_step) & (most < (least * 1.7) + faintest_step);
  }
  cv::dilate(mask, mask, run);
  cv::morphologyEx(mask, mask, cv::MORPH_CLOSE, cv::Mat::ones(cvRound(2 * point) | 1, 3, CV_8U));

  cv::Mat labels;
  cv::Mat stats;
  cv::Mat centres;
  const int count = cv::connectedComponentsWithStats(mask, labels, stats, centres);
  const auto x_of = [&](int column) { return column * image.size().width / columns; };
  std::vector<Box> rules;
  for (int i = 1; i < count; ++i) {
    const int left = stats.at<int>(i, cv::CC_STAT_LEFT);
    const int top = stats.at<int>(i, cv::CC_STAT_TOP);
    rules.push_back({x_of(left), top, x_of(left + stats.at<int>(i, cv::CC_STAT_WIDTH)),
                     top + stats.at<int>(i, cv::CC_STAT_HEIGHT) + 1});
  }
  std::ranges::sort(rules, {}, &Box::top);
  return rules;
}

std::vector<int> upright_rules(const Image& image, Box region) {
  region = intersection(region, Box::of(image.size()));
  if (region.width() < 2 || region.empty()) return {};
  const cv::Mat grey = grey_of(crop(image, region));
  cv::Mat step;
  cv::absdiff(grey.colRange(1, grey.cols), grey.colRange(0, grey.cols - 1), step);
  std::vector<int> places;
  for (int x = 0; x < step.cols; ++x) {
    if (cv::countNonZero(step.col(x) > faintest_step) * 10 >= step.rows * 9) places.push_back(region.left + x + 1);
  }
  return places;
}

double stroke_width(const Image& image, Box words) {
  const cv::Mat ink = ink_in(image, words);
  if (ink.cols < 2) return 0;
  // Each stroke that is crossed rises and falls once.
  const double edges = cv::norm(ink.colRange(1, ink.cols), ink.colRange(0, ink.cols - 1), cv::NORM_L1);
  return edges > 0 ? 2 * cv::sum(ink)[0] / edges : 0;
}

int fill_difference(const Image& image, Box a, Box b) {
  return static_cast<int>(cv::norm(cv::Vec3i(fill_of(image, a)) - cv::Vec3i(fill_of(image, b)), cv::NORM_INF));
}

}  // namespace tapwright
