// The actions that pick a value: from a drop-down, on a wheel, along a slider.
#include <algorithm>
#include <format>
#include <map>

#include "base/text.hpp"
#include "engine/actor.hpp"
#include "engine/typist.hpp"
#include "locate/amounts.hpp"
#include "locate/popups.hpp"

namespace tapwright {
namespace {

constexpr int most_turns = 20;
constexpr int most_slides = 12;

struct Wheel {
  Point middle;
  int pitch = 0;
};

/// The columns of evenly stacked words in the open picker that no scrolling moves.
std::vector<Wheel> wheels_on(const Scene& scene) {
  const Screen& screen = scene.screen;
  const Candidates opened = popups(scene);
  std::map<int, std::vector<Point>> columns;
  for (const Element& text : screen.elements()) {
    if (opened.size() != 1 || text.text.empty() || !text.visible() ||
        !screen.is_within(text.id, opened.front().element))
      continue;
    const auto column = std::ranges::find_if(
        columns, [&](const auto& other) { return std::abs(other.first - text.box.center().x) < 8; });
    (column != columns.end() ? column->second : columns[text.box.center().x]).push_back(text.box.center());
  }
  std::vector<Wheel> wheels;
  for (auto& [x, places] : columns) {
    if (places.size() < 3) continue;
    std::ranges::sort(places, {}, &Point::y);
    wheels.push_back({places[places.size() / 2], places.back().y - places[places.size() - 2].y});
  }
  return wheels;
}

/// Its own, or else the nearest figure.
std::optional<double> value_of(const Element& slider, const Screen& screen) {
  if (const auto own = amount_in(slider.value)) return own;
  const Element* nearest = nullptr;
  for (const Element& text : screen.elements()) {
    if (text.text.empty() || !amount_in(text.words) || gap_between(text.box, slider.box) > 3 * text.box.height())
      continue;
    if (nearest == nullptr || gap_between(text.box, slider.box) < gap_between(nearest->box, slider.box))
      nearest = &text;
  }
  return nearest != nullptr ? amount_in(nearest->words) : std::nullopt;
}

/// The plain words that come next on a label's line; null if there are none.
const Element* value_beside(const Element& label, const Screen& screen) {
  const Element* next = nullptr;
  for (const Element& text : screen.elements()) {
    if (!text.text.empty() && on_same_line(text.box, label.box) && text.box.left > label.box.center().x &&
        (next == nullptr || text.box.left < next->box.left))
      next = &text;
  }
  return label.role == Role::text && next != nullptr && next->control == no_node ? next : nullptr;
}

/// Closes in on the place along a slider that has a value.
class Bracket {
 public:
  Bracket(int left, int right) : low_{.x = left}, high_{.x = right} {}

  void note(int x, double value, double wanted) { (value < wanted ? low_ : high_) = {x, value}; }
  bool is_closed() const { return high_.x - low_.x < 2; }
  int guess(double wanted) const {
    const double share = low_.value && high_.value ? (wanted - *low_.value) / (*high_.value - *low_.value) : 0.5;
    return std::clamp(low_.x + static_cast<int>(std::lround(share * (high_.x - low_.x))), low_.x + 1, high_.x - 1);
  }

 private:
  struct End {
    int x = 0;
    std::optional<double> value;
  };
  End low_;
  End high_;
};

}  // namespace

Attempt<> Actor::set_slider(const std::string& value) {
  const auto wanted = amount_in(value);
  if (!wanted)
    return stop(Verdict::undecided, in_quotes(value) + " is no number to set a slider to",
                "Drag it left or right instead.");
  const int width = watcher_.screen().bounds().width();
  const int level = found_->element.seen.center().y;
  Bracket bracket(2, width - 2);
  std::optional<int> last_x;
  for (int slide = 0; slide < most_slides; ++slide) {
    const auto elements = watcher_.screen().elements();
    const auto slider = std::ranges::find_if(elements, [&](const Element& e) {
      return e.role == Role::slider && e.seen.top <= level && level < e.seen.bottom;
    });
    const auto now = slider != elements.end() ? value_of(*slider, watcher_.screen()) : std::nullopt;
    if (now && compares(*now, Comparison::exactly, *wanted)) {
      part_.evidence += " is at " + value;
      return {};
    }
    if (now && last_x) bracket.note(*last_x, *now, *wanted);
    if (!now || bracket.is_closed()) break;
    const Point from = slider->seen.center();
    Point to{bracket.guess(*wanted), from.y};
    // So short a move would be taken for a tap, so the knob goes away first.
    const bool is_short = std::abs(to.x - from.x) < width / 16;
    if (is_short) to.x += (to.x < width / 2 ? 1 : -1) * width / 5;
    last_x = is_short ? std::nullopt : std::optional(to.x);
    TW_TRY(perform(input::Drag{from, to}, {found_->box, from, to}));
    TW_TRY(watcher_.settle(Calm::brief, deadline_));
  }
  return stop(Verdict::undecided, std::format("{} could not be brought to {}", found_->description, value),
              "Drag it left or right instead.");
}

Attempt<bool> Actor::turn_wheel_to(const Wanted& option) {
  const auto is_in_view = [&] {
    const Candidates found = search(option.target, option.purpose, watcher_.scene()).found;
    return std::ranges::any_of(found, [&](const Candidate& one) {
      return watcher_.screen()[one.element].visible() || watcher_.screen()[one.element].scroller != no_node;
    });
  };
  TW_TRY(watcher_.settle(Calm::brief, deadline_));
  for (const Wheel& wheel : is_in_view() ? std::vector<Wheel>() : wheels_on(watcher_.scene())) {
    for (const int way : {-1, 1}) {
      for (int turn = 0; turn < most_turns; ++turn) {
        const PageSignature before = signature_of(watcher_.screen());
        TW_TRY(perform(input::Drag{wheel.middle, {wheel.middle.x, wheel.middle.y + (2 * way * wheel.pitch)}}, {}));
        TW_TRY(watcher_.settle(Calm::brief, deadline_));
        if (is_in_view()) return true;
        if (signature_of(watcher_.screen()) == before) break;
      }
    }
  }
  return is_in_view();
}

Attempt<> Actor::turn_open_wheel(std::span<const Wanted> wanted, const Target& option) {
  TW_TRY(watcher_.settle(Calm::brief, deadline_));
  TW_LET(is_there, finder_.is_there(wanted, Care::thorough));
  if (is_there || !watcher_.screen().tree()) return {};
  TW_TRY(turn_wheel_to({{.words = option.words}, Purpose::option}));
  return {};
}

bool Actor::next_confirms() const {
  if (next_ == nullptr) return false;
  const Phrasebook& book = watcher_.scene().book;
  const auto answers = [&](const std::optional<Words>& words) {
    return words &&
           (book.lists(WordList::accept, fold(words->text)) || book.lists(WordList::dismiss, fold(words->text)));
  };
  if (const auto* tap = std::get_if<intent::Tap>(next_)) return answers(tap->target.words);
  if (const auto* operate = std::get_if<intent::Operate>(next_)) return answers(operate->verb);
  return std::holds_alternative<intent::Answer>(*next_);
}

/// A picker that brought its own "OK" wants it pressed.
Attempt<> Actor::confirm_choice(const Screen& closed) {
  if (next_confirms()) return {};
  TW_TRY(watcher_.settle(Calm::brief, deadline_));
  for (const std::string& word : watcher_.scene().book.words(WordList::accept)) {
    const Wanted confirm{{.words = Words{word}}};
    const auto shows_it = [&](const Screen& screen) {
      return !search(confirm.target, Purpose::tap, watcher_.scene_of(screen)).found.empty();
    };
    if (!shows_it(watcher_.screen()) || !shows_it(*watcher_.before_action()) || shows_it(closed)) continue;
    TW_LET(button, finder_.find(confirm));
    part_.evidence += ", then " + button.description;
    found_ = std::move(button);
    return tap_found();
  }
  return {};
}

Attempt<> Actor::choose_from_opened(const Target& option) {
  const std::string opener = found_->description;
  const bool knows_options = !found_->element.choices.empty();
  const std::shared_ptr<Screen> closed = watcher_.current();
  TW_TRY(tap_found());
  const Wanted listed{.target = {.words = option.words,
                                 .partial = option.partial,
                                 .kind = option.words ? Kind::any : Kind::option,
                                 .ordinal = option.ordinal},
                      .purpose = Purpose::option,
                      .prefers_new = true};
  if (!knows_options && option.words) TW_TRY(turn_wheel_to(listed));
  Attempt<Found> sought = finder_.find(listed);
  if (!sought && !knows_options && sought.error().outcome.verdict == Verdict::fail) {
    sought.error().outcome.verdict = Verdict::undecided;
    sought.error().outcome.reason += " among the options that came up";
  }
  TW_LET(found, std::move(sought));
  if (found.element.role == Role::select) return stop(Verdict::fail, opener + " did not open when it was tapped");
  part_.evidence = std::format("{}, then {}", opener, found.description);
  found_ = std::move(found);
  TW_TRY(tap_found());
  return confirm_choice(*closed);
}

Attempt<> Actor::change_by_sight(const intent::Type& type) {
  const std::shared_ptr<Screen> closed = watcher_.current();
  if (const Element* value = value_beside(found_->element, *closed)) found_->element.tap = value->box.center();
  TW_TRY(tap_found());
  TW_TRY(watcher_.settle(Calm::brief, deadline_));
  const Wanted listed{.target = {.words = type.text}, .purpose = Purpose::option, .prefers_new = true};
  const auto count_on = [&](const Screen& screen) {
    return search(listed.target, listed.purpose, watcher_.scene_of(screen)).found.size();
  };
  if (count_on(watcher_.screen()) > count_on(*closed)) {
    TW_LET(option, finder_.find(listed));
    part_.evidence += ", then " + option.description;
    found_ = std::move(option);
    TW_TRY(tap_found());
    return confirm_choice(*closed);
  }
  part_.typed = type.text.text;
  TW_LET(evidence, Typist(watcher_, deadline_, secrets_).type(type, std::nullopt));
  part_.evidence += "; " + evidence;
  since_.typed = true;
  return {};
}

Attempt<> Actor::carry_out(const intent::Choose& choose) {
  const Element& element = found_->element;
  if (element.role == Role::slider && choose.option.words) return set_slider(choose.option.words->text);
  if (element.role == Role::select || wanted_.purpose != Purpose::option) return choose_from_opened(choose.option);
  if (is_tickable(element.role)) return carry_out(intent::Tick{choose.option, true});
  return tap_found();
}

}  // namespace tapwright
