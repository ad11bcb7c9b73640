#include "engine/typist.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "locate/text_match.hpp"
#include "vision/pixels.hpp"

namespace tapwright {
namespace {

using namespace std::chrono_literals;

constexpr Duration focus_patience = 1500ms;
constexpr Duration careful_pace = 120ms;

const Element* focused_field(const Screen& screen) {
  const auto found =
      std::ranges::find_if(screen.elements(), [](const Element& e) { return e.focused && e.role == Role::field; });
  return found != screen.elements().end() ? &*found : nullptr;
}

bool holds(const Element& field, const std::string& expected) {
  return field.password ? length_in_code_points(field.value) == length_in_code_points(expected)
                        : reads_back(expected, field.value);
}

bool holds_any(const Element& field, const std::vector<std::string>& expected) {
  return std::ranges::any_of(expected, [&](const std::string& one) { return holds(field, one); });
}

/// A sign, or the one point among digits. Dates and telephone numbers have more than one.
bool changes_amount(std::u32string_view held, std::size_t at) {
  if (at + 1 == held.size() || !is_digit(held[at + 1])) return false;
  if (held[at] == U'-')
    return std::ranges::none_of(held.substr(0, at), [](char32_t c) { return is_digit(c) || is_letter(c); });
  return held[at] == U'.' && std::ranges::count(held, U'.') == 1;
}

/// In everything but how far down the screen it is.
bool looks_alike(const Element& a, const Element& b) {
  const auto traits = [](const Element& e) {
    return std::tie(e.label, e.nearby_label, e.name, e.hint, e.keywords, e.value, e.box.left);
  };
  return traits(a) == traits(b);
}

std::vector<std::string> drawn_texts(const Screen& screen) {
  std::vector<std::string> texts;
  for (const Element& element : screen.elements()) {
    if (!element.text.empty()) texts.push_back(element.text);
  }
  return texts;
}

void learn_hints(const Screen& before, const Screen& after, Box changed, Vocabulary& vocabulary) {
  for (const Element& field : before.elements()) {
    const bool is_pale = field.source == Source::pixels && field.value_may_be_hint && !field.value.empty();
    const bool has_gone = std::ranges::none_of(after.elements(), [&](const Element& text) {
      return !intersection(text.box, field.box).empty() && text.text.contains(field.value);
    });
    if (is_pale && has_gone && share_inside(changed, field.box) > 0.8) vocabulary.learn_hint(field.value);
  }
}

}  // namespace

bool reads_back(std::string_view typed, std::string_view held) {
  std::u32string wanted = to_code_points(fold(typed));
  const std::u32string got = to_code_points(fold(held));
  // A field may drop the separators between the groups of a number, or use its own.
  for (std::size_t i = 1; i + 1 < wanted.size(); ++i) {
    if (std::u32string_view(U" -/").contains(wanted[i]) && is_digit(wanted[i - 1]) && is_digit(wanted[i + 1])) {
      wanted.erase(i, 1);
    }
  }
  if (wanted.empty()) return letters_and_digits(held).empty();
  std::size_t matched = 0;
  for (std::size_t i = 0; i < got.size(); ++i) {
    if (matched == wanted.size() && std::u32string_view(got).substr(i) == U".00") break;
    if (matched < wanted.size() && got[i] == wanted[matched]) {
      ++matched;
    } else if (is_letter(got[i]) || is_digit(got[i]) || changes_amount(got, i)) {
      return false;
    }
  }
  return matched == wanted.size();
}

Attempt<std::optional<Element>> Typist::focus(const Found& field) {
  if (field.element.focused) return field.element;
  const std::shared_ptr<Screen> before = watcher_.current();
  const Element* earlier = focused_field(*before);
  TW_TRY(watcher_.perform(input::Press{field.element.tap_point()}));
  TW_TRY(watcher_.look());
  // The tap may open another field, as a search bar does; the one that had the focus before will not do, even if the
  // keyboard has moved it.
  const auto is_earlier = [&](const Element& now) {
    if (earlier == nullptr) return false;
    if (looks_alike(now, *earlier) && !looks_alike(now, field.element)) return true;
    return now.box == earlier->box && intersection(now.box, field.element.box) != now.box &&
           (looks_alike(now, *earlier) || !looks_alike(now, field.element));
  };
  for (const Deadline patience(watcher_.clock(), focus_patience);;) {
    const bool last_chance = patience.passed();
    TW_TRY(watcher_.consult_tree(deadline_));
    if (!watcher_.screen().tree()) return std::nullopt;
    if (const Element* now = focused_field(watcher_.screen()); now != nullptr && !is_earlier(*now)) return *now;
    if (last_chance) break;
    TW_TRY(watcher_.look_again());
  }
  return stop(Verdict::fail, field.description + " did not take the focus when it was tapped, so nothing was typed");
}

std::optional<Element> Typist::same_field(const Element& field) const {
  const Element* nearest = nullptr;
  const auto distance = [&](const Element& other) {
    return gap_between(other.box, field.box) + (other.focused ? 0 : 1);
  };
  for (const Element& other : watcher_.screen().elements()) {
    const bool alike = other.role == Role::field && other.label == field.label && other.name == field.name &&
                       other.password == field.password;
    if (alike && (other.focused || other.hint == field.hint) &&
        (nearest == nullptr || distance(other) < distance(*nearest))) {
      nearest = &other;
    }
  }
  return nearest != nullptr ? std::optional(*nearest) : std::nullopt;
}

Result<std::optional<Element>> Typist::read_back(const Element& field, const std::vector<std::string>& expected) {
  TW_TRY(watcher_.watch_response());
  const Deadline patience(watcher_.clock(), 3s);
  while (true) {
    const bool last_chance = patience.passed() || watcher_.is_settled(Calm::complete);
    TW_TRY(watcher_.consult_tree(deadline_));
    auto now = same_field(field);
    if ((now && holds_any(*now, expected)) || last_chance || !watcher_.screen().tree()) return now;
    TW_TRY(watcher_.look_again());
  }
}

/// Only where it is certain that nothing typed has gone anywhere.
bool Typist::may_retype(const Element& field, const Screen& before, std::uint64_t messages_before) const {
  const Activity& activity = watcher_.activity();
  const bool real_time = watcher_.scene().book.mentions(
      WordList::real_time, std::format("{} {} {}", field.any_label(), field.hint, field.name));
  return activity.known && activity.messages_sent == messages_before && !real_time &&
         drawn_texts(before) == drawn_texts(watcher_.screen());
}

Attempt<std::string> Typist::type_into_field(const intent::Type& type, const Element& field) {
  const std::string& text = type.text.text;
  std::vector<std::string> expected{type.replace ? text : field.value + text};
  if (field.value_may_be_hint) expected.push_back(text.empty() ? field.value : text);
  const std::shared_ptr<Screen> before = watcher_.current();
  const std::uint64_t messages_before = watcher_.activity().messages_sent;
  const bool is_native = !before->knows_whole_page();

  // Some phones give no value for a password.
  if (type.replace && (!field.value.empty() || (field.password && is_native))) {
    const auto length = field.value.empty() ? std::nullopt : std::optional(length_in_code_points(field.value));
    TW_TRY(watcher_.perform(input::Erase{length}));
  }
  if (!text.empty()) {
    TW_TRY(watcher_.perform(input::Text{.text = text, .at_end = !type.replace && !field.value.empty()}));
  }
  if (!type.read_back) return watcher_.watch_response().transform([] { return "it was not read back"; });
  TW_LET(now, read_back(field, expected));
  const bool untold = !watcher_.screen().tree() || (is_native && now && now->password && now->value.empty());
  if (untold) return read_back_by_sight(text, *before, field.password);

  // What a password field held before is not known, so it could not be typed again.
  const bool knows_all = !field.password || type.replace || field.value.empty();
  const bool lost_some = now && !holds_any(*now, expected) && knows_all;
  const bool retyped = lost_some && now->focused && may_retype(field, *before, messages_before);
  if (retyped) {
    TW_TRY(watcher_.perform(input::Erase{}));
    TW_TRY(watcher_.perform(input::Text{.text = expected.front(), .pace = careful_pace}));
    TW_LET(again, read_back(field, expected));
    now = std::move(again);
  }
  if (!now) return "the field took it and went away";
  if (!holds_any(*now, expected)) return explain_loss(text, expected.back(), *now, *before, retyped);
  return std::format("it reads back{}", retyped ? " after being typed a second time, slowly" : "");
}

Attempt<std::string> Typist::explain_loss(const std::string& text, const std::string& expected, const Element& field,
                                          const Screen& before, bool retyped) const {
  if (text.empty() && field.value_may_be_hint) return "it was erased, and shows what looks like its hint";
  // A code that spreads over several boxes, or real-time text that leaves the field for the conversation.
  std::string all_fields;
  for (const Element& element : watcher_.screen().elements()) {
    all_fields += element.role == Role::field ? element.value : "";
  }
  if (!field.focused && !text.empty() && all_fields.contains(text))
    return "it reads back from the boxes that it spread over";
  const SoughtText sought(text, watcher_.scene().book);
  if ((field.value.empty() || field.value_may_be_hint) &&
      sought.matches_on(watcher_.screen()).size() > sought.matches_on(before).size()) {
    return "it left the field and shows on the page";
  }
  const std::string held = field.password
                               ? std::format("{} characters instead of {}", length_in_code_points(field.value),
                                             length_in_code_points(expected))
                               : std::format("{} instead of {}", in_quotes(field.value), in_quotes(expected));
  return stop(Verdict::fail,
              std::format("the field holds {}{}", held, retyped ? ", also after typing it again slowly" : ""),
              "If the field is meant to refuse some of it, say “try to type” or “尝试输入”.");
}

Attempt<std::string> Typist::type_by_sight(const intent::Type& type, const std::optional<Found>& field) {
  if (type.replace) {
    TW_TRY(watcher_.perform(input::Erase{}));
    TW_TRY(watcher_.watch_response());
  }
  const std::shared_ptr<Screen> before = watcher_.current();
  if (!type.replace) TW_TRY(watcher_.read_pixels());
  if (!type.text.text.empty()) {
    TW_TRY(watcher_.perform(input::Text{.text = type.text.text, .at_end = !type.replace}));
    TW_TRY(watcher_.watch_response());
  }
  if (!type.read_back) return "it was not read back";
  const bool may_mask =
      field && (field->element.password || watcher_.scene().book.mentions(WordList::passwords, field->element.words));
  return read_back_by_sight(type.text.text, *before, may_mask);
}

Attempt<std::string> Typist::read_back_by_sight(const std::string& text, const Screen& before, bool may_mask) {
  if (text.empty()) return "it was erased; without a tree that cannot be read back";
  const std::string wanted = letters_and_digits(text);
  Box changed;
  for (const Deadline patience(watcher_.clock(), 3s);;) {
    const bool last_chance = patience.passed() || watcher_.is_settled(Calm::complete);
    TW_TRY(watcher_.survey());
    TW_TRY(watcher_.read_pixels());
    const Screen& screen = watcher_.screen();
    changed = changed_region(before.frame(), screen.frame(), screen.clear_area());
    // It may wrap, or be read in pieces.
    std::string shown;
    for (const Element& line : screen.elements()) {
      if (!intersection(line.box, changed).empty()) shown += letters_and_digits(line.text);
    }
    if (!shown.empty() && shown.contains(wanted)) {
      learn_hints(before, screen, changed, watcher_.vocabulary());
      return "it reads back from the pixels";
    }
    if (last_chance) break;
    TW_TRY(watcher_.look_again());
  }
  // Text that does not show may be a password, whatever the step calls the field.
  secrets_.add(text);
  if (may_mask && 2 * changed.width() > changed.height()) return "the field masks it";
  return stop(Verdict::undecided, "what was typed could not be read back from the pixels",
              "Tap the field first, then say just what to type.");
}

Attempt<std::string> Typist::type(const intent::Type& type, const std::optional<Found>& field) {
  const Instant start = watcher_.clock().now();
  std::optional<Element> focused;
  if (field && field->element.source == Source::pixels) {
    TW_TRY(watcher_.perform(input::Press{field->element.tap_point()}));
    TW_TRY(watcher_.watch_response());
  } else if (field) {
    if (field->element.password) secrets_.add(type.text.text);
    if (field->element.read_only) return stop(Verdict::fail, field->description + " is read-only");
    TW_LET(now, focus(*field));
    focused = std::move(now);
  }
  if (focused && focused->password) secrets_.add(type.text.text);
  Attempt<std::string> result = focused ? type_into_field(type, *focused) : type_by_sight(type, field);
  watcher_.vocabulary().learn_typed(type.text.text);
  deadline_.extend(watcher_.clock().now() - start);
  return result;
}

}  // namespace tapwright
