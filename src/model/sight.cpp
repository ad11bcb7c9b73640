#include "model/sight.hpp"

#include <algorithm>

#include <opencv2/imgproc.hpp>

#include "base/json.hpp"
#include "base/text.hpp"
#include "vision/marks.hpp"

namespace tapwright {
namespace {

constexpr std::size_t most_marks = 200;

std::string icon_of(const Element& element, const Screen& screen) {
  const auto inner = std::ranges::find_if(
      screen.elements(), [&](const Element& e) { return !e.icon.empty() && screen.is_within(e.id, element.id); });
  return inner != screen.elements().end() && !is_input(element.role) ? inner->icon : "";
}

Json describe(const Element& element, const Screen& screen) {
  Json json = Json::object();
  if (element.role != Role::text) json["role"] = name_of(element.role);
  if (element.role == Role::text && element.parent != no_node && screen[element.parent].role == Role::heading)
    json["role"] = "heading";
  for (const auto& [key, text] : {std::pair("text", element.words),
                                  {"label", element.any_label()},
                                  {"name", element.name},
                                  {"hint", element.hint},
                                  {"value", element.value},
                                  {"icon", icon_of(element, screen)}}) {
    if (!text.empty()) json[key] = collapse_spaces(text);
  }
  if (element.checked) json["checked"] = *element.checked;
  for (const auto& [key, is_so] : {std::pair("disabled", !element.enabled),
                                   {"selected", element.selected},
                                   {"struck", element.struck},
                                   {"offscreen", !element.visible()}}) {
    if (is_so) json[key] = true;
  }
  if (element.row != no_node) json["row"] = element.row;
  const Box all = screen.bounds();
  if (element.visible() && !all.empty())
    json["at"] = Point{100 * element.seen.center().x / all.width(), 100 * element.seen.center().y / all.height()};
  return json;
}

}  // namespace

Sight::Sight(const Screen& screen) : screen_(screen) {
  for (const Element& element : screen.elements()) {
    if (element.on_page() && stands_by_itself(element, screen)) marked_.push_back(element.id);
    has_more_ = has_more_ || (!screen.knows_whole_page() && element.room.any());
  }
  if (marked_.size() <= most_marks) return;
  // What is in view, and then what is nearest to that.
  std::ranges::stable_sort(
      marked_, {}, [&](int id) { return screen[id].visible() ? -1 : gap_between(screen[id].box, screen.bounds()); });
  marked_.resize(most_marks);
  std::ranges::sort(marked_);
  has_more_ = true;
}

const Element* Sight::marked(int mark) const {
  return mark >= 1 && mark <= std::ssize(marked_) ? &screen_[marked_[static_cast<std::size_t>(mark - 1)]] : nullptr;
}

Json Sight::to_json() const {
  Json listed = Json::array();
  for (int mark = 1; marked(mark) != nullptr; ++mark) {
    listed.push_back({{"mark", mark}});
    listed.back().update(describe(*marked(mark), screen_));
  }
  return {{"screen", std::move(listed)}, {"more", has_more_}};
}

std::string Sight::words() const {
  std::string all;
  for (const int id : marked_) {
    const Element& e = screen_[id];
    all += std::format("{}\n{}\n{}\n{}\n{}\n", e.words, e.any_label(), e.name, e.hint, e.value);
  }
  return all;
}

Image Sight::picture(Size size, const Veil& veil) const {
  if (screen_.frame().empty() || screen_.is_blacked_out()) return {};
  std::vector<Box> passwords;
  for (const Element& element : screen_.elements()) {
    // A phone shows the last character of one, also of one that no step has typed.
    if (element.visible() && element.password && !element.value.empty()) passwords.push_back(element.seen);
  }
  const Image frame = veil.frame(screen_);
  if (frame.empty()) return {};
  const Image copy = painted_over(frame, passwords);
  cv::Mat pixels;
  cv::resize(copy.pixels(), pixels, {size.width, size.height}, 0, 0, cv::INTER_AREA);
  const auto resized = [&](int x, int y) {
    return Point{x * size.width / copy.size().width, y * size.height / copy.size().height};
  };
  std::vector<NumberedBox> boxes;
  for (int mark = 1; marked(mark) != nullptr; ++mark) {
    const Box seen = marked(mark)->seen;
    const Point start = resized(seen.left, seen.top);
    const Point end = resized(seen.right, seen.bottom);
    if (marked(mark)->visible()) boxes.push_back({mark, {start.x, start.y, end.x, end.y}});
  }
  return draw_marks(Image(pixels), boxes);
}

}  // namespace tapwright
