#pragma once

#include <deque>
#include <functional>
#include <memory>

#include "engine/stillness.hpp"
#include "locate/history.hpp"
#include "locate/scene.hpp"

namespace tapwright {

/// The engine's eyes and its one way to the device. It remembers what was on the screen since the last action, so
/// that a toast is not missed, and knows how long the screen has been still.
///
/// Anything that is not const may replace `screen()`. References into the old one do not survive that.
class Watcher {
 public:
  /// All must outlive it.
  Watcher(Device& device, Vision vision, const Phrasebook& book, Clock& clock, bool pixels_only)
      : device_(device),
        vision_(vision),
        book_(book),
        clock_(clock),
        pixels_only_(pixels_only),
        times_{.acted_at = clock.now()} {}

  /// The screen has a tree afterwards only where that is live, or the frame is the one that it was read for.
  Status look();
  /// A short pause, longer the longer nothing has changed, and then a look.
  Status look_again();
  /// Looks until the app has had its chance to respond to the last action.
  Status look_after_response(const Deadline& deadline);
  /// Finds out where the system's bars and the keyboard are now.
  Status survey();
  /// Makes the screen fit to be searched: by its tree unless that is costly, and otherwise by OCR.
  Status study(Deadline& deadline);
  /// The same, whatever the tree costs. The first after each input does not count against the deadline.
  Status consult_tree(Deadline& deadline);
  bool has_unread_tree() const;
  /// Adds OCR to the screen.
  Status read_pixels() { return read_pixels(*screen_); }
  Status read_pixels(Screen& screen);
  Status read_icons() { return screen_->read_icons(vision_); }
  /// Looks until the last action has been answered and the screen is that calm, and then studies it.
  Status settle(Calm calm, Deadline& deadline);
  /// Whether that part of the screen is as it was at the last look, by the quickest means.
  Result<bool> is_unchanged(const Element& element);

  /// While that is on, a page that a live tree tells all about is not photographed, and its screen has no frame.
  void spare_frames(bool is_on);

  /// Makes what is on the screen now the "before" of a new action.
  void begin_action();
  Status perform(const Input& input);
  /// Where the device has a way to; see `Device::start_afresh`.
  Status start_afresh();
  /// Watches until the screen holds still for a moment, but never for long.
  Status watch_response();
  /// False if none is showing, or it will not go.
  Result<bool> hide_keyboard();
  /// The device's since the last call, and notices of how it had to be read.
  std::vector<Incident> take_incidents();
  /// For whoever takes them next.
  void put_back(const std::vector<Incident>& incidents) { notices_.insert_range(notices_.begin(), incidents); }

  const Screen& screen() const { return *screen_; }
  /// The same, for reading its pixels.
  const std::shared_ptr<Screen>& current() const { return screen_; }
  Scene scene() const { return scene_of(*screen_); }
  Scene scene_of(const Screen& screen) const {
    return {.screen = screen, .book = book_, .vocabulary = vocabulary_, .history = &history_};
  }
  History& history() { return history_; }
  /// The test is asked while a target is waited for, until the next action begins.
  void watch_for(std::function<bool()> test) { interrupts_ = std::move(test); }
  bool is_interrupted() const { return interrupts_ && interrupts_(); }
  const Activity& activity() const { return activity_; }
  Vocabulary& vocabulary() { return vocabulary_; }
  Vision vision() const { return vision_; }
  Clock& clock() const { return clock_; }
  bool can_act() const { return device_.takes_input(); }
  /// A model will be asked, so what cannot be told on a settled screen is not worth waiting for.
  void expect_help() { has_help_ = true; }
  bool has_help() const { return has_help_; }
  /// Where the last tap or scroll was, and so where a mouse is.
  Point pointer() const { return pointer_; }
  /// How many actions have begun.
  int actions() const { return actions_; }

  bool is_settled(Calm calm) const;
  /// What was still moving at the last looks; empty if nothing was.
  Box restless_area() const;
  /// Whether the last action is still being answered, so that the next would land on a page that is about to go.
  bool awaits_response() const;
  Duration time_since_action() const { return clock_.now() - times_.acted_at; }
  /// The screen just before the last action; null before the first.
  const std::shared_ptr<Screen>& before_action() const { return before_action_; }
  /// Each different screen since the last action, oldest first.
  const std::deque<std::shared_ptr<Screen>>& glimpses() const { return glimpses_; }

 private:
  TreeAccess access() const { return pixels_only_ || tree_failed_ ? TreeAccess::none : device_.tree_access(); }
  Status look_anew();
  /// Where a screenshot is slow, the one that has only just arrived is as new as the next would be.
  bool has_fresh_frame() const;
  Status look_with_tree();
  Status look_at_pixels();
  bool can_keep_frame(const std::optional<Tree>& tree) const;
  /// Nothing if the device cannot give it now.
  Result<std::optional<Tree>> read_tree(const std::function<Status()>& meanwhile = {});
  Status attach_tree();
  Result<bool> is_unchanged_in_tree(const Element& element);
  void note_change();
  /// Puts a fuller reading of the same moment in the screen's place.
  void revise(std::optional<Tree> tree);
  void tell(std::string notice);

  Device& device_;
  Vision vision_;
  const Phrasebook& book_;
  Clock& clock_;
  bool pixels_only_;
  Stillness times_;
  Vocabulary vocabulary_;
  History history_;
  std::function<bool()> interrupts_;
  std::shared_ptr<Screen> screen_ = std::make_shared<Screen>();
  std::shared_ptr<Screen> before_action_;
  std::deque<std::shared_ptr<Screen>> glimpses_;
  Activity activity_;
  SystemUi system_ui_;
  /// The last two.
  std::array<Box, 2> repaints_;
  std::vector<Incident> notices_;
  Instant tree_read_at_;
  Point pointer_;
  bool frame_is_stale_ = true;
  bool system_ui_is_stale_ = true;
  bool responded_ = true;
  bool consulted_since_input_ = false;
  /// These hold until the next action, since a failure can take ten seconds.
  bool tree_failed_ = false;
  bool keyboard_stays_ = false;
  bool has_help_ = false;
  bool spares_frames_ = false;
  int actions_ = 0;
};

}  // namespace tapwright
