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

  /// What the text stands for, which is settled when the step runs.
  enum class Origin {
    written,
    bracketed,  // the name of a remembered value, if there is one by that name
    typed,      // "what was just typed", into the field that the text names or, for a number, in that step
  };

  std::string text;
  Form form = Form::quoted;
  Origin origin = Origin::written;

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
  backdrop,  // around a dialog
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
  popup,  // whatever an action has opened: a dialog, a menu, a wheel
  navigation,
  banner,
  footer,
};
template <>
inline constexpr auto enum_names<Kind> = std::array{
    "any",   "text",     "message", "toast",    "heading", "button",     "link",   "tab",    "option", "icon",
    "image", "backdrop", "field",   "checkbox", "radio",   "switch",     "select", "slider", "row",    "column",
    "list",  "table",    "card",    "dialog",   "popup",   "navigation", "header", "footer"};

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
enum class Content { value, title, number, price, date, time, percentage, body, error, success };
template <>
inline constexpr auto enum_names<Content> =
    std::array{"value", "title", "number", "price", "date", "time", "percentage", "body", "error", "success"};

/// A target that points back, which is settled when the step runs.
enum class Reference {
  none,
  last,   // "it", "that table"
  topic,  // what the sentence has been about, if anything
};
template <>
inline constexpr auto enum_names<Reference> = std::array{"none", "last", "topic"};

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
  bool selected = false;
  bool disabled = false;
  Reference reference = Reference::none;
  /// All that answer to it are meant.
  bool every = false;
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

enum class Property { checked, enabled, empty, selected, focused, struck, masked, read_only };
template <>
inline constexpr auto enum_names<Property> =
    std::array{"checked", "enabled", "empty", "selected", "focused", "struck", "masked", "read_only"};

enum class Trend { same, different, up, down };
template <>
inline constexpr auto enum_names<Trend> = std::array{"same", "different", "up", "down"};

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
  /// The two are compared as amounts.
  std::optional<Comparison> comparison;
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

/// The target's words are the page's title, or describe the page.
struct NamesPage {
  /// "Still on".
  bool stays = false;
  bool operator==(const NamesPage&) const = default;
};
/// Its value, or for rows their number, against what it was before the last action.
struct Changes {
  Trend trend = Trend::different;
  std::optional<Words> by;  // or, where it is just different, from what
  bool operator==(const Changes&) const = default;
};
/// In reading order.
struct Precedes {
  Target other;
  bool operator==(const Precedes&) const = default;
};
struct Sorted {
  bool descending = false;
  bool operator==(const Sorted&) const = default;
};
/// What the claim before it said, of another target, or else with another value.
struct Likewise {
  std::optional<Words> value;
  bool operator==(const Likewise&) const = default;
};

}  // namespace predicate

struct Claim {
  Target target;
  std::variant<predicate::Shown, predicate::Reads, predicate::Counts, predicate::Is, predicate::NamesPage,
               predicate::Changes, predicate::Precedes, predicate::Sorted, predicate::Likewise>
      predicate;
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
  /// "Open X" rather than "tap X", which after a tap may only say what that was for.
  bool is_goal = false;
};

/// Without a target, into the field that has the focus. An empty replacement clears the field.
struct Type {
  std::optional<Target> target;
  Words text;
  bool replace = false;
  /// False for "try to type", where the field is expected to refuse some of it.
  bool read_back = true;
  /// What the text is for, where the step leaves it to Tapwright how to send it off.
  enum class Aim { none, search, add };
  Aim aim = Aim::none;
};

struct PressKey {
  std::optional<Target> target;
  Key key = Key::enter;
};

/// Picks an option, opening `from` first if that is a drop-down.
struct Choose {
  Target option;
  std::optional<Target> from;
  /// A wheel is only turned to it, and not confirmed.
  bool only_turns = false;
  /// It follows another choice from the same place, which may have brought it up.
  bool follows = false;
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
  /// One of them is enough.
  bool any = false;
  /// What the clause is about, for those that go on from it.
  std::optional<Target> topic;
  /// It has no verb, as "Name: Ann" has none, and so may have been meant as an action.
  bool is_terse = false;
  /// "Tap + until…": the action before it is done again until it holds.
  bool ends_repeats = false;
};
/// "Delete X", "save": a tap on whichever control does that, to the object if there is one.
struct Operate {
  Words verb;
  std::optional<Target> object;
};
/// Gets to a page, unless the last action has led there.
struct Visit {
  Words page;
  bool back = false;
};
/// Does earlier steps again: those from `first` to `last`, or else the latest. With a value, types that instead.
struct Repeat {
  std::optional<int> first;
  std::optional<int> last;
  std::optional<Words> value;
  /// "The same for Bob": what takes the place of the row that was acted on.
  std::optional<Words> other;
  /// "Open it again": the action that opened the last dialog.
  bool reopens = false;
};
struct Remember {
  Target target;
  std::string name;
};
/// Makes what follows depend on the screen.
struct Branch {
  /// Without claims, on whether the next action's target is there.
  Expect condition;
  bool otherwise = false;
  /// It governs only the rest of its own clause.
  bool brief = false;
  /// "On the way": it is watched for, rather than asked once.
  bool standing = false;
};
/// "The task has succeeded", or has failed.
struct Conclude {
  bool success = true;
};
/// Words that ask for nothing.
struct Remark {
  enum class Kind { page, purpose, aside };
  Kind kind = Kind::aside;
  std::string text;
};
/// Steps from a project's phrasebook.
struct Routine {
  /// How far routines may call one another.
  static constexpr int deepest = 8;

  std::string name;
  std::vector<std::string> steps;
  std::vector<std::pair<std::string, Words>> arguments;
};
/// A user's own function. Arguments that are not quoted are numbers or constants.
struct Call {
  std::string function;
  std::vector<Words> arguments;
  /// What it is expected to return.
  std::vector<std::string> names;
};
/// A claim for the model if there is one, which ends the case unless it holds.
struct Assert {
  Words claim;
};

}  // namespace intent

using Intent =
    std::variant<intent::Tap, intent::Type, intent::PressKey, intent::Choose, intent::Tick, intent::Swipe, intent::Drag,
                 intent::Scroll, intent::Answer, intent::Navigate, intent::Pause, intent::Expect, intent::Operate,
                 intent::Visit, intent::Repeat, intent::Remember, intent::Branch, intent::Conclude, intent::Remark,
                 intent::Routine, intent::Call, intent::Assert>;

template <>
inline constexpr auto enum_names<intent::Type::Aim> = std::array{"none", "search", "add"};
template <>
inline constexpr auto enum_names<intent::Remark::Kind> = std::array{"page", "purpose", "aside"};

}  // namespace tapwright
