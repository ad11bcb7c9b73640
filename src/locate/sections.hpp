#pragma once

#include <optional>

#include "screen/screen.hpp"

namespace tapwright {

/// The part of a page that some words stand over: a card, or what follows a heading up to the next one.
struct Section {
  int container = no_node;
  /// In reading order, the ids that belong to it.
  int first = 0;
  int end = 0;

  bool holds(const Element& element, const Screen& screen) const;
};

/// Nothing if the words are neither in a card nor at the head of anything.
std::optional<Section> section_named_by(const Element& text, const Screen& screen);

/// The group that a caption on a line of its own stands over; `no_node` if there is none.
int group_after(const Element& caption, const Screen& screen);

/// The element itself or its nearest ancestor with that role; `no_node` if there is none.
int enclosing(Role role, int element, const Screen& screen);

}  // namespace tapwright
