#include "engine/watcher.hpp"

#include <algorithm>

#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "vision/pixels.hpp"

namespace tapwright {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t most_glimpses = 48;
/// A frame serves for this long while the tree stays the same.
constexpr Duration frame_life = 200ms;
constexpr Duration longest_response_watch = 1200ms;
constexpr Duration longest_response_wait = 4s;

struct Patience {
  /// How long the screen must have been still, on a device that reports its activity and on one that does not.
  Duration still;
  Duration still_when_blind;
  /// Timers and animations that end within this are waited for.
  Duration horizon;
  /// Clocks, carousels and spinners never stop, so movement counts for this long only.
  Duration restless;
};
constexpr Patience brief{40ms, 300ms, 1500ms, 1200ms};
/// While a toast is up, the timer that is running is most likely its own.
constexpr Patience brief_under_toast{40ms, 300ms, 400ms, 1200ms};
constexpr Patience complete{250ms, 800ms, 6s, 3s};

bool is_caret(Box changed, Size frame) {
  return changed.width() <= std::max(4, frame.width / 150) && changed.height() < frame.height / 10;
}

bool has_canvas(const Tree& tree) {
  return std::ranges::any_of(
      tree.nodes, [](const Node& node) { return node.role == Role::canvas && node.exposure == Exposure::visible; });
}

/// Taking the focus or scrolling is no answer to a tap.
bool says_the_same(const Screen& a, const Screen& b) {
  const auto content = [](const Element& e) { return std::tie(e.text, e.value, e.checked, e.selected, e.enabled); };
  return std::ranges::equal(a.elements(), b.elements(), {}, content, content);
}

/// What tells an element's row from its neighbours: its first words, since a timer further on may be ticking.
std::string row_label(const Element& element, const Screen& screen) {
  const auto first = std::ranges::find_if(
      screen.elements(), [&](const Element& text) { return text.row == element.row && !text.text.empty(); });
  return element.row != no_node && first != screen.elements().end() ? first->words : "";
}

}  // namespace

Result<std::optional<Tree>> Watcher::read_tree() {
  if (!uses_tree_) return std::nullopt;
  auto tree = device_.read_tree();
  if (!tree && tree.error().kind == ErrorKind::unsupported) return std::nullopt;
  return tree;
}

bool Watcher::can_keep_frame(const std::optional<Tree>& tree) const {
  return tree && tree == screen_->tree() && !frame_is_stale_ && !has_canvas(*tree) &&
         clock_.now() - captured_at_ < frame_life;
}

Status Watcher::look() {
  TW_TRY(check_interrupt());
  // Asked first: if nothing was pending then, the screen read afterwards is not about to change.
  TW_LET(activity, device_.activity());
  TW_LET(tree, read_tree());
  activity_ = activity;
  looked_at_ = clock_.now();
  if (activity.loading) loading_at_ = looked_at_;
  if (can_keep_frame(tree)) return {};

  TW_LET(frame, device_.capture());
  captured_at_ = clock_.now();
  frame_is_stale_ = false;
  const Box difference = changed_region(screen_->frame(), frame);
  const bool repainted = !is_caret(difference, frame.size());
  const bool changed = tree && !has_canvas(*tree) ? tree != screen_->tree() : repainted || tree != screen_->tree();
  if (repainted) repainted_at_ = looked_at_;
  if (!changed && difference.empty()) return {};

  screen_ = std::make_shared<Screen>(std::move(frame), std::move(tree));
  if (!changed) return {};
  changed_at_ = looked_at_;
  vocabulary_.learn(*screen_);
  responded_ = responded_ || !screen_->tree() || !says_the_same(*before_action_, *screen_);
  // When there are too many, those of the first moments after the action matter most.
  if (glimpses_.size() == most_glimpses) glimpses_.erase(glimpses_.begin() + (most_glimpses / 2));
  glimpses_.push_back(screen_);
  return {};
}

Status Watcher::look_again() {
  clock_.sleep(std::clamp((clock_.now() - std::max(changed_at_, acted_at_)) / 8, Duration(15), Duration(100)));
  return look();
}

Result<bool> Watcher::is_unchanged(const Element& element) {
  if (element.source == Source::pixels) {
    TW_LET(frame, device_.capture());
    return changed_share(screen_->frame(), frame, element.seen) < 0.02;
  }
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

Status Watcher::read_pixels(Screen& screen) {
  if (!screen.has_unread_pixels()) return {};
  TW_TRY(screen.read_pixels(reader_));
  vocabulary_.learn(screen);
  return {};
}

void Watcher::begin_action() {
  before_action_ = screen_;
  glimpses_.clear();
  responded_ = false;
  acted_at_ = clock_.now();
}

Status Watcher::perform(const Input& input) {
  TW_TRY(check_interrupt());
  TW_TRY(device_.perform(input));
  frame_is_stale_ = true;
  changed_at_ = clock_.now();
  return {};
}

Status Watcher::watch_response() {
  const Deadline deadline(clock_, longest_response_watch);
  TW_TRY(look());
  do {
    TW_TRY(look_again());
  } while (!deadline.passed() &&
           (activity_.loading || changed_at_ == looked_at_ || activity_.next_change.value_or(1s) < 120ms ||
            (!activity_.known && !is_settled(Calm::brief))));
  return {};
}

bool Watcher::is_settled(Calm calm) const {
  if (activity_.loading) return false;
  const bool has_toast =
      std::ranges::any_of(screen_->elements(), [](const Element& e) { return e.notice && e.floating && e.visible(); });
  const Patience& patience = calm == Calm::complete ? complete : has_toast ? brief_under_toast : brief;
  const Duration since_work = looked_at_ - std::max(acted_at_, loading_at_);
  if (activity_.next_change && *activity_.next_change <= patience.horizon &&
      since_work < patience.horizon + patience.restless / 4) {
    return false;
  }
  const Duration still =
      calm == Calm::brief ? looked_at_ - changed_at_ : captured_at_ - std::max(changed_at_, repainted_at_);
  return still >= (activity_.known ? patience.still : patience.still_when_blind) || since_work > patience.restless;
}

bool Watcher::says_loading() const {
  constexpr std::size_t longest_notice = 30;
  const auto listed = book_.words(WordList::loading);
  return std::ranges::any_of(screen_->elements(), [&](const Element& text) {
    if (text.text.empty() || !text.visible() || text.control != no_node ||
        length_in_code_points(text.words) > longest_notice) {
      return false;
    }
    return std::ranges::any_of(
        listed, [folded = fold(text.words)](const std::string& word) { return folded.starts_with(word); });
  });
}

bool Watcher::awaits_response() const {
  if (looked_at_ - acted_at_ > longest_response_wait) return false;
  return activity_.loading || (!responded_ && activity_.next_change.value_or(1h) < longest_response_wait);
}

}  // namespace tapwright
