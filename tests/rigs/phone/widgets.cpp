#include "rigs/phone/widgets.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace tapwright::rigs {
namespace {

std::string words_in(const Widget& widget) {
  std::string words = widget.node.text;
  for (const Widget& child : widget.children) words += words_in(child);
  return words;
}

bool is_plain_text(const Widget& widget) { return widget.node.role == Role::text; }

class Converter {
 public:
  Converter(const Tree& page, Point origin, Box app)
      : page_(page), origin_(origin), app_(app), children_(page.nodes.size()) {
    for (std::size_t i = 1; i < page.nodes.size(); ++i)
      children_[static_cast<std::size_t>(std::max(0, page.nodes[i].parent))].push_back(i);
  }

  std::optional<Widget> convert(std::size_t index) {
    Widget widget{page_.nodes[index]};
    Node& node = widget.node;
    if (node.notice && node.floating) return std::nullopt;
    for (const std::size_t inner : children_[index]) {
      std::optional<Widget> child = convert(inner);
      // What is fixed to the screen is no part of what scrolls.
      if (child) (child->node.floating && !node.floating ? overlays : widget.children).push_back(std::move(*child));
    }
    node.box = intersection(node.seen.shifted(origin_), app_);
    if (node.box.empty() || (node.exposure != Exposure::visible && widget.children.empty())) return std::nullopt;
    const bool draws_its_words = node.role == Role::button || node.role == Role::heading || node.role == Role::option;
    if (draws_its_words && std::ranges::all_of(widget.children, is_plain_text)) {
      node.text = words_in(widget);
      widget.children.clear();
    }
    node.text = collapse_spaces(node.text);
    return widget;
  }

  std::vector<Widget> overlays;

 private:
  const Tree& page_;
  Point origin_;
  Box app_;
  std::vector<std::vector<std::size_t>> children_;
};

}  // namespace

Widget window_of(const Tree& page, Point origin, Box app, Box screen) {
  Converter converter(page, origin, app);
  for (std::size_t i = page.nodes.size(); i-- > 0;) {
    if (page.nodes[i].role != Role::dialog || page.nodes[i].exposure != Exposure::visible) continue;
    if (auto dialog = converter.convert(i)) return std::move(*dialog);
  }
  Widget window{{.box = screen}};
  if (auto content = page.nodes.empty() ? std::nullopt : converter.convert(0))
    window.children.push_back(std::move(*content));
  std::ranges::move(converter.overlays, std::back_inserter(window.children));
  return window;
}

}  // namespace tapwright::rigs
