#include "screen/screen.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "screen/labels.hpp"
#include "vision/pixels.hpp"

namespace tapwright {
namespace {

constexpr std::size_t most_word_bytes = 2000;
/// Nothing smaller holds a readable word.
constexpr Size smallest_readable{24, 12};

/// Text in the colour of its background, for one.
bool is_contradicted(const Node& node, const Image& frame) {
  return node.role == Role::text && node.exposure == Exposure::visible && !node.moving && !frame.empty() &&
         !has_ink(frame, {node.seen.left, node.seen.top + 1, node.seen.right, node.seen.bottom - 1});
}

/// Hints are drawn in grey.
bool is_drawn_as_value(const Node& field, const Image& frame) {
  constexpr int least_contrast = 190;
  return !frame.empty() && shades_in(frame, field.seen.grown(-field.seen.height() / 4)).contrast() >= least_contrast;
}

/// Whether OCR has found other words than those that the tree has there, as it does where a toast lies over them.
bool says_something_else(const TextLine& line, const Element& under) {
  const std::u32string read = to_code_points(letters_and_digits(line.text));
  const std::u32string listed = to_code_points(letters_and_digits(under.text + under.value + under.hint));
  // The edits beyond those that only cut the listed text down to the length of a line.
  const std::size_t surplus = listed.size() - std::min(listed.size(), read.size());
  return read.size() > 2 && !under.password && 2 * (edit_distance(read, listed) - surplus) > read.size();
}

bool may_draw_unlisted_text(const Element& element) {
  const bool picture = element.role == Role::canvas || element.role == Role::image;
  const bool blank_button =
      element.role == Role::button && element.words.empty() && element.box.width() > 2 * element.box.height();
  return (picture || blank_button) && element.visible() && element.seen.width() >= smallest_readable.width &&
         element.seen.height() >= smallest_readable.height;
}

}  // namespace

Screen::Screen(Image frame, std::optional<Tree> tree, SystemUi system_ui)
    : frame_(std::move(frame)), tree_(std::move(tree)), system_ui_(std::move(system_ui)) {
  if (tree_ && system_ui_.keyboard.empty()) system_ui_.keyboard = tree_->keyboard;
  const bool is_native = !frame_.empty() && !knows_whole_page();
  blacked_out_ = is_native && shades_in(frame_, clear_area()).lightest < 4;
  if (!tree_) return;
  // A node that is left out hands its children to its parent.
  std::vector<int> ids;
  const auto id_of = [&](int index) { return index == no_node ? no_node : ids.at(static_cast<std::size_t>(index)); };
  for (Node node : tree_->nodes) {
    node.parent = id_of(node.parent);
    node.scroller = id_of(node.scroller);
    if (is_native) keep_clear(node, clear_area());
    if (node.value_may_be_hint && is_drawn_as_value(node, frame_)) node.value_may_be_hint = false;
    const bool kept = blacked_out_ || !is_contradicted(node, frame_);
    ids.push_back(kept ? static_cast<int>(elements_.size()) : node.parent);
    if (kept) add(node, Source::tree);
  }
  relate();
}

Box Screen::bounds() const {
  return frame_.empty() && !elements_.empty() ? elements_.front().box : Box::of(frame_.size());
}

Box Screen::clear_area() const { return frame_.empty() ? bounds() : system_ui_.clear_area(frame_.size()); }

bool Screen::lists_controls() const {
  return tree_ && std::ranges::none_of(elements_, [&](const Element& element) {
           return element.role == Role::canvas && element.visible() && element.seen.area() * 4 > bounds().area();
         });
}

bool Screen::is_within(int id, int ancestor) const {
  while (id > ancestor) id = (*this)[id].parent;
  return id == ancestor;
}

void Screen::add(const Node& node, Source source) {
  Element element{node};
  element.id = static_cast<int>(elements_.size());
  element.source = source;
  if (node.parent != no_node) {
    const Element& parent = (*this)[node.parent];
    element.row = parent.row;
    element.card = parent.card;
    element.control = parent.control;
  }
  if (node.item) element.row = element.id;
  if (node.role == Role::card || node.role == Role::dialog) element.card = element.id;
  // A clickable picture or word inside a button is still that button.
  const bool inside_control = element.control != no_node && is_control((*this)[element.control].role);
  if (is_control(node.role) || (node.clickable && !inside_control)) element.control = element.id;
  elements_.push_back(std::move(element));
}

void Screen::add(const TextLine& line) {
  Node node{.role = Role::text, .box = line.box, .seen = line.box, .text = line.text};
  for (const Element& element : elements_) {
    if (element.source != Source::tree || !element.visible() || share_inside(line.box, element.seen) < 0.5) continue;
    if (!element.text.empty() || element.role == Role::field || element.role == Role::select) {
      if (knows_whole_page() || !says_something_else(line, element)) return;  // the tree has it
      continue;
    }
    if (node.parent == no_node || element.seen.area() <= (*this)[node.parent].seen.area()) {
      node.parent = element.id;
      node.scroller = element.room.any() ? element.id : element.scroller;
      node.floating = element.floating;
      node.blocked = element.blocked;
      node.enabled = element.enabled;
    }
  }
  // A dialog's window hides the page from the tree, but not from OCR. Only a toast is as bright as the dialog.
  const auto is_dialog = [](const Element& element) { return element.role == Role::dialog && element.visible(); };
  if (!knows_whole_page() && !node.floating && std::ranges::any_of(elements_, is_dialog)) {
    node.blocked = true;
    if (!shades_in(frame_, line.box).is_vivid()) node.exposure = Exposure::covered;
  }
  add(node, Source::pixels);
}

bool Screen::belongs_to_app(const TextLine& line) const {
  const Point middle = line.box.center();
  const Box keyboard = system_ui_.keyboard;
  if (!keyboard.contains(middle)) return system_ui_.app_area(frame_.size()).contains(middle);
  // A toast can lie over the keys, between the suggestions and the space bar.
  return length_in_code_points(line.text) > 2 && std::abs(middle.x - keyboard.center().x) < keyboard.width() / 20 &&
         std::abs(middle.y - keyboard.center().y) < keyboard.height() * 3 / 10 && line.text.find_first_of(' ') != 1;
}

void Screen::relate() {
  std::vector<const Element*> last_piece(elements_.size());
  for (Element& element : elements_) element.words.clear();
  for (const Element& piece : elements_) {
    for (int id = piece.text.empty() ? no_node : piece.id; id != no_node; id = (*this)[id].parent) {
      const auto index = static_cast<std::size_t>(id);
      std::string& words = elements_[index].words;
      if (words.size() > most_word_bytes || (!piece.on_page() && elements_[index].on_page())) continue;
      if (last_piece[index] != nullptr) words += joint_between(*last_piece[index], piece);
      words += piece.text;
      last_piece[index] = &piece;
    }
  }
  for (Element& element : elements_) {
    if (!element.words.empty()) element.words = collapse_spaces(element.words);
  }
  find_nearby_labels(elements_);
  phrases_ = phrases_of(elements_);
}

std::vector<Box> Screen::unread_regions() const {
  if (pixels_read_ || frame_.empty()) return {};
  if (!knows_whole_page()) return {Box::of(frame_.size())};
  std::vector<Box> regions;
  for (const Element& element : elements_) {
    if (may_draw_unlisted_text(element)) regions.push_back(element.seen);
  }
  return regions;
}

Status Screen::read_pixels(TextReader& reader) {
  const std::vector<Box> regions = unread_regions();
  for (const Box region : regions) {
    TW_LET(lines, reader.read(frame_, region));
    for (const TextLine& line : lines) {
      const auto repeats = [&](const Element& other) {
        return other.source == Source::pixels && share_inside(line.box, other.box) > 0.7;
      };
      if (belongs_to_app(line) && std::ranges::none_of(elements_, repeats)) add(line);
    }
  }
  pixels_read_ = true;
  if (!regions.empty()) relate();
  return {};
}

}  // namespace tapwright
