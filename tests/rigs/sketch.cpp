#include "rigs/sketch.hpp"

#include <algorithm>

#include <opencv2/core.hpp>

#include "base/text.hpp"

namespace tapwright::rigs {

int Sketch::add(Role role, Box box, const std::string& text, int parent) {
  tree_.nodes.push_back({.role = role,
                         .parent = parent,
                         .box = box,
                         .seen = box,
                         .text = text,
                         .clickable = is_control(role),
                         .item = role == Role::row});
  if (is_tickable(role)) tree_.nodes.back().checked = false;
  return static_cast<int>(tree_.nodes.size()) - 1;
}

int Sketch::text(const std::string& words, int x, int y, int parent) {
  return add(Role::text, {x, y, x + (10 * static_cast<int>(length_in_code_points(words))), y + 20}, words, parent);
}

int Sketch::button(const std::string& words, int x, int y, int parent) {
  const int button =
      add(Role::button, {x, y, x + (10 * static_cast<int>(length_in_code_points(words))), y + 20}, "", parent);
  text(words, x, y, button);
  return button;
}

int Sketch::row(int y, int list) { return add(Role::row, {0, y, 400, y + 40}, "", list); }

Image textured_frame() {
  cv::Mat pixels(800, 400, CV_8UC3);
  cv::RNG(1).fill(pixels, cv::RNG::UNIFORM, 0, 256);
  return Image(pixels);
}

Result<std::vector<TextLine>> ScriptedReader::read(const Image& /*image*/, Box region) {
  regions_read.push_back(region);
  std::vector<TextLine> inside;
  std::ranges::copy_if(lines, std::back_inserter(inside),
                       [&](const TextLine& line) { return region.contains(line.box.center()); });
  return inside;
}

const Phrasebook& built_in_phrasebook() {
  static const Phrasebook book = Phrasebook::load().value();
  return book;
}

}  // namespace tapwright::rigs
