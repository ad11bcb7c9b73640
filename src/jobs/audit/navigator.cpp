#include "jobs/audit/navigator.hpp"

#include <algorithm>

#include "engine/scroller.hpp"

namespace tapwright::audit {
namespace {

constexpr int most_reveals = 5;

bool is_browser(const Screen& screen) { return screen.system_ui().foreground.contains("://"); }

/// An app may keep notes after the "#", so only what the page shows can tell whether those matter.
bool has_same_document(const Screen& a, const Screen& b) {
  const auto document = [](const Screen& screen) {
    return screen.system_ui().foreground.substr(0, screen.system_ui().foreground.find('#'));
  };
  return document(a) == document(b);
}

/// The role and the label, with which `controls_of` begins a key.
std::string name_in(const std::string& key) { return key.substr(0, key.find('|', key.find('|') + 1) + 1); }

std::optional<Control> control_by_key(const std::string& key, const Screen& screen) {
  std::vector<Control> controls = controls_of(screen);
  if (const auto same = std::ranges::find(controls, key, &Control::key); same != controls.end()) return *same;
  // A link's row may begin with other words now, which matters only if it has a namesake.
  std::erase_if(controls, [&](const Control& one) { return one.label.empty() || name_in(one.key) != name_in(key); });
  if (!key.ends_with("|1") || controls.size() != 1 || screen[controls.front().element].role != Role::link)
    return std::nullopt;
  return controls.front();
}

}  // namespace

std::vector<std::string> Place::steps() const {
  std::vector<std::string> all;
  if (!start.empty()) all.push_back("Open " + start);
  for (const Move& move : way) all.push_back(move.step);
  return all;
}

Status Navigator::attempt(const Input& input, const Place& place) {
  const Status done = prober_.perform(input, [&] { return is_at(place); });
  if (!done) return done.error().kind == ErrorKind::unsupported ? Status() : done;
  return await_layout(place);
}

/// A clock or a picture that comes late moves all that is under it.
Status Navigator::await_layout(const Place& place) {
  const auto is_unfinished = [&] {
    const Screen& now = watcher_.screen();
    if (!place.screen || !now.knows_whole_page()) return false;
    return is_at(place) ? Change(*place.screen, now, place.restless).is_shifted()
                        : !place.restless.areas_on(now).empty() && is_near(place);
  };
  for (const Deadline deadline(watcher_.clock(), short_watch); is_unfinished() && !deadline.passed();)
    TW_TRY(watcher_.look_again());
  return {};
}

Result<bool> Navigator::scroll_down() {
  Deadline deadline(watcher_.clock(), timeout_);
  Scroller scroller(watcher_, deadline);
  TW_LET(moved, scroller.scroll(scroller.main_pane(Direction::down), Direction::down));
  TW_TRY(prober_.settle());
  return moved;
}

Result<std::optional<Control>> Navigator::reveal(const std::string& key) {
  Deadline deadline(watcher_.clock(), timeout_);
  for (int moves = 0;; ++moves) {
    std::optional<Control> control = control_by_key(key, watcher_.screen());
    if (!control || moves >= most_reveals) return control;
    const Element element = watcher_.screen()[control->element];
    if (element.visible()) {
      TW_LET(is_still, watcher_.is_unchanged(element));
      if (is_still) return control;
      TW_TRY(prober_.settle());
      continue;
    }
    TW_LET(moved, Scroller(watcher_, deadline).reveal(control->element));
    if (!moved) moves = most_reveals;
  }
}

Result<bool> Navigator::start_app() {
  const Status afresh = watcher_.start_afresh();
  if (afresh || afresh.error().kind != ErrorKind::unsupported) return afresh.transform([] { return true; });
  const Status restarted = prober_.perform(input::App{input::App::Action::restart});
  if (restarted || restarted.error().kind > ErrorKind::unsupported) return restarted.transform([] { return true; });
  return false;
}

Result<bool> Navigator::go_to(const Place& place) {
  TW_LET(has_started, start_app());
  if (!has_started && place.start.empty()) return false;
  if (has_started) TW_TRY(set_up_());
  TW_TRY(place.start.empty() ? prober_.settle() : prober_.perform(input::Open{place.start}));
  for (const Move& move : place.way) {
    if (move.key.empty()) {
      TW_TRY(scroll_down());
      continue;
    }
    TW_LET(control, reveal(move.key));
    if (!control || !watcher_.screen()[control->element].visible()) return false;
    TW_TRY(prober_.tap(*control, {}, {}));
  }
  TW_TRY(await_layout(place));
  return true;
}

bool Navigator::is_at(const Place& place) const {
  const Screen& now = watcher_.screen();
  const Change change(*place.screen, now, place.restless);
  if (now.knows_whole_page()) return has_same_document(*place.screen, now) && !change.any();
  // OCR may read the same page a little differently.
  const bool looks_same = !now.is_blacked_out() && !is_repainted(*place.screen, now, place.restless.areas_on(now));
  return !change.moved && now.system_ui().keyboard.empty() == place.screen->system_ui().keyboard.empty() &&
         (looks_same || !change.any());
}

bool Navigator::is_near(const Place& place) const {
  const Screen& now = watcher_.screen();
  return has_same_document(*place.screen, now) && overlap(signature_of(*place.screen), signature_of(now)) >= 0.5;
}

Status Navigator::undo(const Place& place, const Control& tapped, const Prediction& prediction,
                       const Response& response) {
  const Change change(*response.before, *response.after, place.restless);
  const Effect effect = prediction.effect;
  const Element* heir = change.heir_of(tapped.element);
  const bool toggles =
      effect == Effect::flip || effect == Effect::mark || effect == Effect::fold || effect == Effect::offer;
  if (toggles && !change.moved && heir != nullptr && heir->visible() && watcher_.current() == response.after) {
    TW_TRY(attempt(input::Press{heir->tap_point()}, place));
    if (is_at(place)) return {};
  }
  // A tooltip stays for as long as the pointer does.
  if (watcher_.screen().knows_whole_page() && !change.moved && change.gone.empty() && change.came.size() == 1 &&
      prediction.function == "unknown") {
    TW_TRY(attempt(input::Press{{1, 1}, Touch::hover}, place));
    if (is_at(place)) return {};
  }
  if (is_browser(watcher_.screen()) && !change.moved && (!change.hidden.empty() || heir == nullptr) &&
      !change.came.empty()) {
    TW_TRY(attempt(input::Keystroke{Key::escape}, place));
    if (is_at(place)) return {};
  }
  TW_LET(hid, watcher_.hide_keyboard());
  if (hid) TW_TRY(prober_.settle());
  // A browser's Back ignores dialogs, and a phone's would leave a page that is only a little changed.
  for (int backs = 0; backs < 2 && !is_at(place); ++backs) {
    const Screen& now = watcher_.screen();
    const bool has_moved = now.system_ui().foreground != place.screen->system_ui().foreground;
    if (is_browser(now) ? !has_moved : is_near(place)) break;
    TW_TRY(attempt(input::Back{}, place));
  }
  if (is_at(place) || !is_browser(watcher_.screen())) return {};
  const std::string& address = place.screen->system_ui().foreground;
  const bool must_reload = has_same_document(*place.screen, watcher_.screen());
  if (watcher_.screen().system_ui().foreground != address) TW_TRY(attempt(input::Open{address}, place));
  return must_reload && !is_at(place) ? attempt(input::Reload{}, place) : Status();
}

Result<Navigator::Return> Navigator::restore(Place& place, const Control& tapped, const Prediction& prediction,
                                             const Response& response) {
  if (is_at(place)) return Return::same;
  TW_TRY(undo(place, tapped, prediction, response));
  if (is_at(place)) return Return::same;
  // A page that is different at each load is not worth starting the app for.
  if (place.misses < 2 || !is_near(place)) {
    TW_TRY(go_to(place));
    if (is_at(place)) return Return::same;
  }
  if (!is_near(place)) return Return::lost;
  ++place.misses;
  place.screen = watcher_.current();
  return Return::changed;
}

}  // namespace tapwright::audit
