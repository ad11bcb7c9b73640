#include "vision/shapes.hpp"

#include <algorithm>

#include <opencv2/imgproc.hpp>

#include "vision/crop.hpp"
#include "vision/density.hpp"
#include "vision/pixels.hpp"

namespace tapwright {
namespace {

/// Pixels to a point at which the work is done: enough for a hairline to show.
constexpr double working_density = 1.6;
constexpr int faint_edge = 5;
constexpr int strong_edge = 22;

struct Blob {
  cv::Rect rect;
  int label = 0;
};

std::vector<Blob> blobs_of(const cv::Mat& mask, cv::Mat& labels, int connectivity = 8) {
  cv::Mat stats;
  cv::Mat centres;
  const int count = cv::connectedComponentsWithStats(mask, labels, stats, centres, connectivity);
  std::vector<Blob> blobs;
  for (int i = 1; i < count; ++i)
    blobs.push_back({{stats.at<int>(i, 0), stats.at<int>(i, 1), stats.at<int>(i, 2), stats.at<int>(i, 3)}, i});
  return blobs;
}

cv::Mat morph(const cv::Mat& source, int operation, int width, int height) {
  cv::Mat result;
  cv::morphologyEx(source, result, operation, cv::Mat::ones(height | 1, width | 1, CV_8U));
  return result;
}

cv::Mat strong_ink_in(const Image& image, Box line) {
  const cv::Mat ink = ink_in(image, line);
  return ink.empty() ? ink : cv::Mat(ink > 0.3 * cv::norm(ink, cv::NORM_INF));
}

/// From left to right, bridging narrower gaps than this.
std::vector<Blob> runs_along(const cv::Mat& mask, int gap) {
  cv::Mat columns;
  cv::reduce(mask, columns, 0, cv::REDUCE_MAX);
  cv::Mat labels;
  return blobs_of(morph(columns, cv::MORPH_CLOSE, gap, 1), labels);
}

double share_set(const cv::Mat& mask) {
  return mask.empty() ? 0 : cv::countNonZero(mask) / static_cast<double>(mask.total());
}

double point_of(Size screen, std::span<const Box> text) {
  constexpr double usual_line = 20;
  std::vector<int> heights;
  for (const Box line : text) heights.push_back(line.height());
  std::ranges::sort(heights);
  const double density = density_of(screen);
  const double by_text = heights.size() < 4 ? density : heights[heights.size() * 2 / 3] / usual_line;
  return by_text < 0.88 * density && is_phone_shaped(screen) ? std::max(1.0, by_text * 0.8) : density;
}

class ShapeFinder {
 public:
  ShapeFinder(const Image& image, std::span<const Box> text, double point)
      : point_(std::min(point, working_density)), scale_(point_ / point), shapes_{.point = point} {
    cv::resize(image.pixels(), pixels_, {}, scale_, scale_, cv::INTER_AREA);
    edges_ = strongest_channel(morph(pixels_, cv::MORPH_GRADIENT, 3, 3));
    whole_ = {{}, edges_.size()};
    wordless_ = edges_.clone();
    for (const Box line : text) {
      const Box box = scaled(line, scale_).grown(-1);
      wordless_(cv::Rect(box.left, box.top, box.width(), box.height()) & whole_) = 0;
    }
  }

  Shapes find() {
    find_panels();
    find_underlines();
    find_marks();
    return std::move(shapes_);
  }

 private:
  int points(double count) const { return cvRound(count * point_); }
  Box restored(const cv::Rect& rect) const { return scaled(to_box(rect), 1 / scale_); }

  void find_panels() {
    cv::Mat labels;
    for (const auto& [rect, label] : blobs_of(edges_ <= faint_edge, labels, 4)) {
      if (rect.width < points(32) || rect.height < points(17)) continue;
      // Its colour runs along all four sides, though maybe not into the corners.
      const int corner = std::min({rect.height / 2, rect.width / 3, points(28)});
      const int end = std::min(rect.height * 2 / 5, points(28));
      const std::array<cv::Rect, 4> sides{{{rect.x + corner, rect.y + 1, rect.width - (2 * corner), 1},
                                           {rect.x + corner, rect.br().y - 2, rect.width - (2 * corner), 1},
                                           {rect.x + 2, rect.y + end, 1, rect.height - (2 * end)},
                                           {rect.br().x - 3, rect.y + end, 1, rect.height - (2 * end)}}};
      if (std::ranges::all_of(sides, [&](const cv::Rect& side) { return share_set(labels(side) == label) > 0.6; })) {
        shapes_.panels.push_back(restored(rect + cv::Size(2, 2) - cv::Point(1, 1)));
      }
    }
  }

  int difference(const cv::Rect& a, const cv::Rect& b) const {
    return static_cast<int>(cv::norm(cv::mean(pixels_(a & whole_)) - cv::mean(pixels_(b & whole_)), cv::NORM_INF));
  }

  void find_underlines() {
    cv::Mat labels;
    // The middle of a thick line is flat, so its two edges are joined first.
    const cv::Mat lines = morph(morph(wordless_ > 8, cv::MORPH_OPEN, points(44), 1), cv::MORPH_CLOSE, 1, 3);
    for (const auto& [rect, label] : blobs_of(lines, labels)) {
      if (rect.height > points(5) || rect.y < points(20) || rect.br().y + points(16) > whole_.height) continue;
      const auto level = [&](int y) { return cv::Rect(rect.x, y, rect.width, 1); };
      const bool is_line = difference(level(rect.y - 2), level(rect.br().y + 1)) < 12;
      const bool is_strong = cv::mean(edges_(level(rect.y + (rect.height / 2))))[0] > strong_edge ||
                             difference(level(rect.y - 2), level(rect.y + (rect.height / 2))) > strong_edge;
      const auto turns_down = [&](int x) {
        cv::Mat rows;
        cv::reduce(edges_(cv::Rect(x - points(8), rect.br().y, points(16), points(14)) & whole_), rows, 1,
                   cv::REDUCE_MAX);
        return share_set(rows > 14) > 0.95;
      };
      if (is_line && !turns_down(rect.x) && !turns_down(rect.br().x))
        (is_strong ? shapes_.underlines : shapes_.faint_underlines).push_back(restored(rect));
    }
  }

  /// A thin track with one knob on it.
  void find_sliders(const cv::Mat& marks) {
    cv::Mat labels;
    for (const auto& [rect, label] : blobs_of(marks, labels)) {
      if (rect.width < points(110) || rect.height < points(8) || rect.height > points(34)) continue;
      const cv::Mat own = labels(rect) == label;
      const cv::Rect above = cv::boundingRect(own.rowRange(0, rect.height / 5));
      const cv::Rect below = cv::boundingRect(own.rowRange(rect.height - (rect.height / 5), rect.height));
      if (std::max(above.width, below.width) < 2 * rect.height && std::abs(above.x - below.x) < points(6))
        shapes_.sliders.push_back(restored(rect));
    }
  }

  /// Without the borders and dividers, which would join whatever stands near them.
  cv::Mat small_marks(int threshold) const {
    cv::Mat marks = wordless_ > threshold;
    cv::Mat labels;
    for (const auto& [rect, label] : blobs_of(marks, labels)) {
      if (std::max(rect.width, rect.height) > points(68)) marks(rect).setTo(0, labels(rect) == label);
    }
    return marks;
  }

  /// Marks within `reach` points of each other make one glyph.
  std::vector<Box> glyphs_in(const cv::Mat& marks, double reach, double least_side) const {
    std::vector<Box> glyphs;
    cv::Mat labels;
    for (const Blob& blob : blobs_of(morph(marks, cv::MORPH_DILATE, points(reach), points(reach)), labels)) {
      const cv::Rect rect = cv::boundingRect(marks(blob.rect) & (labels(blob.rect) == blob.label)) + blob.rect.tl();
      const int longer = std::max(rect.width, rect.height);
      const int shorter = std::min(rect.width, rect.height);
      // Even a hairline's edges are wider than a sliver left over from something else.
      if (shorter >= std::max(3, points(least_side)) && longer >= points(8) && longer <= points(68) &&
          (shorter * 3 > longer || longer <= points(30))) {
        glyphs.push_back(restored(rect));
      }
    }
    return glyphs;
  }

  void find_marks() {
    find_sliders(wordless_ > 10);
    const cv::Mat marks = small_marks(strong_edge);
    shapes_.glyphs = glyphs_in(marks, 4.4, 0);
    shapes_.possible_glyphs = glyphs_in(marks, 0, 9);
    shapes_.possible_glyphs.append_range(glyphs_in(small_marks(5 * strong_edge), 3, 9));
    cv::Mat labels;
    for (const auto& [rect, label] : blobs_of(morph(wordless_ > 8, cv::MORPH_CLOSE, points(3), points(3)), labels)) {
      const cv::Rect inner(rect.x + (rect.width / 8), rect.y + (rect.height / 8), rect.width * 3 / 4,
                           rect.height * 3 / 4);
      if (std::min(rect.width, rect.height) >= points(36) && std::max(rect.width, rect.height) > points(56) &&
          share_set(wordless_(inner) > faint_edge) > 0.2) {
        shapes_.pictures.push_back(restored(rect));
      }
    }
  }

  double point_;
  double scale_;
  Shapes shapes_;
  cv::Mat pixels_;
  cv::Mat edges_;
  cv::Mat wordless_;
  cv::Rect whole_;
};

}  // namespace

Shapes find_shapes(const Image& image, std::span<const Box> text) {
  if (std::min(image.size().width, image.size().height) < 16) return {};
  return ShapeFinder(image, text, point_of(image.size(), text)).find();
}

std::vector<Box> widely_spaced_parts(const Image& image, Box line) {
  line = intersection(line, Box::of(image.size()));
  const cv::Mat mask = strong_ink_in(image, line);
  if (mask.empty()) return {};
  std::vector<Box> parts;
  for (const Blob& part : runs_along(mask, cv::boundingRect(mask).height / 2))
    parts.push_back({line.left + part.rect.x, line.top, line.left + part.rect.br().x, line.bottom});
  return parts;
}

std::pair<Box, Box> marks_at_ends(const Image& image, Box line) {
  line = intersection(line, Box::of(image.size()));
  const cv::Mat mask = strong_ink_in(image, line);
  if (mask.empty()) return {};
  const std::vector<Blob> words = runs_along(mask, line.height() / 6);
  const auto as_mark = [&](const Blob& word) {
    if (words.size() < 2 || word.rect.width > line.height() * 6 / 5) return Box();
    return to_box(cv::boundingRect(mask.colRange(word.rect.x, word.rect.br().x)))
        .shifted({line.left + word.rect.x, line.top});
  };
  return words.empty() ? std::pair<Box, Box>() : std::pair(as_mark(words.front()), as_mark(words.back()));
}

}  // namespace tapwright
