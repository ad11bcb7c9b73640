#include "vision/colours.hpp"

#include <opencv2/imgproc.hpp>

#include "vision/crop.hpp"
#include "vision/pixels.hpp"

namespace tapwright {
namespace {

/// Neighbouring hues overlap, as people's names for them do.
bool could_be_called(cv::Vec3b hsv, Colour colour) {
  constexpr std::array<std::pair<int, int>, 7> hues{
      {{340, 376}, {12, 44}, {40, 68}, {70, 178}, {180, 254}, {250, 310}, {300, 350}}};
  const bool is_tinted = hsv[1] > 64 && hsv[2] > 70;
  if (colour == Colour::black) return !is_tinted && hsv[2] < 80;
  if (colour == Colour::grey) return !is_tinted && hsv[2] >= 70 && hsv[2] < 236;
  if (colour == Colour::white) return !is_tinted && hsv[2] >= 228;
  const auto [from, to] = hues.at(static_cast<std::size_t>(colour));
  return is_tinted && ((2 * hsv[0]) - from + 360) % 360 <= to - from;
}

}  // namespace

bool has_colour(const Image& image, Box box, Colour colour) {
  box = box.grown(std::max(3, box.height() / 10));
  const cv::Mat ink = ink_in(image, box);
  if (ink.empty()) return false;
  // A button's fill covers more than the words on it, and both differ from what is around the button.
  const cv::Mat filled = ink > 12;
  const bool is_filled = cv::countNonZero(filled) * 2 > static_cast<int>(ink.total());
  const cv::Mat counted = is_filled ? filled : cv::Mat(ink > 0.7 * cv::norm(ink, cv::NORM_INF));
  cv::Mat hsv;
  cv::cvtColor(crop(image, box), hsv, cv::COLOR_BGR2HSV);
  int fitting = 0;
  for (int y = 0; y < hsv.rows; ++y) {
    for (int x = 0; x < hsv.cols; ++x)
      fitting += counted.at<uchar>(y, x) != 0 && could_be_called(hsv.at<cv::Vec3b>(y, x), colour) ? 1 : 0;
  }
  return 2 * fitting > cv::countNonZero(counted);
}

}  // namespace tapwright
