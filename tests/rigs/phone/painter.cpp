#include "rigs/phone/painter.hpp"

#include <opencv2/imgproc.hpp>

namespace tapwright::rigs {
namespace {

cv::Rect rect_of(Box box) { return {box.left, box.top, box.width(), box.height()}; }

void fill(cv::Mat& pixels, Box box, int grey) { pixels(rect_of(box)) = cv::Scalar::all(grey); }

void write(cv::Mat& pixels, const std::string& text, Point centre, int grey) {
  const cv::Size size = cv::getTextSize(text, cv::FONT_HERSHEY_SIMPLEX, 0.9, 2, nullptr);
  cv::putText(pixels, text, {centre.x - (size.width / 2), centre.y + (size.height / 2)}, cv::FONT_HERSHEY_SIMPLEX, 0.9,
              cv::Scalar::all(grey), 2, cv::LINE_AA);
}

void paint_keyboard(cv::Mat& pixels, Box area) {
  fill(pixels, area, 224);
  if (area.height() < 100) {
    write(pixels, "ADB Keyboard {ON}", area.center(), 60);
    return;
  }
  const std::vector<std::vector<std::string>> rows{{"the", "Next", "and"},
                                                   {"q", "w", "e", "r", "t", "y", "u", "i", "o", "p"},
                                                   {"a", "s", "d", "f", "g", "h", "j", "k", "l"},
                                                   {"^", "z", "x", "c", "v", "b", "n", "m", "<"},
                                                   {"123", "English", "Search"}};
  int top = area.top;
  for (const auto& row : rows) {
    const int width = area.width() / static_cast<int>(row.size());
    Box key{area.left, top, area.left + width, top + (area.height() / 5)};
    for (const std::string& label : row) {
      if (top > area.top) fill(pixels, key.grown(-6), 255);
      write(pixels, label, key.center(), 30);
      key = key.shifted({width, 0});
    }
    top = key.bottom;
  }
}

void paint_bars(cv::Mat& pixels, const Layout& layout, Instant now) {
  if (!layout.status_bar.empty()) {
    fill(pixels, layout.status_bar, 40);
    write(pixels, "09:41", {70, 24}, 255);
    write(pixels, std::format("{} KB/s   87%", now.time_since_epoch().count() / 200 % 90), {560, 24}, 255);
  }
  const Box bar = layout.navigation_bar;
  fill(pixels, bar, 20);
  for (const int step : {-180, 0, 180}) {
    const Point at = moved(bar.center(), bar.width() > bar.height() ? Direction::right : Direction::down, step);
    cv::drawMarker(pixels, {at.x, at.y}, cv::Scalar::all(220),
                   step < 0   ? cv::MARKER_TRIANGLE_DOWN
                   : step > 0 ? cv::MARKER_SQUARE
                              : cv::MARKER_DIAMOND,
                   28, 3, cv::LINE_AA);
  }
}

}  // namespace

Box launcher_label(const Layout& layout) {
  const auto [x, y] = layout.app.center();
  return {x - 90, y - 24, x + 90, y + 24};
}

Image paint_screen(const Layout& layout, const Image& page, int pan, Instant now) {
  cv::Mat pixels = cv::Mat::zeros(layout.size.height, layout.size.width, CV_8UC3);
  pixels(rect_of(layout.app)) = cv::Scalar(130, 90, 50);
  const Box shown = intersection(Box::of(page.size()), {0, pan, layout.app.width(), layout.app.height()});
  if (shown.empty()) {
    write(pixels, "Launcher", launcher_label(layout).center(), 255);
  } else {
    page.pixels()(rect_of(shown)).copyTo(pixels(rect_of(shown.shifted({layout.app.left, layout.app.top - pan}))));
  }
  if (!layout.keyboard.empty()) paint_keyboard(pixels, layout.keyboard);
  paint_bars(pixels, layout, now);
  return Image(std::move(pixels));
}

}  // namespace tapwright::rigs
