#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "base/geometry.hpp"

namespace tapwright {

enum class Role {
  group,
  text,
  heading,
  button,
  link,
  tab,
  option,
  field,
  checkbox,
  radio,
  toggle,
  select,
  slider,
  icon,
  image,
  canvas,
  progress,
  row,
  cell,
  list,
  table,
  card,
  dialog,
  navigation,
  banner,
  footer,
};
template <>
inline constexpr auto enum_names<Role> =
    std::array{"group", "text",   "heading", "button", "link",   "tab",        "option", "field",    "checkbox",
               "radio", "switch", "select",  "slider", "icon",   "image",      "canvas", "progress", "row",
               "cell",  "list",   "table",   "card",   "dialog", "navigation", "banner", "footer"};

constexpr bool is_tickable(Role role) { return role == Role::checkbox || role == Role::radio || role == Role::toggle; }
/// A control that holds something the user chose.
constexpr bool is_input(Role role) { return role >= Role::field && role <= Role::slider; }
constexpr bool is_control(Role role) { return role >= Role::button && role <= Role::slider; }

enum class Exposure {
  visible,
  scrolled_away,  // scrolling should bring it into view, or out from under a bar
  covered,        // it lies under something else
};
template <>
inline constexpr auto enum_names<Exposure> = std::array{"visible", "scrolled_away", "covered"};

/// How many pixels of content are left to scroll to in each direction.
struct ScrollRoom {
  int left = 0;
  int up = 0;
  int right = 0;
  int down = 0;

  constexpr int towards(Direction direction) const {
    if (is_vertical(direction)) return direction == Direction::up ? up : down;
    return direction == Direction::left ? left : right;
  }
  constexpr bool any() const { return left > 0 || up > 0 || right > 0 || down > 0; }
  bool operator==(const ScrollRoom&) const = default;
};

/// What a field declares that it takes, in HTML's terms. Anything may be unknown, and then is empty.
struct Demands {
  /// Such as "email", "number" or "date"; "lines" for several lines of text.
  std::string type;
  /// What a browser may fill it with, such as "postal-code".
  std::string purpose;
  std::string pattern;
  std::string least;
  std::string most;
  int shortest = 0;
  int longest = 0;
  bool required = false;
  /// The app has marked what it holds as wrong.
  bool refused = false;
  /// What the browser would say against what it holds.
  std::string complaint;

  bool operator==(const Demands&) const = default;
};

inline constexpr int no_node = -1;

/// One thing in a view tree, in the same terms for every device.
struct Node {
  Role role = Role::group;
  int parent = no_node;
  /// The nearest ancestor whose scrolling moves it.
  int scroller = no_node;

  /// All of it, which may reach beyond the screen.
  Box box;
  /// The part that is on the screen and not clipped.
  Box seen;
  /// Where a tap reaches it, if that is not just the middle of `seen`.
  std::optional<Point> tap;
  Exposure exposure = Exposure::visible;
  ScrollRoom room;

  /// The words that it draws itself.
  std::string text;
  /// What it is called without being drawn: a description for screen readers, or a tooltip.
  std::string name;
  /// The words that the app declares as its label.
  std::string label;
  /// What an empty field shows.
  std::string hint;
  /// What a field or select holds. A password is one bullet for each character.
  std::string value;
  /// The options of a select that is closed, where the device knows them.
  std::vector<std::string> choices;
  /// Its developers' names for it. Evidence of what an icon means; never stored in a case or script.
  std::string keywords;
  /// Where a link says that it goes; empty if that is not known, or is nowhere.
  std::string address;
  Demands demands;

  std::optional<bool> checked;
  /// Whether what it folds out is showing, where the app declares that.
  std::optional<bool> expanded;
  bool enabled = true;
  bool selected = false;
  bool focused = false;
  bool password = false;
  bool read_only = false;
  bool clickable = false;
  /// One of a list's repeated entries, whatever its role.
  bool item = false;
  /// A table cell that names or totals its column or row, rather than holding data.
  bool header = false;
  /// Fixed to the screen rather than to the page.
  bool floating = false;
  /// Part of something shaped like a toast.
  bool notice = false;
  /// In an animation that will end.
  bool moving = false;
  /// Something invisible would take a tap meant for it.
  bool blocked = false;
  /// Text with a line through it.
  bool struck = false;
  /// Pale grey text, which may be a placeholder.
  bool faint = false;
  /// Text that carries on the sentence of the text before it. The spaces at their ends are then significant.
  bool joined = false;
  /// The device does not say whether this field's value is what it holds or only its hint.
  bool value_may_be_hint = false;

  bool operator==(const Node&) const = default;
};

/// Cuts what is seen of a node down to `clear`. One that is mostly outside has to be scrolled to.
void keep_clear(Node& node, Box clear);

struct Tree {
  /// In reading order, each after its parent.
  std::vector<Node> nodes;
  /// Whether it also lists what is scrolled out of view, as a web page's does.
  bool whole_page = false;
  /// Where the keyboard is, if the tree tells.
  Box keyboard;

  bool operator==(const Tree&) const = default;
};

/// What the system draws around and over the app. A box is empty where there is no such thing, or it is not known.
struct SystemUi {
  Box status_bar;
  Box navigation_bar;
  Box keyboard;
  /// The app in front, such as "com.example.shop/.MainActivity", or a browser's address.
  std::string foreground;

  /// The screen without its bars.
  Box app_area(Size screen) const;
  /// The same, without the keyboard too.
  Box clear_area(Size screen) const;

  bool operator==(const SystemUi&) const = default;
};

}  // namespace tapwright
