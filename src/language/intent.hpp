#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/clock.hpp"
#include "device/input.hpp"
#include "vision/colours.hpp"

namespace tapwright {

/// A label or value as the tester wrote it.
struct Words {
  /// How sure it is that these are the app's own words, and not a description such as "an error".
  enum class Form {
    plain,
    name,  // unquoted, but capitalised, numeric, or in another script than the sentence
    quoted,
  };

  std::string text;
  Form form = Form::quoted;

  bool operator==(const Words&) const = default;
};

/// The word that a tester uses for a thing, which is looser than its role.
enum class Kind {
  any,
  text,
  message,
  toast,
  heading,
  button,
  link,
  tab,
  option,
  icon,
  image,
  field,
  checkbox,
  radio,
  toggle,
  select,
  slider,
  row,
  column,
  list,
  table,
  card,
  dialog,
  navigation,
  banner,
  footer,
};
template <>
inline constexpr auto enum_names<Kind> =
    std::array{"any",    "text",  "message", "toast",    "heading", "button",     "link",   "tab",    "option",
               "icon",   "image", "field",   "checkbox", "radio",   "switch",     "select", "slider", "row",
               "column", "list",  "table",   "card",     "dialog",  "navigation", "header", "footer"};

constexpr bool is_message(Kind kind) { return kind == Kind::message || kind == Kind::toast; }
constexpr bool is_input(Kind kind) { return kind >= Kind::field && kind <= Kind::slider; }
constexpr bool is_container(Kind kind) { return kind >= Kind::row; }

enum class Region { top, bottom, left, right, top_left, top_right, bottom_left, bottom_right, center };
template <>
inline constexpr auto enum_names<Region> =
    std::array{"top", "bottom", "left", "right", "top_left", "top_right", "bottom_left", "bottom_right", "center"};

enum class Placement { inside, row_of, left_of, right_of, above, below, near, between };
template <>
inline constexpr auto enum_names<Placement> =
    std::array{"inside", "row_of", "left_of", "right_of", "above", "below", "near", "between"};

/// What sort of text a tester means by "the price" or "the title".
enum class Content { value, title, number, price, date, time, percentage };
template <>
inline constexpr auto enum_names<Content> =
    std::array{"value", "title", "number", "price", "date", "time", "percentage"};

struct Relation;

/// A description of something on the screen. Every part of it must hold.
struct Target {
  std::optional<Words> words;
  /// The words may be only a part of its text.
  bool partial = false;
  Kind kind = Kind::any;
  /// From 1 in reading order, or from -1 backwards.
  std::optional<int> ordinal;
  /// Of the thing that it is inside, or else of the screen.
  std::optional<Region> region;
  std::optional<bool> checked;
  bool focused = false;
  std::optional<Content> content;
  std::optional<Colour> colour;
  /// Those with `Placement::between` come in pairs.
  std::vector<Relation> relations;

  bool operator==(const Target&) const;
};

struct Relation {
  Placement placement = Placement::inside;
  Target anchor;

  bool operator==(const Relation&) const = default;
};

inline bool Target::operator==(const Target&) const = default;

enum class Comparison { exactly, at_least, at_most, more_than, fewer_than };
template <>
inline constexpr auto enum_names<Comparison> = std::array{"exactly", "at_least", "at_most", "more_than", "fewer_than"};

enum class Property { checked, enabled, empty, selected, focused };
template <>
inline constexpr auto enum_names<Property> = std::array{"checked", "enabled", "empty", "selected", "focused"};

/// What can be said of a target.
namespace predicate {

struct Shown {
  /// When negated: it only has to be gone now, whether or not it showed for a while.
  bool gone = false;
  bool operator==(const Shown&) const = default;
};

struct Reads {
  Words value;
  bool whole = true;
  bool operator==(const Reads&) const = default;
};

struct Counts {
  Comparison comparison = Comparison::exactly;
  int number = 0;
  bool operator==(const Counts&) const = default;
};

struct Is {
  Property property = Property::checked;
  bool operator==(const Is&) const = default;
};

/// The target's words are the page's title.
struct NamesPage {
  bool operator==(const NamesPage&) const = default;
};

}  // namespace predicate

struct Claim {
  Target target;
  std::variant<predicate::Shown, predicate::Reads, predicate::Counts, predicate::Is, predicate::NamesPage> predicate;
  bool negated = false;

  bool operator==(const Claim&) const = default;
};

/// What one clause of a step asks for.
namespace intent {

struct Tap {
  Target target;
  Touch touch = Touch::tap;
  /// Chinese has one verb for opening a thing and for turning it on, so a switch in its row is what is meant.
  bool or_turn_on = false;
};

/// Without a target, into the field that has the focus. An empty replacement clears the field.
struct Type {
  std::optional<Target> target;
  Words text;
  bool replace = false;
  /// False for "try to type", where the field is expected to refuse some of it.
  bool read_back = true;
};

struct PressKey {
  std::optional<Target> target;
  Key key = Key::enter;
};

/// Picks an option, opening `from` first if that is a drop-down.
struct Choose {
  Target option;
  std::optional<Target> from;
};

/// Without `on`, flips it.
struct Tick {
  Target target;
  std::optional<bool> on;
};

/// The direction is the finger's.
struct Swipe {
  std::optional<Target> target;
  Direction direction = Direction::left;
};

/// Onto another target, or as far as it goes in a direction.
struct Drag {
  Target target;
  std::variant<Target, Direction> to;
};

/// The direction is where the new content comes from. Without one, `until` is sought everywhere.
struct Scroll {
  std::optional<Target> within;
  std::optional<Direction> towards;
  bool to_end = false;
  std::optional<Target> until;
};

/// Presses the dialog's own button for yes or no.
struct Answer {
  bool accept = true;
};

struct Navigate {
  std::variant<input::Back, input::Reload, input::Open, input::Rotate, input::Home, input::HideKeyboard, input::App>
      input;
  /// Just the Back key, which a keyboard may take, rather than going back a page.
  bool key_only = false;
};

/// For the given time, or until the page has settled.
struct Pause {
  std::optional<Duration> duration;
};

/// All the claims must hold.
struct Expect {
  std::vector<Claim> claims;
  /// "Wait until", which is given longer.
  bool waits = false;
  std::optional<Duration> limit;
};

}  // namespace intent

using Intent =
    std::variant<intent::Tap, intent::Type, intent::PressKey, intent::Choose, intent::Tick, intent::Swipe, intent::Drag,
                 intent::Scroll, intent::Answer, intent::Navigate, intent::Pause, intent::Expect>;

}  // namespace tapwright
