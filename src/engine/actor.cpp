#include "engine/actor.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "engine/typist.hpp"
#include "engine/wanted.hpp"
#include "language/paraphrase.hpp"
#include "locate/loading.hpp"

namespace tapwright {
namespace {

/// A stroke through the middle of `area`, kept off the screen's edges, where the system has gestures of its own.
std::pair<Point, Point> stroke_across(Box area, Direction direction, Box screen) {
  const int length = std::max(area.length_along(direction) * 7 / 10, screen.length_along(direction) / 6);
  const Point from = moved(area.center(), opposite(direction), area.length_along(direction) * 35 / 100);
  const Point to = moved(from, direction, length);
  return {from, {std::clamp(to.x, 2, screen.right - 2), std::clamp(to.y, 2, screen.bottom - 2)}};
}

}  // namespace

Attempt<> Actor::act(std::span<const Intent> readings, const Intent* next, Recall* recall) {
  next_ = next;
  std::vector<Wanted> wanted;
  std::vector<std::size_t> reading_of;
  const auto* first_scroll = std::get_if<intent::Scroll>(&readings.front());
  for (std::size_t i = 0; i < readings.size(); ++i) {
    const auto* scroll = std::get_if<intent::Scroll>(&readings[i]);
    if (first_scroll != nullptr && scroll != nullptr && scroll->until && scroll->within == first_scroll->within) {
      sought_.push_back({*scroll->until, Purpose::anchor, false});
      sought_readings_.push_back(i);
    }
    if (i > 0 && wanted.empty()) continue;
    std::ranges::move(wanted_by(readings[i], watcher_.scene().book), std::back_inserter(wanted));
    reading_of.resize(wanted.size(), i);
  }
  if (wanted.empty()) {
    TW_TRY(watcher_.look_after_response(deadline_));
    TW_TRY(watcher_.survey());
    if (watcher_.is_interrupted()) return interruption();
  } else {
    if (const auto* choose = std::get_if<intent::Choose>(&readings.front());
        choose != nullptr && choose->option.words) {
      TW_TRY(turn_open_wheel(wanted, choose->option));
    }
    TW_LET(found, finder_.find(wanted, recall));
    part_.found = {found.landmark};
    if (found.is_healed) part_.healed = recall->change_to(found);
    part_.reading = reading_of[found.choice];
    part_.evidence = found.description;
    wanted_ = wanted[found.choice];
    found_ = std::move(found);
  }
  return std::visit([&](const auto& action) { return carry_out(action); }, readings[part_.reading]);
}

Attempt<> Actor::act_on(const Intent& action, std::optional<Found> found) {
  found_ = std::move(found);
  if (found_) part_.evidence = found_->description;
  if (found_ && found_->element.id != no_node) part_.found = {found_->landmark};
  if (const auto* tap = std::get_if<intent::Tap>(&action)) return tap_found(tap->touch);
  return std::visit([&](const auto& one) { return carry_out(one); }, action);
}

void Actor::begin(Mark mark) {
  watcher_.begin_action();
  since_ = {};
  if (found_) {
    const Element& own = found_->element;
    const std::string said = wanted_.target.words ? wanted_.target.words->text : own.name;
    watcher_.history().touch(letters_and_digits(own.words).empty() ? said : own.words);
  }
  if (part_.before) return;  // the second tap of a choice
  part_.before = watcher_.current();
  part_.mark = mark;
}

Attempt<> Actor::perform(const Input& input, Mark mark) {
  const Instant start = watcher_.clock().now();
  begin(mark);
  TW_TRY(watcher_.perform(input));
  TW_TRY(watcher_.watch_response());
  deadline_.extend(watcher_.clock().now() - start);
  return {};
}

Attempt<> Actor::tap_found(Touch touch) {
  const Point point = found_->element.tap_point();
  if (!part_.found.empty() && part_.found.back() != found_->landmark) part_.found.push_back(found_->landmark);
  return perform(input::Press{point, touch}, {found_->box, point});
}

Attempt<> Actor::carry_out(const intent::Tap& tap) {
  if (!tap.or_turn_on || !tap.target.words) return tap_found(tap.touch);
  Wanted its_switch{tap.target, Purpose::tick};
  its_switch.target.kind = Kind::toggle;
  const Candidates switches = search(its_switch.target, its_switch.purpose, watcher_.scene()).found;
  if (switches.size() != 1 || watcher_.screen()[switches.front().element].role != Role::toggle) return tap_found();
  TW_LET(found, finder_.find(its_switch));
  part_.evidence = found.description;
  part_.found = {found.landmark};
  found_ = std::move(found);
  return carry_out(intent::Tick{tap.target, true});
}

Attempt<> Actor::carry_out(const intent::Operate& /*operate*/) { return tap_found(); }

Attempt<> Actor::carry_out(const intent::Answer& /*answer*/) { return tap_found(); }

Attempt<> Actor::find_focused_field() {
  TW_TRY(watcher_.consult_tree(deadline_));
  const auto elements = watcher_.screen().elements();
  const auto focused = std::ranges::find_if(
      elements, [](const Element& e) { return e.focused && e.role == Role::field && e.visible(); });
  const bool has_fields =
      std::ranges::any_of(elements, [](const Element& e) { return e.role == Role::field && e.source == Source::tree; });
  if (focused != elements.end()) {
    found_ = Found{0, *focused, focused->seen, describe(*focused, watcher_.screen()),
                   landmark_of(focused->id, watcher_.screen())};
  } else if (watcher_.screen().knows_whole_page() || has_fields) {
    TW_LET(only, finder_.find({{.kind = Kind::field}, Purpose::type}));
    found_ = std::move(only);
  }
  return {};
}

Attempt<> Actor::carry_out(const intent::Type& type) {
  if (!found_) TW_TRY(find_focused_field());
  // "Change the date to…" on a field that only opens a picker.
  const bool opens_picker = found_ && found_->element.read_only && found_->element.clickable &&
                            found_->element.enabled && type.text.form != Words::Form::quoted && type.replace;
  if (opens_picker || (found_ && found_->element.role == Role::select)) return choose_from_opened({.words = type.text});
  if (found_ && found_->element.role == Role::slider) return set_slider(type.text.text);
  if (found_ && found_->element.source == Source::pixels && type.replace && type.text.form != Words::Form::quoted &&
      !type.text.text.empty() && type.aim == intent::Type::Aim::none &&
      !watcher_.scene().book.mentions(WordList::passwords, found_->element.words))
    return change_by_sight(type);
  if (type.text.form != Words::Form::quoted && !type.target &&
      !search({.words = type.text}, Purpose::type, watcher_.scene()).found.empty()) {
    return stop(Verdict::undecided,
                std::format("{} names a field, so the step does not say what to type", in_quotes(type.text.text)),
                "Give the text in quotation marks.");
  }
  begin(found_ ? Mark{found_->box, found_->element.tap_point()} : Mark());
  part_.typed = type.text.text;
  TW_LET(evidence, Typist(watcher_, deadline_, secrets_).type(type, found_));
  part_.evidence = found_ ? std::format("{}; {}", found_->description, evidence) : evidence;
  since_.typed = true;
  return type.aim == intent::Type::Aim::none ? Attempt<>() : send_off(type);
}

Attempt<> Actor::send_off(const intent::Type& type) {
  const bool picks_next = next_ != nullptr && (std::holds_alternative<intent::Choose>(*next_) ||
                                               std::holds_alternative<intent::Tap>(*next_));
  const auto has_answered = [&] { return signature_of(*watcher_.before_action()) != signature_of(watcher_.screen()); };
  if (next_ != nullptr && std::holds_alternative<intent::PressKey>(*next_)) return {};
  TW_TRY(watcher_.settle(Calm::brief, deadline_));
  // Results that come as one types would be closed or taken by Enter.
  if (type.aim == intent::Type::Aim::search && picks_next && has_answered()) return {};
  TW_TRY(watcher_.perform(input::Keystroke{Key::enter}));
  TW_TRY(watcher_.watch_response());
  since_.typed = false;
  part_.evidence += ", then Enter was pressed";
  if (type.aim == intent::Type::Aim::search) return {};
  TW_TRY(watcher_.settle(Calm::brief, deadline_));
  const auto still_holds_it = [&](const Element& field) {
    return field.role == Role::field && field.focused && field.value == type.text.text;
  };
  if (std::ranges::none_of(watcher_.screen().elements(), still_holds_it)) return {};
  return stop(Verdict::undecided,
              std::format("Enter left {} in the field, so it is not known how to add it", in_quotes(type.text.text)),
              "Say what to type, and what to tap after that.");
}

Attempt<> Actor::carry_out(const intent::PressKey& press) {
  if (found_ && found_->element.source == Source::tree) TW_TRY(Typist(watcher_, deadline_, secrets_).focus(*found_));
  return perform(input::Keystroke{press.key}, {found_ ? found_->box : Box()});
}

Attempt<> Actor::carry_out(const intent::Tick& tick) {
  if (!tick.on || found_->element.checked != tick.on) return tap_found();
  part_.before = watcher_.current();
  part_.mark.box = found_->box;
  part_.evidence += *tick.on ? " was ticked already" : " was unticked already";
  return {};
}

Attempt<> Actor::carry_out(const intent::Swipe& swipe) {
  const Screen& screen = watcher_.screen();
  Box area = screen.clear_area();
  if (found_) {
    // Words stand for their row, and are too short to swipe along by themselves.
    const Element& element = found_->element;
    area = element.text.empty()                                      ? element.seen
           : element.row != no_node && !is_vertical(swipe.direction) ? screen[element.row].seen
                                                                     : found_->box;
    if (!element.text.empty() && element.row == no_node && !is_vertical(swipe.direction)) {
      area = element.parent != no_node && screen[element.parent].parent != no_node ? screen[element.parent].seen
                                                                                   : screen.bounds();
      area = {area.left, element.seen.top, area.right, element.seen.bottom};
    }
  }
  const auto [from, to] = stroke_across(area, swipe.direction, screen.bounds());
  return perform(input::Swipe{from, to}, {found_ ? found_->box : Box(), from, to});
}

Attempt<> Actor::carry_out(const intent::Drag& drag) {
  const Box bounds = watcher_.screen().bounds();
  Point to;
  if (const auto* direction = std::get_if<Direction>(&drag.to)) {
    to = moved(found_->element.tap_point(), *direction, bounds.length_along(*direction));
    to = {std::clamp(to.x, 2, bounds.right - 2), std::clamp(to.y, 2, bounds.bottom - 2)};
  } else {
    const Wanted destination{std::get<Target>(drag.to), Purpose::anchor, false};
    TW_TRY(finder_.find(destination));
    // Scrolling to one end may have moved the other.
    TW_LET(source, finder_.find(wanted_));
    TW_LET(now, finder_.choose({&destination, 1}));
    if (now.search.found.size() != 1 || !watcher_.screen()[now.search.found.front().element].visible()) {
      return stop(Verdict::undecided, "the two ends of the drag are not on the screen together");
    }
    const Element& end = watcher_.screen()[now.search.found.front().element];
    to = end.seen.center();
    part_.evidence = std::format("{}, onto {}", source.description, describe(end, watcher_.screen()));
    found_ = std::move(source);
  }
  const Point from = found_->element.tap_point();
  return perform(input::Drag{from, to}, {found_->box, from, to});
}

Attempt<> Actor::scroll_to(const Pane& pane, const intent::Scroll& scroll) {
  const auto is_there = [&](Care care) { return finder_.is_there(sought_, care); };
  if (scroll.until->words) watcher_.history().attend_to(scroll.until->words->text);
  if (scroll.towards) TW_TRY(scroller_.scroll_until(pane, *scroll.towards, is_there, Care::hasty));
  if (!scroll.towards) TW_TRY(watcher_.settle(Calm::brief, deadline_));
  TW_LET(choice, finder_.choose(sought_));
  const bool leads_to_claim = next_ != nullptr && std::holds_alternative<intent::Expect>(*next_);
  if (!scroll.towards && leads_to_claim && choice.search.found.empty() && watcher_.screen().knows_whole_page() &&
      explain_absence(sought_[choice.index].target, choice.search, watcher_.scene()).verdict == Verdict::undecided) {
    part_.evidence = "it was taken as a description of what the next expectation is about, and was not checked";
    return {};
  }
  // Any one of several will do.
  if (choice.search.found.size() > 1 && !sought_[choice.index].target.ordinal) {
    const Candidate& first = choice.search.found.front();
    if (watcher_.screen()[first.element].visible()) {
      part_.reading = sought_readings_[choice.index];
      part_.evidence = describe(watcher_.screen()[first.element], watcher_.screen());
      return {};
    }
    sought_[choice.index].target.ordinal = 1;
  }
  TW_LET(found, finder_.find(sought_));
  if (const auto& words = sought_[found.choice].target.words) watcher_.history().attend_to(words->text);
  part_.reading = sought_readings_[found.choice];
  part_.evidence = found.description;
  return {};
}

Attempt<> Actor::carry_out(const intent::Scroll& scroll) {
  const Direction towards = scroll.towards.value_or(Direction::down);
  if (!found_) TW_TRY(watcher_.hide_keyboard());
  const Pane pane = found_ ? scroller_.pane_for(found_->element.id, towards) : scroller_.main_pane(towards);
  const Point grip = scroller_.grip(pane);
  // Looking around is no action on the app, so a toast from the step before still counts after it.
  part_.before = watcher_.current();
  part_.mark = {.touch = grip, .release = moved(grip, opposite(towards), pane.area.length_along(towards) / 4)};
  if (scroll.until) return scroll_to(pane, scroll);
  if (!scroll.to_end) {
    TW_LET(moved, scroller_.scroll(pane, towards));
    part_.evidence = moved ? "it moved" : "it was at its end already";
    return {};
  }
  TW_LET(end, scroller_.scroll_to_end(pane, towards));
  if (end == Scroller::Sweep::endless) {
    return stop(Verdict::undecided, "the page kept growing, so its end was not reached",
                "Scroll until something is found instead.");
  }
  part_.evidence = "it is at its end";
  return {};
}

Attempt<> Actor::carry_out(const intent::Navigate& navigate) {
  const bool goes_back = std::holds_alternative<input::Back>(navigate.input) && !navigate.key_only;
  if (goes_back) TW_TRY(watcher_.hide_keyboard());
  Attempt<> done = perform(std::visit([](const auto& input) { return Input(input); }, navigate.input), {});
  if (done || !goes_back || done.error().fatal) return done;
  // An app that keeps its own stack of pages leaves the browser with none to go back to.
  Attempt<Found> own_button = finder_.find({{.words = Words{"back", Words::Form::plain}, .region = Region::top}});
  if (!own_button) return done;
  part_.evidence = own_button->description;
  found_ = std::move(*own_button);
  return tap_found();
}

Attempt<> Actor::carry_out(const intent::Pause& pause) {
  part_.before = watcher_.current();
  if (pause.duration) {
    deadline_.extend(*pause.duration);
    for (const Deadline end(watcher_.clock(), *pause.duration); !end.passed();) TW_TRY(watcher_.look_again());
    return {};
  }
  while (true) {
    if (watcher_.is_settled(Calm::complete)) {
      TW_TRY(watcher_.study(deadline_));
      if (!says_loading(watcher_.scene())) return {};
    }
    if (deadline_.passed()) {
      return stop(Verdict::undecided, "the page was still loading when the step's time ran out",
                  "If the app is just slow, raise --timeout.");
    }
    TW_TRY(watcher_.look_again());
  }
}

}  // namespace tapwright
