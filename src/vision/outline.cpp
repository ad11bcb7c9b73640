#include "vision/outline.hpp"

#include <algorithm>

#include <opencv2/imgproc.hpp>

#include "vision/crop.hpp"

namespace tapwright {
namespace {

// Each digit is how much ink one cell has. Scripts store these, so neither may change.
constexpr int side = 8;
constexpr std::string_view digits = "0123456789abcdef";

/// Against the commonest shade, so that a button's own fill is background, and its border is left out.
cv::Mat ink_of(const cv::Mat& part) {
  cv::Mat grey;
  cv::cvtColor(part, grey, cv::COLOR_BGR2GRAY);
  std::array<int, 256> counts{};
  for (const uchar shade : cv::Mat_<uchar>(grey)) ++counts.at(shade);
  cv::Mat difference;
  cv::absdiff(grey, static_cast<double>(std::ranges::max_element(counts) - counts.begin()), difference);
  cv::Mat labels;
  cv::Mat boxes;
  cv::Mat centres;
  const int count = cv::connectedComponentsWithStats(difference > 24, labels, boxes, centres);
  for (int i = 1; i < count && count > 2; ++i) {
    const bool is_frame =
        boxes.at<int>(i, cv::CC_STAT_WIDTH) >= part.cols - 2 && boxes.at<int>(i, cv::CC_STAT_HEIGHT) >= part.rows - 2;
    if (is_frame) difference.setTo(0, labels == i);
  }
  return difference > std::max(24.0, cv::norm(difference, cv::NORM_INF) / 2);
}

}  // namespace

std::string outline_of(const Image& image, Box box) {
  const cv::Mat part = crop(image, box);
  if (part.empty()) return "";
  const cv::Mat ink = ink_of(part);
  const cv::Rect drawn = cv::boundingRect(ink);
  if (drawn.empty()) return "";
  const int size = std::max(drawn.width, drawn.height);
  cv::Mat square = cv::Mat::zeros(size, size, CV_8U);
  ink(drawn).copyTo(square({(size - drawn.width) / 2, (size - drawn.height) / 2, drawn.width, drawn.height}));
  cv::Mat cells;
  cv::resize(square, cells, {side, side}, 0, 0, cv::INTER_AREA);
  std::string outline;
  for (const uchar share : cv::Mat_<uchar>(cells)) outline += digits[share / digits.size()];
  return outline;
}

bool are_alike(std::string_view outline, std::string_view other) {
  if (outline.empty() || outline.size() != other.size()) return false;
  std::size_t shared = 0;
  std::size_t either = 0;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const auto [less, more] = std::minmax({digits.find(outline[i]), digits.find(other[i])});
    if (more == std::string_view::npos) return false;
    shared += less;
    either += more;
  }
  return shared * 100 >= either * 68;
}

}  // namespace tapwright
