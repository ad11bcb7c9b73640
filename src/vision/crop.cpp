#include "vision/crop.hpp"

#include <algorithm>

namespace tapwright {

cv::Mat strongest_channel(const cv::Mat& pixels) {
  std::array<cv::Mat, 3> channels;
  cv::split(pixels, channels.data());
  return cv::max(cv::max(channels[0], channels[1]), channels[2]);
}

cv::Mat ink_in(const Image& image, Box region) {
  const cv::Mat part = crop(image, region);
  if (part.empty()) return {};
  std::vector<cv::Vec3b> edge;
  for (int x = 0; x < part.cols; ++x)
    edge.insert(edge.end(), {part.at<cv::Vec3b>(0, x), part.at<cv::Vec3b>(part.rows - 1, x)});
  for (int y = 0; y < part.rows; ++y)
    edge.insert(edge.end(), {part.at<cv::Vec3b>(y, 0), part.at<cv::Vec3b>(y, part.cols - 1)});
  const auto median = edge.begin() + (std::ssize(edge) / 2);
  std::ranges::nth_element(edge, median, {}, [](const cv::Vec3b& pixel) { return pixel[0] + pixel[1] + pixel[2]; });
  cv::Mat difference;
  cv::absdiff(part, cv::Scalar(*median), difference);
  return strongest_channel(difference);
}

}  // namespace tapwright
