#include "engine/watcher.hpp"

#include <algorithm>

#include "base/interrupt.hpp"
#include "vision/pixels.hpp"

namespace tapwright {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t most_glimpses = 48;
/// A frame serves for this long while a live tree stays the same, and any other tree while the frame does.
constexpr Duration frame_life = 200ms;
constexpr Duration frame_life_in_wait = 1s;
constexpr Duration tree_life = 3s;
constexpr Duration slow_capture = 250ms;
constexpr Duration longest_response_watch = 1200ms;
constexpr Duration longest_response_wait = 4s;
constexpr Duration longest_blind_wait = 1500ms;

bool has_canvas(const Tree& tree) {
  return std::ranges::any_of(
      tree.nodes, [](const Node& node) { return node.role == Role::canvas && node.exposure == Exposure::visible; });
}

bool is_mostly_canvas(const Tree& tree) {
  return std::ranges::any_of(tree.nodes, [&](const Node& node) {
    return node.role == Role::canvas && node.exposure == Exposure::visible &&
           node.seen.area() * 2 > tree.nodes.front().box.area();
  });
}

/// Taking the focus or scrolling is no answer to a tap.
bool says_the_same(const Screen& a, const Screen& b) {
  const auto content = [](const Element& e) { return std::tie(e.text, e.value, e.checked, e.selected, e.enabled); };
  return std::ranges::equal(a.elements(), b.elements(), {}, content, content);
}

/// A small change where the last one was, as a clock or a call's timer makes.
bool is_tick(Box change, Box last, Size frame) {
  return change.area() * 200 < Box::of(frame).area() && last.area() * 200 < Box::of(frame).area() && !last.empty() &&
         share_inside(change, last.grown(2 * last.height())) > 0.9;
}

/// What tells an element's row from its neighbours: its first words, since a timer further on may be ticking.
std::string row_label(const Element& element, const Screen& screen) {
  const auto first = std::ranges::find_if(
      screen.elements(), [&](const Element& text) { return text.row == element.row && !text.text.empty(); });
  return element.row != no_node && first != screen.elements().end() ? first->words : "";
}

}  // namespace

Result<std::optional<Tree>> Watcher::read_tree(const std::function<Status()>& meanwhile) {
  if (access() == TreeAccess::none) return std::nullopt;
  auto tree = meanwhile ? device_.read_tree_while(meanwhile) : device_.read_tree();
  if (tree || tree.error().kind != ErrorKind::unsupported) return tree;
  if (access() != TreeAccess::live) {
    tree_failed_ = true;
    tell("going by pixels alone, since " + tree.error().message);
  }
  return std::nullopt;
}

void Watcher::tell(std::string notice) {
  if (!std::ranges::contains(notices_, notice, &Incident::message))
    notices_.push_back({Incident::Kind::notice, std::move(notice)});
}

std::vector<Incident> Watcher::take_incidents() {
  std::ranges::move(device_.take_incidents(), std::back_inserter(notices_));
  return std::exchange(notices_, {});
}

bool Watcher::can_keep_frame(const std::optional<Tree>& tree) const {
  const bool is_waiting = activity_.loading || activity_.next_change.value_or(1h) < frame_life_in_wait;
  return tree && tree == screen_->tree() && !frame_is_stale_ && !has_canvas(*tree) &&
         clock_.now() - times_.captured_at < (is_waiting ? frame_life_in_wait : frame_life);
}

void Watcher::note_change() {
  times_.changed_at = times_.looked_at;
  vocabulary_.learn(*screen_);
  history_.observe(*screen_);
  responded_ = responded_ || !screen_->tree() || !says_the_same(*before_action_, *screen_);
  // When there are too many, those of the first moments after the action matter most.
  if (glimpses_.size() == most_glimpses) glimpses_.erase(glimpses_.begin() + (most_glimpses / 2));
  glimpses_.push_back(screen_);
}

bool Watcher::has_fresh_frame() const {
  const Duration took = times_.captured_at - times_.looked_at;
  return access() != TreeAccess::live && !frame_is_stale_ && !screen_->is_blacked_out() && took > slow_capture &&
         clock_.now() - times_.captured_at < took / 2;
}

Status Watcher::look() { return has_fresh_frame() ? check_interrupt() : look_anew(); }

Status Watcher::look_anew() {
  TW_TRY(check_interrupt());
  // Asked first: if nothing was pending then, the screen read afterwards is not about to change.
  TW_LET(activity, device_.activity());
  activity_ = activity;
  const bool only_tree_shows = screen_->is_blacked_out() && access() != TreeAccess::none;
  TW_TRY(access() == TreeAccess::live || only_tree_shows ? look_with_tree() : look_at_pixels());
  if (activity_.loading) times_.loading_at = times_.looked_at;
  if (screen_->is_blacked_out() &&
      std::ranges::any_of(screen_->elements(), [](const Element& e) { return !e.text.empty(); })) {
    tell("the screen captures as black, as a secure window does, so its tree is used");
  }
  return {};
}

void Watcher::spare_frames(bool is_on) {
  spares_frames_ = is_on;
  frame_is_stale_ = true;
}

Status Watcher::look_with_tree() {
  TW_LET(tree, read_tree());
  times_.looked_at = tree_read_at_ = clock_.now();
  if (spares_frames_ && tree && tree->whole_page && !is_mostly_canvas(*tree)) {
    times_.captured_at = times_.looked_at;
    if (tree == screen_->tree()) return {};
    frame_is_stale_ = system_ui_is_stale_ = true;
    screen_ = std::make_shared<Screen>(Image(), std::move(tree), system_ui_);
    note_change();
    return {};
  }
  if (can_keep_frame(tree)) return {};
  TW_LET(frame, device_.capture());
  times_.captured_at = clock_.now();
  frame_is_stale_ = false;
  const Box difference = changed_region(screen_->frame(), frame, system_ui_.app_area(frame.size()));
  const bool repainted = !is_caret(difference, frame.size());
  const bool changed = tree && !has_canvas(*tree) ? tree != screen_->tree() : repainted || tree != screen_->tree();
  if (repainted) times_.repainted_at = times_.looked_at;
  if (!changed && difference.empty()) return {};
  system_ui_is_stale_ = system_ui_is_stale_ || changed;
  screen_ = std::make_shared<Screen>(std::move(frame), std::move(tree), system_ui_);
  if (changed) note_change();
  return {};
}

Status Watcher::look_at_pixels() {
  times_.looked_at = clock_.now();
  TW_LET(frame, device_.capture());
  times_.captured_at = clock_.now();
  if (frame.size() != screen_->frame().size()) {
    TW_LET(system_ui, device_.system_ui());
    system_ui_ = std::move(system_ui);
  }
  // The status bar has a clock and meters of its own.
  const Box difference = changed_region(screen_->frame(), frame, system_ui_.app_area(frame.size()));
  const bool repainted = !is_caret(difference, frame.size());
  const bool tree_is_old = screen_->tree() && clock_.now() - tree_read_at_ > tree_life;
  // A caret can be read as a letter, so both of its states get their turn.
  const bool blinked = !difference.empty() && !screen_->tree();
  if (!std::exchange(frame_is_stale_, false) && !repainted && !tree_is_old && !blinked) return {};
  screen_ = std::make_shared<Screen>(std::move(frame), std::nullopt, system_ui_);
  if (!repainted) return {};
  times_.repainted_at = times_.looked_at;
  const Instant changed_at = times_.changed_at;
  repaints_ = {repaints_.back(), difference};
  system_ui_is_stale_ = system_ui_is_stale_ || difference.area() * 20 > screen_->bounds().area();
  note_change();
  // A slow camera would seldom get two frames between ticks. Complete calm still waits for them.
  if (times_.captured_at - times_.looked_at > slow_capture &&
      is_tick(difference, repaints_.front(), screen_->frame().size()))
    times_.changed_at = changed_at;
  return {};
}

Status Watcher::look_after_response(const Deadline& deadline) {
  TW_TRY(look());
  while (awaits_response() && !deadline.passed()) TW_TRY(look_again());
  return {};
}

Status Watcher::look_again() {
  const Duration pause = std::clamp((clock_.now() - std::max(times_.changed_at, times_.acted_at)) / 8, 15ms, 100ms);
  // Taking a frame after the tree was read has been a pause too, and so has taking a slow one.
  const Duration took = times_.captured_at - times_.looked_at;
  clock_.sleep(pause - std::clamp(access() == TreeAccess::live || took > slow_capture ? took : 0ms, 0ms, pause));
  return look_anew();
}

void Watcher::revise(std::optional<Tree> tree) {
  const bool is_glimpse = !glimpses_.empty() && glimpses_.back() == screen_;
  screen_ = std::make_shared<Screen>(screen_->frame(), std::move(tree), system_ui_);
  if (is_glimpse) glimpses_.back() = screen_;
  vocabulary_.learn(*screen_);
}

Status Watcher::survey() {
  if (!std::exchange(system_ui_is_stale_, false)) return {};
  TW_LET(system_ui, device_.system_ui());
  if (std::exchange(system_ui_, system_ui) != system_ui) revise(screen_->tree());
  return {};
}

bool Watcher::has_unread_tree() const {
  return !screen_->tree() && (access() == TreeAccess::on_request || access() == TreeAccess::costly);
}

/// A tree that took a while to make is only good for a screen that stayed the same meanwhile.
Status Watcher::attach_tree() {
  for (int attempt = 1; has_unread_tree(); ++attempt) {
    while (!is_settled(Calm::brief)) TW_TRY(look_again());
    if (!has_unread_tree()) break;
    const Image before = screen_->frame();
    TW_LET(tree, read_tree([&] { return look_at_pixels(); }));
    TW_TRY(look_at_pixels());
    const Box changed = changed_region(before, screen_->frame(), screen_->clear_area());
    const bool is_current = is_caret(changed, before.size());
    if (!tree || (!is_current && attempt == 1 && !is_tick(changed, repaints_.front(), before.size()))) continue;
    // What goes on changing is left to the pixels.
    if (share_inside(screen_->clear_area(), changed) > 0.5) break;
    for (Node& node : tree->nodes) node.moving = !is_current && share_inside(node.seen, changed) > 0.5;
    tree_read_at_ = clock_.now();
    revise(std::move(tree));
  }
  return {};
}

Status Watcher::consult_tree(Deadline& deadline) {
  const Instant start = clock_.now();
  if (has_unread_tree()) {
    TW_TRY(attach_tree());
    if (!std::exchange(consulted_since_input_, true)) deadline.extend(clock_.now() - start);
  }
  TW_TRY(survey());
  return screen_->knows_whole_page() ? Status() : read_pixels();
}

Status Watcher::study(Deadline& deadline) {
  if (access() != TreeAccess::costly || screen_->is_blacked_out()) return consult_tree(deadline);
  // Reading a frame from the middle of a transition would only hold up the next.
  while (!is_settled(Calm::brief) && !deadline.passed()) TW_TRY(look_again());
  TW_TRY(survey());
  return screen_->knows_whole_page() ? Status() : read_pixels();
}

Status Watcher::settle(Calm calm, Deadline& deadline) {
  TW_TRY(look());
  while ((awaits_response() || !is_settled(calm)) && !deadline.passed()) TW_TRY(look_again());
  return consult_tree(deadline);
}

Result<bool> Watcher::is_unchanged_in_tree(const Element& element) {
  // The last two looks agreed, and the second was only just now.
  if (access() == TreeAccess::live && times_.changed_at < times_.looked_at && clock_.now() - times_.looked_at < 4ms)
    return true;
  TW_LET(tree, read_tree());
  if (!tree) return false;
  if (tree == screen_->tree()) return true;
  // Something else may move for ever, so only the element and its row must be as they were.
  const Screen now({}, std::move(tree));
  return std::ranges::any_of(now.elements(), [&](const Element& other) {
    return std::tie(other.role, other.box, other.exposure, other.words, other.enabled, other.blocked, other.tap) ==
               std::tie(element.role, element.box, element.exposure, element.words, element.enabled, element.blocked,
                        element.tap) &&
           row_label(other, now) == row_label(element, *screen_);
  });
}

Result<bool> Watcher::is_unchanged(const Element& element) {
  const bool from_tree = element.source == Source::tree;
  if (from_tree && (access() == TreeAccess::live || screen_->is_blacked_out())) return is_unchanged_in_tree(element);
  TW_LET(frame, device_.capture());
  const Image& seen = screen_->frame();
  const bool is_same = changed_share(seen, frame, element.seen) < 0.02;
  if (access() == TreeAccess::live) return is_same;
  // The same button of another row may have taken its place.
  const Box line = element.row != no_node ? (*screen_)[element.row].seen
                                          : Box{0, element.seen.top, frame.size().width, element.seen.bottom};
  const Box beside = changed_region(seen, frame, line);
  if (is_caret(beside, frame.size())) return true;
  if (from_tree && access() == TreeAccess::on_request) return is_unchanged_in_tree(element);
  return is_same && share_inside(beside, restless_area().grown(line.height())) > 0.9;
}

Status Watcher::read_pixels(Screen& screen) {
  if (!screen.has_unread_pixels() || screen.frame().empty()) return {};
  TW_TRY(screen.read_pixels(vision_));
  vocabulary_.learn(screen);
  if (&screen == screen_.get()) history_.observe(screen);
  return {};
}

void Watcher::begin_action() {
  ++actions_;
  before_action_ = screen_;
  history_.begin_action(screen_);
  interrupts_ = nullptr;
  glimpses_.clear();
  responded_ = tree_failed_ = keyboard_stays_ = false;
  times_.acted_at = clock_.now();
}

Status Watcher::perform(const Input& input) {
  TW_TRY(check_interrupt());
  const Image before = screen_->frame();
  const Status done = device_.perform(input);
  if (!done && done.error().kind != ErrorKind::uncertain) return done;
  if (const auto* press = std::get_if<input::Press>(&input)) pointer_ = press->at;
  if (const auto* scroll = std::get_if<input::Scroll>(&input)) pointer_ = scroll->at;
  frame_is_stale_ = system_ui_is_stale_ = true;
  consulted_since_input_ = false;
  repaints_ = {};
  times_.changed_at = times_.input_at = clock_.now();
  // On a phone an action can take seconds, and the app's answer only starts after it.
  if (!activity_.known && !responded_) times_.acted_at = times_.input_at;
  if (done) return {};
  TW_TRY(watch_response());
  if (is_caret(changed_region(before, screen_->frame(), screen_->clear_area()), before.size())) {
    return error(ErrorKind::uncertain, "{}, so it is not known whether the action was done; it was not repeated",
                 done.error().message);
  }
  tell(done.error().message + "; the action was not repeated, and the screen has changed as if it was done");
  return {};
}

Status Watcher::start_afresh() {
  TW_TRY(device_.start_afresh());
  frame_is_stale_ = system_ui_is_stale_ = true;
  times_.changed_at = times_.input_at = clock_.now();
  return {};
}

Status Watcher::watch_response() {
  const Deadline deadline(clock_, longest_response_watch);
  TW_TRY(look());
  do {
    TW_TRY(look_again());
  } while (!deadline.passed() &&
           (activity_.loading || times_.changed_at == times_.looked_at || activity_.next_change.value_or(1s) < 120ms ||
            (!activity_.known && !is_settled(Calm::brief))));
  return {};
}

Result<bool> Watcher::hide_keyboard() {
  // On some phones only the tree tells of it.
  if (access() == TreeAccess::on_request && system_ui_.foreground.empty()) TW_TRY(attach_tree());
  TW_TRY(survey());
  if (screen_->system_ui().keyboard.empty() || std::exchange(keyboard_stays_, true)) return false;
  const Status hidden = perform(input::HideKeyboard{});
  if (!hidden && hidden.error().kind == ErrorKind::unsupported) return false;
  TW_TRY(hidden.and_then([&] { return watch_response(); }).and_then([&] { return survey(); }));
  return true;
}

bool Watcher::is_settled(Calm calm) const {
  const auto is_toast = [](const Element& e) { return e.notice && e.floating && e.visible(); };
  return times_.is_settled(calm, activity_, std::ranges::any_of(screen_->elements(), is_toast));
}

Box Watcher::restless_area() const {
  return times_.looked_at - times_.repainted_at < 300ms && times_.looked_at - times_.input_at > 1s
             ? hull(repaints_[0], repaints_[1])
             : Box();
}

bool Watcher::awaits_response() const {
  const Duration waited = times_.looked_at - times_.acted_at;
  if (!activity_.known) return !responded_ && waited < longest_blind_wait;
  return waited <= longest_response_wait &&
         (activity_.loading || (!responded_ && activity_.next_change.value_or(1h) < longest_response_wait));
}

}  // namespace tapwright
