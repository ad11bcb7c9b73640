#include "screen/screen.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "screen/arrangement.hpp"
#include "screen/confirmation.hpp"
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
    const bool is_blank = !blacked_out_ && is_contradicted(node, frame_);
    // On a phone it is a sign that its whole page lies under another.
    if (is_blank) node.exposure = Exposure::covered;
    const bool kept = !is_blank || is_native;
    ids.push_back(kept ? static_cast<int>(elements_.size()) : node.parent);
    if (kept) add({node});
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

void Screen::add(Element element) {
  const Node& node = element;
  element.id = static_cast<int>(elements_.size());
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

bool Screen::tree_has(const Element& thing) const {
  return std::ranges::any_of(elements_, [&](const Element& element) {
    if (element.source != Source::tree || !element.visible() || share_inside(thing.box, element.seen) < 0.5)
      return false;
    const bool holds_words = element.role == Role::field || element.role == Role::select;
    if (thing.role != Role::text)
      return !element.text.empty() || element.role == Role::slider ||
             (is_tickable(element.role) && element.words.empty()) || (holds_words && thing.role != Role::icon);
    if (knows_whole_page()) return holds_words || !element.text.empty();
    // A toast can lie over a field.
    const std::string listed = element.value + element.hint + element.label;
    return holds_words && (element.password || !says_something_else(thing.text, listed));
  });
}

const Element* Screen::holder_of(const Element& thing) const {
  const Element* holder = nullptr;
  for (const Element& element : elements_) {
    const bool holds = element.visible() && element.text.empty() && share_inside(thing.box, element.seen) > 0.55 &&
                       element.seen.area() >= thing.box.area() / 2;
    if (holds && (holder == nullptr || element.seen.area() <= holder->seen.area())) holder = &element;
  }
  return holder;
}

void Screen::add_from_pixels(Element thing) {
  const Element* holder = holder_of(thing);
  // A tree knows its controls and rows better than pixels do, wherever it can see.
  const bool is_guess =
      thing.role != Role::text && thing.role != Role::icon && !is_tickable(thing.role) && thing.role != Role::slider;
  const bool tree_sees = holder != nullptr && holder->source == Source::tree && holder->role != Role::canvas;
  if (!belongs_to_app(thing) || tree_has(thing) || (is_guess && tree_sees)) return;
  if (holder != nullptr) {
    thing.parent = holder->id;
    thing.scroller = holder->room.any() ? holder->id : holder->scroller;
    std::tie(thing.floating, thing.blocked, thing.enabled) =
        std::tie(holder->floating, holder->blocked, holder->enabled);
  }
  // Of what lies outside a dialog, only a toast is as bright as it is.
  const auto is_dialog = [](const Element& element) { return element.role == Role::dialog && element.visible(); };
  if (!knows_whole_page() && !thing.floating && std::ranges::any_of(elements_, is_dialog) &&
      !shades_in(frame_, thing.box).is_vivid()) {
    thing.exposure = Exposure::covered;
  }
  add(std::move(thing));
}

bool Screen::belongs_to_app(const Element& thing) const {
  const Point middle = thing.box.center();
  const Box keyboard = system_ui_.keyboard;
  if (!keyboard.contains(middle)) return system_ui_.app_area(frame_.size()).contains(middle);
  // A toast can lie over the keys, between the suggestions and the space bar.
  const auto is_keys = [&](std::string_view row) { return !says_something_else(thing.text, row); };
  return length_in_code_points(thing.text) > 2 && std::abs(middle.x - keyboard.center().x) < keyboard.width() / 20 &&
         std::abs(middle.y - keyboard.center().y) < keyboard.height() * 3 / 10 &&
         !is_keys("qwertyuiopasdfghjklzxcvbnm space english");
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

Status Screen::read_whole_frame(Vision vision) {
  TW_LET(lines, vision.text.read(frame_, bounds()));
  TW_LET(seen, perceive(frame_, std::move(lines), vision.icons, system_ui_));
  system_ui_ = seen.system_ui;
  if (!blacked_out_) confirm_by_pixels(elements_, frame_, seen);
  sort_by_nesting(seen.things);
  if (elements_.empty()) add(thing(Role::group, bounds()));
  if (!seen.dialog.empty() && !std::ranges::contains(elements_, Role::dialog, &Node::role)) {
    Element dialog = thing(Role::dialog, seen.dialog);
    dialog.floating = true;
    dialog.parent = 0;
    add(std::move(dialog));
  }
  for (Element& one : seen.things) add_from_pixels(std::move(one));
  relate();
  // Only its shade tells what a field holds from its hint.
  for (Element& field : elements_) {
    if (field.source != Source::pixels || field.role != Role::field) continue;
    field.value = field.words;
    field.value_may_be_hint = !is_drawn_as_value(field, frame_) || field.words.empty();
  }
  return {};
}

Status Screen::read_pixels(Vision vision) {
  const std::vector<Box> regions = unread_regions();
  if (regions.empty()) return {};
  if (!knows_whole_page()) return read_whole_frame(vision).transform([&] { pixels_read_ = true; });
  for (const Box region : regions) {
    TW_LET(lines, vision.text.read(frame_, region));
    for (const TextLine& line : lines) {
      const auto repeats = [&](const Element& other) {
        return other.source == Source::pixels && share_inside(line.box, other.box) > 0.7;
      };
      if (std::ranges::none_of(elements_, repeats)) add_from_pixels(thing(Role::text, line.box, line.text));
    }
  }
  pixels_read_ = true;
  relate();
  return {};
}

Status Screen::read_icons(Vision vision) {
  if (!knows_whole_page() || vision.icons == nullptr || frame_.empty() || std::exchange(icons_read_, true)) return {};
  std::vector<Element*> icons;
  std::vector<Box> glyphs;
  for (Element& element : elements_) {
    const bool is_bare_control = (element.role == Role::button || element.role == Role::link) && element.words.empty();
    const Box glyph =
        element.visible() && (element.role == Role::icon || is_bare_control) ? inked_part(frame_, element.seen) : Box();
    if (std::max(glyph.width(), glyph.height()) < smallest_readable.height) continue;
    icons.push_back(&element);
    glyphs.push_back(glyph);
  }
  TW_LET(guesses, vision.icons->read(frame_, glyphs));
  for (std::size_t i = 0; i < icons.size(); ++i) icons[i]->icon = guesses[i].meaning;
  return {};
}

bool stands_by_itself(const Element& element, const Screen& screen) {
  const bool is_drawn = !element.text.empty() || element.role == Role::icon || element.role == Role::image;
  const bool is_part = element.control != no_node && screen[element.control].role != Role::field &&
                       is_control(screen[element.control].role);
  return is_control(element.role) || (is_drawn && !is_part);
}

}  // namespace tapwright
