#include "vision/pp_ocr.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <span>

#include <opencv2/imgproc.hpp>

#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "vision/crop.hpp"
#include "vision/density.hpp"
#include "vision/pixels.hpp"
#include "vision/weights.hpp"

namespace tapwright {
namespace {

// The detector's thresholds and the recogniser's height are PP-OCR's own.
constexpr double text_pixel_threshold = 0.3;
constexpr double text_box_threshold = 0.5;
constexpr double unclip_ratio = 1.6;
constexpr int detector_stride = 32;
constexpr int recognizer_height = 48;

constexpr double largest_detected_area = 1'100'000;
/// Pixels to a point. The smallest text on a phone is still found at this, and its letters are read at full size.
constexpr double detected_density = 1.4;
constexpr double least_confidence = 0.6;
constexpr std::size_t most_remembered_lines = 4096;

/// Resized, in planes, with values from -1 to 1.
Tensor to_tensor(const cv::Mat& pixels, cv::Size size) {
  cv::Mat resized;
  cv::resize(pixels, resized, size, 0, 0, size.width < pixels.cols ? cv::INTER_AREA : cv::INTER_LINEAR);
  resized.convertTo(resized, CV_32FC3, 2.0 / 255, -1);
  const auto plane_size = static_cast<std::size_t>(size.area());
  Tensor tensor{{1, 3, size.height, size.width}, std::vector<float>(3 * plane_size)};
  std::array<cv::Mat, 3> planes;
  for (std::size_t i = 0; i < planes.size(); ++i) planes.at(i) = cv::Mat(size, CV_32F, &tensor.values[i * plane_size]);
  cv::split(resized, planes.data());
  return tensor;
}

struct Glyph {
  std::string text;
  int x = 0;
  float confidence = 0;
};

std::vector<Glyph> decode(const Tensor& scores, const std::vector<std::string>& alphabet, int width) {
  const auto steps = static_cast<std::size_t>(scores.shape[1]);
  const auto classes = static_cast<std::size_t>(scores.shape[2]);
  std::vector<Glyph> glyphs;
  std::size_t previous = 0;
  for (std::size_t step = 0; step < steps; ++step) {
    const std::span<const float> row(&scores.values[step * classes], classes);
    const auto best = static_cast<std::size_t>(std::ranges::max_element(row) - row.begin());
    if (best != 0 && best != previous && best < alphabet.size()) {
      const double x = (static_cast<double>(step) + 0.5) * width / static_cast<double>(steps);
      glyphs.push_back({alphabet[best], static_cast<int>(x), row[best]});
    }
    previous = best;
  }
  return glyphs;
}

/// The blank runs of columns that are wider than any space between words.
std::vector<std::pair<int, int>> wide_gaps(const cv::Mat& line) {
  cv::Mat grey;
  cv::cvtColor(line.rowRange(line.rows / 5, line.rows - (line.rows / 5)), grey, cv::COLOR_BGR2GRAY);
  cv::Mat lightest;
  cv::Mat darkest;
  cv::reduce(grey, lightest, 0, cv::REDUCE_MAX);
  cv::reduce(grey, darkest, 0, cv::REDUCE_MIN);
  std::vector<std::pair<int, int>> gaps;
  int start = 0;
  for (int x = 0; x < line.cols; ++x) {
    if (lightest.at<uchar>(x) - darkest.at<uchar>(x) < 24) continue;
    if (start > 0 && x - start > line.rows * 2 / 3) gaps.emplace_back(start, x);
    start = x + 1;
  }
  return gaps;
}

std::vector<TextLine> group(const std::vector<Glyph>& glyphs, const cv::Mat& pixels) {
  std::vector<std::pair<int, int>> gaps = wide_gaps(pixels);
  gaps.emplace_back(pixels.cols, pixels.cols + 2);
  std::vector<TextLine> lines;
  auto glyph = glyphs.begin();
  int left = 0;
  for (const auto& [gap_start, gap_end] : gaps) {
    TextLine line{.box = {left, 0, gap_start, pixels.rows}, .confidence = 0};
    int count = 0;
    for (; glyph != glyphs.end() && glyph->x < (gap_start + gap_end) / 2; ++glyph, ++count) {
      line.text += glyph->text;
      line.confidence += glyph->confidence;
    }
    line.text = trim(line.text);
    line.confidence /= std::max(count, 1);
    if (!line.text.empty() && line.confidence >= least_confidence) lines.push_back(std::move(line));
    left = gap_end;
  }
  return lines;
}

/// The detector cannot outline tiny text closely, and with so much margin its letters would be read too small.
Box without_spare_margin(const Image& image, Box line) {
  constexpr int tallest_tiny_line = 32;
  if (line.height() > tallest_tiny_line) return line;
  const cv::Mat ink = ink_in(image, line);
  const cv::Rect used = cv::boundingRect(ink > 0.5 * cv::norm(ink, cv::NORM_INF));
  if (used.height < 6 || used.height * 2 > line.height()) return line;
  const int margin = used.height * 2 / 5;
  return intersection(line, {line.left, line.top + used.y - margin, line.right, line.top + used.br().y + margin});
}

}  // namespace

Status PpOcr::load() {
  if (recognizer_) return {};
  TW_LET(detector,
         load_weights(folder_, "detector").and_then([](const std::string& onnx) { return Network::load(onnx); }));
  // A line is too small to share out well, so each thread takes lines of its own.
  TW_LET(recognizer,
         load_weights(folder_, "recognizer").and_then([](const std::string& onnx) { return Network::load(onnx, 1); }));
  std::string characters = recognizer.metadata("character");
  if (characters.ends_with('\n')) characters.pop_back();
  alphabet_ = split("\n" + characters + "\n ", '\n');
  detector_ = std::move(detector);
  recognizer_ = std::move(recognizer);
  return {};
}

Result<std::vector<TextLine>> PpOcr::detect(const Image& image, Box region) const {
  const double scale = std::min({1.0, detected_density / density_of(image.size()),
                                 std::sqrt(largest_detected_area / static_cast<double>(region.area()))});
  const auto fitted = [&](int length) {
    return std::max(1, static_cast<int>(std::lround(length * scale / detector_stride))) * detector_stride;
  };
  const cv::Size size(fitted(region.width()), fitted(region.height()));
  TW_LET(output, detector_->run(to_tensor(crop(image, region), size)));
  const cv::Mat likelihood(size, CV_32F, output.values.data());

  cv::Mat mask = likelihood > text_pixel_threshold;
  cv::dilate(mask, mask, cv::Mat::ones(2, 2, CV_8U));
  std::vector<std::vector<cv::Point>> outlines;
  cv::findContours(mask, outlines, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);

  std::vector<TextLine> lines;
  for (const auto& outline : outlines) {
    const cv::Rect core = cv::boundingRect(outline);
    if (std::min(core.width, core.height) < 3 || cv::mean(likelihood(core), mask(core))[0] < text_box_threshold) {
      continue;
    }
    // The detector marks a shrunken core of each line.
    const Box grown = to_box(core).grown(
        static_cast<int>(std::lround(unclip_ratio * core.area() / (2.0 * (core.width + core.height)))));
    const Box box{grown.left * region.width() / size.width, grown.top * region.height() / size.height,
                  grown.right * region.width() / size.width, grown.bottom * region.height() / size.height};
    lines.push_back({.box = intersection(box.shifted({region.left, region.top}), region)});
  }
  std::erase_if(lines, [](const TextLine& line) { return line.box.height() < 5 || line.box.width() < 3; });
  return lines;
}

Result<std::vector<TextLine>> PpOcr::recognise(const Image& image, Box box) const {
  const Box letters = without_spare_margin(image, box);
  const int width = std::clamp(box.width() * recognizer_height / letters.height(), 16, 4096);
  TW_LET(scores, recognizer_->run(to_tensor(crop(image, letters), {width, recognizer_height})));
  return group(decode(scores, alphabet_, box.width()), crop(image, box));
}

Status PpOcr::recognise_new(const Image& image, Lines boxes) {
  std::erase_if(boxes, [&](const auto& line) { return recognised_.contains(line.second); });
  // The longest first, so that the threads finish together.
  std::ranges::sort(boxes, std::greater(), [](const auto& line) { return line.first.width() / line.first.height(); });
  std::vector<Result<std::vector<TextLine>>> results(boxes.size());
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t i = next++; i < boxes.size() && check_interrupt(); i = next++)
      results[i] = store_.recall_or([&] { return boxes[i].second; }, [&] { return recognise(image, boxes[i].first); });
  };
  std::vector<std::future<void>> helpers;
  while (std::ssize(helpers) + 1 < std::min<std::ptrdiff_t>(Network::useful_threads(), std::ssize(boxes)))
    helpers.push_back(std::async(std::launch::async, work));
  work();
  next = boxes.size();  // only this thread knows whether it was cancelled
  for (std::future<void>& helper : helpers) helper.get();
  TW_TRY(check_interrupt());
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    TW_LET(lines, std::move(results[i]));
    recognised_[boxes[i].second] = std::move(lines);
  }
  return {};
}

Result<std::vector<TextLine>> PpOcr::read(const Image& image, Box region) {
  region = intersection(region, Box::of(image.size()));
  std::vector<TextLine> lines;
  if (!has_ink(image, region)) return lines;
  TW_TRY(load());
  const auto key = [&] {
    return std::format("{},{} at {} {}", region.left, region.top, density_of(image.size()), fingerprint(image, region));
  };
  TW_LET(detected, store_.recall_or(key, [&] { return detect(image, region); }));
  if (recognised_.size() > most_remembered_lines) recognised_.clear();
  Lines printed;
  for (const TextLine& line : detected) printed.emplace_back(line.box, fingerprint(image, line.box));
  TW_TRY(recognise_new(image, printed));
  for (const auto& [box, print] : printed) {
    for (TextLine line : recognised_[print]) {
      line.box = line.box.shifted({box.left, box.top});
      lines.push_back(std::move(line));
    }
  }
  sort_in_reading_order(lines);
  return lines;
}

}  // namespace tapwright
