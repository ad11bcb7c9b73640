#include "vision/test_card.hpp"

#include <opencv2/imgproc.hpp>

#include "base/text.hpp"

namespace tapwright {

Result<std::string> read_test_card(TextReader& reader) {
  const std::string words = "Sample 2468";
  cv::Mat pixels(96, 320, CV_8UC3, cv::Scalar::all(255));
  cv::putText(pixels, words, {30, 60}, cv::FONT_HERSHEY_DUPLEX, 1, cv::Scalar::all(0), 2, cv::LINE_AA);
  TW_LET(lines, reader.read(Image(pixels), {0, 0, pixels.cols, pixels.rows}));
  std::string read;
  for (const TextLine& line : lines) read += line.text;
  if (letters_and_digits(read) == letters_and_digits(words)) return "reads its test card";
  return error(ErrorKind::missing, "it read {} as {}", in_quotes(words), in_quotes(read));
}

}  // namespace tapwright
