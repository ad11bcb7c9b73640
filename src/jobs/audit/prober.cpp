#include "jobs/audit/prober.hpp"

#include <algorithm>

#include "locate/loading.hpp"
#include "vision/pixels.hpp"

namespace tapwright::audit {
namespace {

using namespace std::chrono_literals;

/// A browser tells of its timers and requests, which are waited for besides.
Duration time_for(Patience patience, const Activity& activity) {
  if (activity.known) return patience == Patience::usual ? 250ms : 900ms;
  return patience == Patience::usual ? 1500ms : 4s;
}

bool may_be_drawing(const Element& element) {
  return element.moving || (element.role == Role::canvas && element.visible());
}

Point point_on(const Element& element) {
  // Its knob is most often at an end or in the middle.
  const Box track = element.seen;
  return element.role == Role::slider ? Point{track.left + (track.width() * 7 / 10), track.center().y}
                                      : element.tap_point();
}

}  // namespace

Status Prober::settle(const std::function<bool()>& is_there) {
  Deadline deadline(watcher_.clock(), timeout_);
  TW_TRY(watcher_.look());
  for (std::shared_ptr<Screen> last; !deadline.passed();) {
    const Activity& activity = watcher_.activity();
    const Screen& screen = watcher_.screen();
    const bool is_idle = activity.known && !activity.loading && screen.knows_whole_page() &&
                         std::ranges::none_of(screen.elements(), may_be_drawing);
    if (is_idle && is_there) TW_TRY(watcher_.survey());
    if (is_idle && is_there && is_there()) break;
    // A timer that is far off, once the tap has been answered, is most likely a toast's or a tooltip's.
    const bool is_quiet = is_idle && last == watcher_.current() && activity.next_change.value_or(1s) > 450ms;
    if (!watcher_.awaits_response() && (is_quiet || watcher_.is_settled(Calm::brief))) break;
    last = watcher_.current();
    TW_TRY(watcher_.look_again());
  }
  TW_TRY(watcher_.consult_tree(deadline));
  return watcher_.screen().knows_whole_page() ? Status() : watcher_.read_pixels();
}

Status Prober::perform(const Input& input, const std::function<bool()>& is_there) {
  watcher_.begin_action();
  TW_TRY(watcher_.perform(input));
  return settle(is_there);
}

Result<Response> Prober::tap(const Control& control, const Prediction& prediction, const Restless& restless,
                             Patience patience) {
  const Element element = watcher_.screen()[control.element];
  const Point pointer = watcher_.pointer();
  watcher_.take_incidents();
  watcher_.begin_action();
  TW_TRY(watcher_.perform(input::Press{point_on(element)}));
  TW_LET(response, await(control, prediction, restless, patience));
  // Where only the paint differs, that may be because the pointer has left one thing for another.
  const Change change(*response.before, *response.after, restless);
  if (response.after->knows_whole_page() && !change.moved && !change.scrolled && !change.any() &&
      response.before->frame().size() == response.after->frame().size() &&
      is_repainted(*response.before, *response.after, {element.seen.grown(8)})) {
    TW_TRY(watcher_.perform(input::Press{pointer, Touch::hover}).and_then([&] { return settle(); }));
    response.after = watcher_.current();
  }
  last_tapped_ = element.seen;
  return std::move(response);
}

Result<Response> Prober::await(const Control& control, const Prediction& prediction, const Restless& restless,
                               Patience patience) {
  Response response{.before = watcher_.before_action(), .highlighted = last_tapped_};
  const bool was_loading = says_loading(watcher_.scene_of(*response.before));
  const Deadline limit(watcher_.clock(), timeout_);
  TW_TRY(settle());
  const Deadline quiet(watcher_.clock(), time_for(patience, watcher_.activity()) - watcher_.time_since_action());
  while (true) {
    response.after = watcher_.current();
    response.glimpses.assign_range(watcher_.glimpses());
    std::erase(response.glimpses, response.after);
    response.incidents.append_range(watcher_.take_incidents());
    const Change change(*response.before, *response.after, restless);
    const bool has_answer =
        has_responded({control, prediction, response, change, restless, knowledge_, watcher_.scene().book});
    // A spinner is no answer yet, unless it is itself what was asked for.
    const bool is_loading = !was_loading && says_loading(watcher_.scene()) && watcher_.time_since_action() < 4s;
    if (limit.passed() || (!is_loading && (has_answer || quiet.passed()))) return response;
    do {
      TW_TRY(watcher_.look_again());
    } while (watcher_.current() == response.after && !is_loading && !quiet.passed());
    if (watcher_.current() != response.after) TW_TRY(settle());
  }
}

Status Prober::learn(Restless& restless, Duration time) {
  TW_TRY(settle());
  std::shared_ptr<Screen> earlier = watcher_.current();
  bool has_loaded = false;
  for (Deadline deadline(watcher_.clock(), time); !deadline.passed();) {
    TW_TRY(watcher_.look_again());
    if (watcher_.current() == earlier) continue;
    const Box area = earlier->clear_area();
    if (share_inside(area, changed_region(earlier->frame(), watcher_.screen().frame(), area)) > 0.4 &&
        !std::exchange(has_loaded, true)) {
      deadline = Deadline(watcher_.clock(), time);  // the page itself has only now arrived
    } else if (!watcher_.screen().knows_whole_page()) {
      restless.learn(Screen(earlier->frame(), {}, earlier->system_ui()),
                     Screen(watcher_.screen().frame(), {}, earlier->system_ui()));
    } else {
      restless.learn(*earlier, watcher_.screen());
    }
    earlier = watcher_.current();
  }
  return settle();
}

}  // namespace tapwright::audit
