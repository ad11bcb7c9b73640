#pragma once

#include <optional>
#include <string>
#include <vector>

#include "language/phrasebook.hpp"
#include "screen/screen.hpp"

namespace tapwright {

/// Something that a user could tap.
struct Control {
  int element = no_node;
  /// By which it is known again on a later look at its page.
  std::string key;
  /// Its first words, or else its name; empty for a bare icon.
  std::string label;
  /// The first words of its row or card, where those are not its own.
  std::string context;
  /// False for words and marks that only pixels show, which may be no control at all.
  bool is_sure = true;
};

/// In reading order, with those that are scrolled away where the screen knows them.
std::vector<Control> controls_of(const Screen& screen);

/// What a tap there operates. Where nothing is known at that point, it has no element.
Control control_at(Point point, const Screen& screen);

/// The element and all that is inside it, in reading order.
std::vector<const Element*> parts_of(int element, const Screen& screen);

/// The first text inside the element that has a letter and lies outside `except`; empty if there is none.
std::string first_words(int element, const Screen& screen, int except = no_node);

/// Whether the control, or an icon in it, has that icon's looks, or else its developers' name for it.
bool looks_like_icon(int element, const std::string& icon, const Screen& screen);
bool is_called_icon(int element, const std::string& icon, const Screen& screen, const Phrasebook& book);

/// Any element, as if it were a control. It has no key.
Control as_control(const Element& element, const Screen& screen);

/// A step that taps just this control, and that reads back as such. `by_place` is for one whose words will not last.
std::string step_for(const Control& control, const Screen& screen, const Phrasebook& book, bool by_place = false);

}  // namespace tapwright
