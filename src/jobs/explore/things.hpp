#pragma once

#include <span>

#include "jobs/controls.hpp"
#include "jobs/explore/act.hpp"

namespace tapwright::explore {

/// A control, or a row, picture or text that might take a touch all the same.
struct Thing {
  Control control;
  Handle handle;
  /// Shared with what has the same place in the other entries of its list.
  std::string family;
  bool is_control = false;
  /// It lies in a list of data, such as orders, as against a menu.
  bool is_data = false;
};

/// In reading order.
std::vector<Thing> things_on(const Screen& screen);

/// The likeliest; null if it is gone.
const Thing* find_thing(const Handle& handle, std::span<const Thing> things);

/// The element's own, or else that of what holds it; null if there is none.
const Thing* thing_for(int element, std::span<const Thing> things, const Screen& screen);

std::string first_characters(const std::string& text, std::size_t most);
/// With an ellipsis where it is cut, by which the beginning of a secret is known.
std::string abridged(const std::string& text, std::size_t most);
/// Folded and abridged, with "#" for each number.
std::string gist_of(const std::string& text);

/// Whether the element, or one that holds it, has that role.
bool lies_in(Role role, int element, const Screen& screen);

}  // namespace tapwright::explore
