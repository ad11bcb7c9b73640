#include "jobs/explore/walker.hpp"

#include <algorithm>

#include "base/interrupt.hpp"
#include "base/overloaded.hpp"
#include "engine/actor.hpp"
#include "jobs/audit/prober.hpp"
#include "jobs/explore/habits.hpp"
#include "jobs/explore/narration.hpp"
#include "jobs/fill/filler.hpp"
#include "jobs/setup.hpp"
#include "locate/loading.hpp"
#include "record/concealment.hpp"

namespace tapwright::explore {
namespace {

using namespace std::chrono_literals;
using Kind = Act::Kind;

/// A timer is waited for if it is this near; for longer where the screen has not answered, or says that it is loading.
constexpr Duration near_timer = 180ms;
constexpr Duration far_timer = 2500ms;
constexpr Duration longest_flurry = 700ms;
constexpr int most_reveals = 4;
constexpr std::size_t most_clues = 5000;

Result<bool> done_or_lost(const Attempt<>& attempt) {
  TW_TRY(check_interrupt());
  if (!attempt && attempt.error().fatal) return error(ErrorKind::device, "{}", attempt.error().outcome.reason);
  return attempt.has_value();
}

std::optional<Act> as_act(const Intent& action) {
  return std::visit(Overloaded{[](const intent::Tap&) -> std::optional<Act> { return Act{Kind::tap}; },
                               [](const intent::Type& type) -> std::optional<Act> {
                                 return Act{.kind = Kind::type, .text = type.text.text};
                               },
                               [](const intent::Choose& choose) -> std::optional<Act> {
                                 return Act{.kind = Kind::choose, .text = choose.option.words.value_or(Words()).text};
                               },
                               [](const intent::PressKey& press) -> std::optional<Act> {
                                 return Act{.kind = Kind::key, .text = std::string(name_of(press.key))};
                               },
                               [](const auto&) -> std::optional<Act> { return std::nullopt; }},
                    action);
}

}  // namespace

Result<bool> Walker::reset() {
  Device& device = ground_.bench.device;
  const Status afresh = device.start_afresh();
  if (afresh || afresh.error().kind != ErrorKind::unsupported) return afresh.transform([] { return true; });
  for (const input::App& step : ground_.preparations) {
    if (step.action != input::App::Action::install) TW_TRY(device.perform(step));
  }
  // Without --app, it is the one that was in front.
  for (const std::string& app : {std::string(), app_}) {
    const Status restarted = device.perform(input::App{input::App::Action::restart, app});
    if (restarted || restarted.error().kind > ErrorKind::unsupported) return restarted.transform([] { return true; });
  }
  return false;
}

Status Walker::begin() {
  const Workbench& bench = ground_.bench;
  EngineOptions options = ground_.engine;
  options.variables = [given = options.variables](const std::string& name) {
    return given(name).or_else([&] {
      return name == "profile.code" ? std::optional(Habits::built_in().texts.at("code").front()) : std::nullopt;
    });
  };
  // A new one, since an engine remembers all that it has seen.
  engine_ = std::make_unique<Engine>(bench.device, bench.vision, bench.book, bench.clock, ground_.secrets,
                                     std::move(options));
  TW_LET(incidents, perform_setup(ground_.setup, *engine_));
  incidents_.append_range(incidents);
  watcher().spare_frames(true);
  TW_TRY(settle(std::nullopt));
  if (app_.empty()) app_ = app_of(screen().system_ui().foreground);
  return {};
}

std::optional<Instant> Walker::next_timer(const Activity& activity) const {
  return activity.next_change.transform([&](Duration wait) { return ground_.bench.clock.now() + wait; });
}

/// A browser tells when it is at work, so its page is mostly read just once.
Status Walker::settle(std::optional<Instant> earlier_timer) {
  Clock& clock = ground_.bench.clock;
  Deadline deadline(clock, ground_.engine.timeout);
  Deadline flurry(clock, longest_flurry);
  const std::shared_ptr<Screen> before = watcher().before_action();
  bool has_looked = false;
  bool has_waited = false;
  for (Duration horizon = near_timer; !deadline.passed();) {
    TW_TRY(check_interrupt());
    TW_LET(activity, ground_.bench.device.activity());
    if (!activity.known || ground_.engine.pixels_only) break;
    const std::optional<Instant> timer = next_timer(activity);
    const bool is_own = timer && (!earlier_timer || std::chrono::abs(*timer - *earlier_timer) > 40ms);
    if (activity.loading) flurry = Deadline(clock, longest_flurry);
    if (activity.loading || (is_own && *activity.next_change < horizon && !flurry.passed())) {
      clock.sleep(activity.loading ? 10ms : std::clamp(*activity.next_change, 5ms, 40ms));
      continue;
    }
    TW_TRY(watcher().look().and_then([&] { return watcher().survey(); }));
    has_looked = true;
    const bool is_same = before && before->tree() == screen().tree();
    // A new address comes before its page. A toast that was up already has only had its timer set again.
    if (is_same && before->system_ui() != screen().system_ui() && !std::exchange(has_waited, true)) {
      clock.sleep(50ms);
      continue;
    }
    const bool is_unanswered = is_same && std::ranges::none_of(screen().elements(), &Node::notice);
    if (horizon == near_timer && is_own && *activity.next_change < far_timer &&
        (is_unanswered || says_loading(watcher().scene()))) {
      horizon = *activity.next_change + 20ms;
      flurry = Deadline(clock, horizon + 100ms);
    } else if (!watcher().activity().loading &&
               (flurry.passed() || std::ranges::none_of(screen().elements(), &Node::moving))) {
      break;
    }
  }
  if (has_looked && screen().frame().empty()) return {};
  return audit::Prober(watcher(), ground_.knowledge, has_looked ? longest_flurry : deadline.left() + 1s).settle();
}

Status Walker::linger() {
  TW_LET(activity, ground_.bench.device.activity());
  if (activity.next_change.value_or(far_timer) >= far_timer) return {};
  ground_.bench.clock.sleep(*activity.next_change);
  return settle(std::nullopt);
}

Screen Walker::pictured() {
  if (!screen().frame().empty()) return screen();
  return {ground_.bench.device.capture().value_or(Image()), screen().tree(), screen().system_ui()};
}

Image Walker::snapshot() { return concealed_frame(pictured(), ground_.secrets, ground_.bench.vision.text); }

const std::vector<Thing>& Walker::things() {
  if (std::exchange(listed_, watcher().current()) != watcher().current()) things_ = things_on(screen());
  return things_;
}

bool Walker::is_outside() {
  const std::string app = app_of(screen().system_ui().foreground);
  return !app_.empty() && !app.empty() && app != app_;
}

std::vector<Incident> Walker::take_incidents() {
  incidents_.append_range(watcher().take_incidents());
  return std::exchange(incidents_, {});
}

audit::Response Walker::response() {
  audit::Response response{watcher().before_action(), watcher().current()};
  response.glimpses.assign_range(watcher().glimpses());
  std::erase(response.glimpses, response.after);
  return response;
}

Result<const Thing*> Walker::reveal(const Handle& handle) {
  Deadline deadline(ground_.bench.clock, ground_.engine.timeout);
  for (int moves = 0; moves <= most_reveals; ++moves) {
    const Thing* thing = find_thing(handle, things());
    if (thing == nullptr || screen()[thing->control.element].visible()) return thing;
    TW_LET(moved, Scroller(watcher(), deadline).reveal(thing->control.element));
    TW_TRY(screen().knows_whole_page() ? watcher().survey() : settle(std::nullopt));
    if (!moved) break;
  }
  return nullptr;
}

Result<std::string> Walker::hazard_of_touch(const Thing& thing) {
  const Safety& safety = ground_.knowledge.safety;
  const Phrasebook& book = ground_.bench.book;
  const Element& element = screen()[thing.control.element];
  // The middle of a row may be a button of its own.
  for (const Control& control : {thing.control, control_at(element.tap_point(), screen())}) {
    if (std::string hazard = control.element != no_node ? safety.hazard_of(control, screen(), book) : "";
        !hazard.empty())
      return hazard;
  }
  // An icon with no name has to be looked at, as all of a phone's have been.
  const std::string& clue = thing.handle.clue;
  if (!thing.control.label.empty() || is_input(element.role) || !screen().knows_whole_page() ||
      harmless_.contains(clue))
    return "";
  Screen shown = pictured();
  TW_TRY(shown.read_icons(ground_.bench.vision));
  const Control seen = control_at(element.tap_point(), shown);
  std::string hazard = seen.element != no_node ? safety.hazard_of(seen, shown, book) : "";
  if (hazard.empty() && !shown.frame().empty() && !clue.empty() && harmless_.size() < most_clues)
    harmless_.insert(clue);
  return hazard;
}

/// Enter presses its form's button, which comes after the field.
bool Walker::might_pay_by_enter() {
  const auto focused = std::ranges::find_if(screen().elements(), &Node::focused);
  const int field = focused != screen().elements().end() ? focused->id : no_node;
  return std::ranges::any_of(things(), [&](const Thing& thing) {
    return thing.handle.role == Role::button && thing.control.element > field &&
           !ground_.knowledge.safety.hazard_of(thing.control, screen(), ground_.bench.book).empty();
  });
}

Result<bool> Walker::is_safe(const Act& act, const Thing* thing) {
  if (act.kind == Kind::key && act.text == name_of(Key::enter)) return !might_pay_by_enter();
  TW_LET(hazard, thing != nullptr && act.kind <= Kind::swipe ? hazard_of_touch(*thing) : "");
  if (!hazard.empty()) hazard_ = hazard;
  return hazard.empty();
}

void Walker::note(const Act& act, const Thing* thing) {
  Deed& deed = deeds_.emplace_back(act);
  last_control_ = thing != nullptr ? thing->control : Control();
  if (thing != nullptr) deed.act.on = thing->handle;
  if (!narrates_) return;
  deed.words = words_for(act, thing != nullptr ? name_for(*thing, act.kind, watcher().scene()) : "");
  const bool is_entry = thing != nullptr && thing->is_data && act.kind == Kind::tap;
  deed.words_by_place = is_entry ? step_for(thing->control, screen(), ground_.bench.book, true) : deed.words;
  for (const Thing& one : things()) deed.among.push_back(std::hash<std::string>()(one.handle.key()));
}

Attempt<> Walker::scroll(Kind kind) {
  Deadline deadline(ground_.bench.clock, ground_.engine.timeout);
  Scroller scroller(watcher(), deadline);
  const Direction towards = kind == Kind::scroll_up ? Direction::up : Direction::down;
  const Pane pane = scroller.main_pane(towards);
  const bool to_end = kind == Kind::scroll_to_end && pane.element != no_node;
  TW_TRY(scroller.scroll(pane, towards, to_end ? std::optional(screen()[pane.element].room.down) : std::nullopt));
  return {};
}

Attempt<> Walker::carry_out(const Act& act, const Element& element) {
  const auto by_actor = [&](const Intent& action) {
    Deadline deadline(ground_.bench.clock, std::min(ground_.engine.timeout, Duration(3s)));
    SinceAction since;
    Part part;
    return Actor(watcher(), deadline, ground_.secrets, since, part)
        .act_on(action, Found{.element = element, .box = element.seen});
  };
  if (act.kind == Kind::swipe) return by_actor(intent::Swipe{.direction = Direction::left});
  if (act.kind == Kind::choose) return by_actor(intent::Choose{.option = {.words = Words{act.text}}});
  if (act.kind == Kind::type && !screen().knows_whole_page())
    return by_actor(intent::Type{.text = {act.text}, .replace = true, .read_back = false});
  watcher().begin_action();
  if (act.kind >= Kind::scroll_down && act.kind <= Kind::scroll_to_end) return scroll(act.kind);
  std::vector<Input> inputs;
  if (act.has_target() && (act.kind != Kind::type || !element.focused))
    inputs.emplace_back(input::Press{element.tap_point(), from_name<Touch>(name_of(act.kind)).value_or(Touch::tap)});
  if (act.kind == Kind::type && !element.value.empty()) inputs.emplace_back(input::Erase{});
  if (act.kind == Kind::type) inputs.emplace_back(input::Text{act.text});
  if (act.kind == Kind::key) inputs.emplace_back(input::Keystroke{from_name<Key>(act.text).value_or(Key::escape)});
  if (act.kind == Kind::back) inputs.emplace_back(input::Back{});
  if (act.kind == Kind::open) inputs.emplace_back(input::Open{act.text});
  if (act.kind == Kind::reload) inputs.emplace_back(input::Reload{});
  for (const Input& input : inputs) TW_TRY(watcher().perform(input));
  return {};
}

Result<bool> Walker::perform(const Act& act) {
  TW_LET(hid, act.kind == Kind::key || screen().knows_whole_page() ? false : watcher().hide_keyboard());
  if (hid) TW_TRY(settle(std::nullopt));
  TW_LET(thing, act.has_target() ? reveal(act.on) : nullptr);
  TW_LET(may, thing != nullptr || !act.has_target() ? is_safe(act, thing) : false);
  if (!may) return false;
  const Element element = thing != nullptr ? screen()[thing->control.element] : Element();
  TW_LET(activity, ground_.bench.device.activity());
  const std::optional<Instant> earlier_timer = next_timer(activity);
  note(act, thing);
  TW_LET(is_done, done_or_lost(carry_out(act, element)));
  if (!is_done && !act.has_target()) deeds_.pop_back();
  TW_TRY(settle(earlier_timer));
  return is_done;
}

Result<bool> Walker::fill(bool submits, unsigned seed, const std::function<bool()>& goes_on) {
  const auto halt = [] { return Status(error(ErrorKind::unsupported, "the form is left there")); };
  const auto before_action = [&](const Intent& action, const Element* element) {
    std::optional<Act> act = as_act(action);
    const Thing* thing = element != nullptr ? thing_for(element->id, things(), screen()) : nullptr;
    if (act && act->kind == Kind::tap && element != nullptr) {
      const Control control = thing != nullptr ? thing->control : as_control(*element, screen());
      hazard_ = ground_.knowledge.safety.hazard_of(control, screen(), ground_.bench.book);
    }
    if (!hazard_.empty() || !goes_on()) return halt();
    if (act && element != nullptr) act->is_secret = element->password && act->kind == Kind::type;
    if (act && (thing != nullptr || !act->has_target())) note(*act, thing);
    return Status();
  };
  const fill::Filling filling = fill::fill_form(
      *engine_, ground_.form_model, fill::Lore::built_in(),
      {.submit = submits,
       .seed = seed,
       .today = fill::today(),
       .on_step = [&](const std::string&, const std::vector<Part>&) { return goes_on() ? Status() : halt(); },
       .before_action = before_action});
  TW_TRY(settle(std::nullopt));
  return filling.outcome.passed();
}

}  // namespace tapwright::explore
