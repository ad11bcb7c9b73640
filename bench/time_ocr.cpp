// For ocr.py: reads each picture in full, and again after one line of it has changed.
#include <iostream>
#include <span>

#include <opencv2/imgproc.hpp>

#include "base/clock.hpp"
#include "base/image_file.hpp"
#include "base/json.hpp"
#include "vision/cached_reader.hpp"
#include "vision/pp_ocr.hpp"
#include "vision/test_card.hpp"
#include "vision/weights.hpp"

namespace tapwright {
namespace {

Image with_a_new_line(const Image& image) {
  cv::Mat pixels = image.pixels().clone();
  const int unit = pixels.cols / 30;
  const cv::Rect place(10 * unit, pixels.rows / 2, 9 * unit, 2 * unit);
  pixels(place) = cv::Scalar::all(40);
  cv::putText(pixels, "Saved 3 items", place.tl() + cv::Point(unit / 2, unit * 14 / 10), cv::FONT_HERSHEY_DUPLEX,
              unit / 28.0, cv::Scalar::all(255), 2, cv::LINE_AA);
  return Image(pixels);
}

Status time_all(std::span<char*> paths) {
  PpOcr ocr(default_weights_folder());
  TW_TRY(read_test_card(ocr));
  const SystemClock clock;
  for (const char* path : paths) {
    TW_LET(image, load_image(path));
    const Image changed = with_a_new_line(image);
    CachedReader reader(ocr);
    const Instant start = clock.now();
    TW_LET(lines, reader.read(image, Box::of(image.size())));
    const Instant middle = clock.now();
    TW_TRY(reader.read(changed, Box::of(image.size())));
    Json result{
        {"full_ms", (middle - start).count()}, {"again_ms", (clock.now() - middle).count()}, {"lines", Json::array()}};
    for (const TextLine& line : lines) result["lines"].push_back(line.text);
    std::cout << to_text(result) << '\n';
  }
  return {};
}

}  // namespace
}  // namespace tapwright

int main(int argc, char** argv) try {
  const tapwright::Status done = tapwright::time_all({argv + 1, argv + argc});
  if (!done) std::cerr << done.error().message << '\n';
  return done ? 0 : 1;
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
