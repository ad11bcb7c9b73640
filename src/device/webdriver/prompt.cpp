#include "device/webdriver/prompt.hpp"

#include <opencv2/imgproc.hpp>

#include "base/text.hpp"

namespace tapwright::webdriver {

Prompt::Prompt(std::string message, Size screen)
    : message_(std::move(message)), screen_(screen), line_(std::max(4, std::min(screen.width, screen.height) / 16)) {
  const auto [x, y] = Box::of(screen).center();
  dialog_ = {x - (7 * line_), y - (3 * line_), x + (7 * line_), y + (3 * line_)};
  words_ = {x - (6 * line_), y - (2 * line_), x + (6 * line_), y - line_};
  cancel_ = {x - line_, y + line_, x + (3 * line_), y + (2 * line_)};
  accept_ = {x + (4 * line_), y + line_, x + (6 * line_), y + (2 * line_)};
}

Tree Prompt::tree() const {
  Tree tree{.nodes = {{.box = Box::of(screen_), .seen = Box::of(screen_)}}, .whole_page = true};
  const auto add = [&](Role role, int parent, Box box, std::string text, std::string name = "") {
    tree.nodes.push_back({.role = role,
                          .parent = parent,
                          .box = box,
                          .seen = box,
                          .text = std::move(text),
                          .name = std::move(name),
                          .clickable = role == Role::button,
                          .floating = true});
  };
  add(Role::dialog, 0, dialog_, "");
  add(Role::text, 1, words_, message_);
  add(Role::button, 1, cancel_, "Cancel", "取消");
  add(Role::button, 1, accept_, "OK", "确定");
  return tree;
}

Image Prompt::picture(const Image& page) const {
  cv::Mat pixels;
  cv::blur(page.pixels(), pixels, {line_, line_});
  pixels *= 0.55;
  cv::rectangle(pixels, {dialog_.left, dialog_.top}, {dialog_.right, dialog_.bottom}, cv::Scalar::all(255), cv::FILLED);
  std::string drawable;
  for (const char32_t c : to_code_points(collapse_spaces(message_))) drawable += c < 127 ? static_cast<char>(c) : '?';
  for (const auto& [box, text] : {std::pair(words_, drawable.substr(0, 28)), {cancel_, "Cancel"}, {accept_, "OK"}}) {
    cv::putText(pixels, text, {box.left, box.bottom - (line_ / 4)}, cv::FONT_HERSHEY_SIMPLEX, line_ / 42.0,
                cv::Scalar::all(30), std::max(1, line_ / 20), cv::LINE_AA);
  }
  return Image(std::move(pixels));
}

std::optional<bool> Prompt::answer_to(const Input& input) const {
  if (const auto* press = std::get_if<input::Press>(&input)) {
    if (accept_.contains(press->at) || cancel_.contains(press->at)) return accept_.contains(press->at);
  } else if (const auto* stroke = std::get_if<input::Keystroke>(&input)) {
    if (stroke->key == Key::enter || stroke->key == Key::escape) return stroke->key == Key::enter;
  }
  return std::holds_alternative<input::Back>(input) ? std::optional(false) : std::nullopt;
}

}  // namespace tapwright::webdriver
