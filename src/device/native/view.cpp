#include "device/native/view.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"

namespace tapwright::native {
namespace {

template <class Test>
bool holds(const View& view, const Test& test) {
  return test(view.node) || std::ranges::any_of(view.children, [&](const View& child) { return holds(child, test); });
}

bool says_something(const Node& node) { return !node.text.empty() || is_control(node.role) || node.clickable; }

bool is_mere_layout(const View& view) {
  const Node& node = view.node;
  return node.role == Role::group && !says_something(node) && !node.item && !node.selected && node.name.empty() &&
         view.scrolls == View::Scrolls::no;
}

/// Views of one class with the same parts, one under another, are the rows of a list.
void mark_rows(View& parent, Size screen) {
  const bool declared = parent.node.role == Role::list || parent.node.role == Role::table;
  std::map<std::string, std::vector<Node*>> alike;
  for (View& child : parent.children) {
    if (!holds(child, says_something) || child.node.box.height() * 10 > screen.height * 6) continue;
    child.node.item = child.node.item || declared;
    std::string shape = child.type + child.node.keywords;
    for (const View& part : child.children) shape += part.type + part.node.keywords;
    if (child.children.size() > 1 && child.node.role == Role::group) alike[shape].push_back(&child.node);
  }
  for (const auto& [shape, rows] : alike) {
    const bool stacked = rows.size() > 1 && rows.back()->box.top >= rows.front()->box.bottom - 2;
    for (Node* row : rows) row->item = row->item || stacked;
  }
}

void prepare(View& view, Size screen, double scale) {
  view.node.box = scaled(view.node.box, scale);
  for (View& child : view.children) prepare(child, screen, scale);
  mark_rows(view, screen);
}

class Builder {
 public:
  explicit Builder(Size screen) : screen_(Box::of(screen)) {}

  void add_window(View window) {
    const Box box = intersection(window.node.box, screen_);
    // Only the window in front is listed, and one that leaves room all round lies over another.
    const bool small = box.area() * 10 < screen_.area() * 8 && box.top > screen_.height() / 12;
    if (small && window.node.role == Role::group) window.node.role = Role::dialog;
    add(window, {.clip = screen_});
  }

  std::vector<Node> finish() {
    std::erase_if(blanks_, [&](int blank) { return has_content_over(at(blank).seen); });
    for (const int blank : blanks_) at(blank).role = Role::canvas;
    cover_behind_dialog();
    for (int bar = 0; bar < std::ssize(nodes_); ++bar) {
      if (is_bar(bar)) tuck_under(bar);
    }
    return std::move(nodes_);
  }

 private:
  struct Context {
    int parent = no_node;
    int scroller = no_node;
    Box clip;
    bool enabled = true;
    bool floating = false;
    bool in_control = false;
  };

  Node& at(int index) { return nodes_.at(static_cast<std::size_t>(index)); }

  int push(Node node, const Context& context) {
    node.parent = context.parent;
    node.scroller = context.scroller;
    node.floating = context.floating;
    nodes_.push_back(std::move(node));
    ends_.push_back(static_cast<int>(nodes_.size()));
    return ends_.back() - 1;
  }

  Role refined_role(const View& view, const Context& context) const {
    const Node& node = view.node;
    const int short_side = std::min(screen_.width(), screen_.height());
    const bool small = std::max(node.box.width(), node.box.height()) * 6 <= short_side;
    if (node.role == Role::image && small) return Role::icon;
    if (node.role == Role::canvas &&
        holds(view, [&](const Node& inner) { return &inner != &node && says_something(inner); })) {
      return Role::group;
    }
    if (node.role != Role::group && node.role != Role::text) return node.role;
    if (node.item) return Role::row;
    if (node.checked) return Role::checkbox;
    const bool has_controls =
        holds(view, [&](const Node& inner) { return &inner != &node && (is_control(inner.role) || inner.clickable); });
    if (node.clickable && !has_controls && !context.in_control && node.box.area() * 6 < screen_.area()) {
      return Role::button;
    }
    if (view.children.empty() && !node.text.empty()) return Role::text;
    return view.children.empty() && small && !node.name.empty() ? Role::icon : Role::group;
  }

  void add(const View& view, Context context) {
    Node node = view.node;
    node.seen = intersection(node.box, context.clip);
    const bool has_parent = context.parent != no_node;
    if (has_parent && (node.seen.empty() || (is_mere_layout(view) && view.children.size() == 1))) {
      for (const View& child : view.children) add(child, context);
      return;
    }
    node.role = refined_role(view, context);
    const bool blank =
        node.role == Role::group && !holds(view, says_something) && node.seen.area() * 4 > screen_.area();
    if (has_parent && !blank && is_mere_layout(view) && view.children.empty()) return;

    node.enabled = context.enabled = node.enabled && context.enabled;
    context.floating = context.floating || node.role == Role::dialog;
    // How far it can scroll is not known, so it is taken to have a page each way.
    if (view.scrolls == View::Scrolls::vertically) node.room.up = node.room.down = node.seen.height();
    if (view.scrolls == View::Scrolls::sideways) node.room.left = node.room.right = node.seen.width();
    const std::string words = node.role == Role::text ? "" : std::exchange(node.text, "");
    if (is_tickable(node.role) && fold(words) != "on" && fold(words) != "off") node.label = words;

    context.parent = push(node, context);
    if (blank) blanks_.push_back(context.parent);
    context.in_control = context.in_control || is_control(node.role);
    if (node.room.any()) {
      context.scroller = context.parent;
      context.clip = node.seen;
    }
    // A container's own text is a title or a repeat of its children's, and is not drawn.
    const bool children_speak =
        holds(view, [&](const Node& inner) { return &inner != &view.node && !inner.text.empty(); });
    if (!words.empty() && !children_speak && node.role != Role::canvas) {
      push({.role = Role::text, .box = node.box, .seen = node.seen, .text = words, .enabled = node.enabled}, context);
    }
    for (const View& child : view.children) add(child, context);
    ends_.at(static_cast<std::size_t>(context.parent)) = static_cast<int>(nodes_.size());
  }

  int end_of(int index) const { return ends_.at(static_cast<std::size_t>(index)); }

  bool has_content_over(Box area) const {
    return std::ranges::count_if(
               nodes_, [&](const Node& node) { return !node.text.empty() && share_inside(node.seen, area) > 0.5; }) > 3;
  }

  void cover_behind_dialog() {
    for (int dialog = static_cast<int>(nodes_.size()) - 1; dialog >= 0; --dialog) {
      if (at(dialog).role != Role::dialog) continue;
      for (int other = 0; other < dialog; ++other) {
        if (end_of(other) <= dialog) at(other).exposure = Exposure::covered;
      }
      return;
    }
  }

  bool is_bar(int index) {
    const Node& bar = at(index);
    return bar.exposure == Exposure::visible && bar.seen.width() * 10 >= screen_.width() * 8 &&
           bar.seen.height() * 6 < screen_.height() &&
           std::any_of(nodes_.begin() + index, nodes_.begin() + end_of(index), says_something);
  }

  /// What scrolls on under a bar that is drawn later cannot be read or tapped there.
  void tuck_under(int bar) {
    const Box cover = at(bar).seen;
    for (int index = 0; index < bar; ++index) {
      Node& node = at(index);
      const bool scrolls_past = node.scroller != no_node && end_of(node.scroller) <= bar;
      if (!scrolls_past || node.room.any() || intersection(node.seen, cover).empty()) continue;
      const Box pane = at(node.scroller).seen;
      if (cover.top - pane.top > pane.height() / 6 && pane.bottom - cover.bottom > pane.height() / 6) continue;
      const bool at_top = cover.center().y < pane.center().y;
      keep_clear(node, at_top ? Box{pane.left, cover.bottom, pane.right, pane.bottom}
                              : Box{pane.left, pane.top, pane.right, cover.top});
    }
  }

  Box screen_;
  std::vector<Node> nodes_;
  /// For each node, the index after its last descendant.
  std::vector<int> ends_;
  std::vector<int> blanks_;
};

}  // namespace

std::unexpected<Error> nested_too_deeply() {
  return error(ErrorKind::input, "is nested more than {} levels deep", deepest_nesting);
}

Tree to_tree(std::vector<View> windows, Box keyboard, Size screen, double scale) {
  Builder builder(screen);
  for (View& window : windows) {
    prepare(window, screen, scale);
    builder.add_window(std::move(window));
  }
  return {.nodes = builder.finish(), .keyboard = intersection(scaled(keyboard, scale), Box::of(screen))};
}

}  // namespace tapwright::native
