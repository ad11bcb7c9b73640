#include "vision/text_reader.hpp"

#include <algorithm>

namespace tapwright {

void sort_in_reading_order(std::vector<TextLine>& lines) {
  std::ranges::sort(lines, {}, [](const TextLine& line) { return line.box.center().y; });
  for (auto start = lines.begin(); start != lines.end();) {
    const Box first = start->box;
    const auto end =
        std::find_if(start + 1, lines.end(), [&](const TextLine& line) { return !on_same_line(first, line.box); });
    std::ranges::sort(start, end, {}, [](const TextLine& line) { return line.box.left; });
    start = end;
  }
}

}  // namespace tapwright
