#include "engine/toasts.hpp"

#include <algorithm>

#include "vision/pixels.hpp"

namespace tapwright {
namespace {

template <class Test>
bool has_text_at(Box place, const Screen& screen, const Test& test) {
  return std::ranges::any_of(screen.elements(), [&](const Element& text) {
    return !text.text.empty() && text.visible() && !intersection(text.box, place).empty() && test(text);
  });
}

/// Its backdrop went with it and the rest of the page stayed, and no other label has taken its exact place.
bool lay_over_page(const Element& text, const Moments& moments) {
  const auto takes_its_place = [&](const Element& other) {
    const Point offset{other.box.center().x - text.box.center().x, other.box.center().y - text.box.center().y};
    return std::max(std::abs(offset.x), std::abs(offset.y)) * 4 < text.box.height();
  };
  return could_be_toast(text, moments.then) &&
         changed_share(moments.then.frame(), moments.now.frame(), text.box) > 0.7 &&
         changed_share(moments.then.frame(), moments.now.frame(), moments.now.bounds()) < 0.15 &&
         !has_text_at(text.box, moments.now, takes_its_place);
}

}  // namespace

bool was_toast(const Element& text, bool called_a_message, const Moments& moments) {
  if (text.notice) {
    const auto is_notice = [](const Element& other) { return other.notice; };
    return (moments.before != nullptr && !has_text_at(text.box, *moments.before, is_notice)) ||
           !has_text_at(text.box, moments.now, is_notice);
  }
  if (text.source != Source::pixels && !called_a_message) return false;
  return !has_text_at(text.box, moments.now, [](const Element&) { return true; }) || lay_over_page(text, moments);
}

bool could_be_toast(const Element& text, const Screen& screen) {
  const Box bounds = screen.bounds();
  const Point middle = text.box.center();
  return text.source == Source::pixels &&
         (std::abs(middle.x - bounds.center().x) < bounds.width() / 10 || middle.y > bounds.height() * 3 / 4);
}

}  // namespace tapwright
