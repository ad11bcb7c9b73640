#pragma once

#include <set>
#include <string>
#include <vector>

#include "screen/screen.hpp"

namespace tapwright::audit {

/// The text with each number as one "#".
std::string shape_of(const std::string& text);

/// What moves on a page whether or not it is touched: clocks, carousels, spinners.
class Restless {
 public:
  /// From two looks with no input between them.
  void learn(const Screen& earlier, const Screen& later);
  /// Where that is on the screen as it is scrolled now.
  std::vector<Box> areas_on(const Screen& screen) const;
  bool has_text(const std::string& text) const { return shapes_.contains(shape_of(text)); }

 private:
  /// On the page, and fixed to the screen.
  std::vector<Box> scrolling_;
  std::vector<Box> floating_;
  std::set<std::string> shapes_;
};

/// How the texts, inputs and icons of one screen differ from those of an earlier one. Both must outlive it.
struct Change {
  Change(const Screen& earlier, const Screen& later, const Restless& restless = {});

  struct Pair {
    const Element* was;
    const Element* now;
  };
  const Screen& before;
  const Screen& after;
  std::vector<Pair> kept;
  /// Texts and values that stayed in their place, and have other numbers now.
  std::vector<Pair> renumbered;
  std::vector<const Element*> gone;
  std::vector<const Element*> came;
  /// Those kept that something lies over now.
  std::vector<const Element*> hidden;
  /// The address, or the phone's activity, is another.
  bool moved = false;
  /// It is another page.
  bool turned = false;
  bool scrolled = false;

  /// What became of the first of these things within an element of the earlier screen; null if it is gone.
  const Element* heir_of(int element) const;
  std::vector<Pair> flipped() const;
  /// Whether anything differs but the focus and the scrolling.
  bool any() const;
  /// Whether things have moved apart or together, however the page is scrolled.
  bool is_shifted() const;
  /// Such as `“Saved” came; “Draft” went`.
  std::string account() const;
};

/// Only those that have letters or digits.
std::vector<const Element*> worded(std::vector<const Element*> elements);

/// Whether the frames differ by more than a caret, outside those areas and the system's bars.
bool is_repainted(const Screen& before, const Screen& after, const std::vector<Box>& ignored);

}  // namespace tapwright::audit
