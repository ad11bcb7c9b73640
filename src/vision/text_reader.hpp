#pragma once

#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/image.hpp"

namespace tapwright {

/// Words that stand together on one line.
struct TextLine {
  std::string text;
  Box box;
  /// From 0 to 1.
  double confidence = 1;

  bool operator==(const TextLine&) const = default;
};

/// OCR. A blank region gives no lines; a reader that does not work gives an error.
class TextReader {
 public:
  virtual ~TextReader() = default;
  /// The lines in a region, in reading order, with boxes in the whole image's pixels.
  virtual Result<std::vector<TextLine>> read(const Image& image, Box region) = 0;
};

void sort_in_reading_order(std::vector<TextLine>& lines);

}  // namespace tapwright
