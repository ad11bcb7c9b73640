#pragma once

#include <string>
#include <vector>

#include "locate/candidate.hpp"

namespace tapwright {

/// What an action's target was when the case passed, by which it is known again. It says nothing of where it was.
struct Landmark {
  Role role = Role::text;
  /// Empty where it has none, or where that is data which the step may mean to change.
  std::string label;
  /// The shape of an icon that stood beside others.
  std::string look;
  /// The labels of the nearest things of its sort, none of which it can have become.
  std::vector<std::string> among;
  /// The step's very words did not find it.
  bool loose = false;

  bool operator==(const Landmark&) const = default;
};

inline constexpr std::size_t most_neighbours = 10;

Landmark landmark_of(int element, const Screen& screen);

/// The control that it is part of, or else itself.
const Element& thing_of(int element, const Screen& screen);

/// What a person would call it: an input's label, or its words, or its name.
std::string label_of(const Element& thing);

/// Whether one could be taken for the other: fields, things that are ticked, and things that are tapped.
bool are_same_sort(Role a, Role b);

/// A control or icon that draws no letter or digit.
bool is_wordless(const Element& thing);

/// Whether it is the icon that the landmark describes; nothing if it is out of view, and has no name.
std::optional<bool> looks_like(const Landmark& landmark, const Element& thing, const Screen& screen);

/// Such as `the button “Save”`.
std::string describe(const Landmark& landmark);

}  // namespace tapwright
