#pragma once

#include <deque>
#include <memory>

#include "base/clock.hpp"
#include "device/device.hpp"
#include "locate/scene.hpp"

namespace tapwright {

/// How sure the engine must be that the app has finished.
enum class Calm {
  /// Nothing is loading or about to happen. Enough for something that the last action has just brought about.
  brief,
  /// No timer is pending either, and the pixels are at rest. Needed where waiting longer could change the answer.
  complete,
};

/// The engine's eyes and its one way to the device. It remembers what was on the screen since the last action, so
/// that a toast is not missed, and knows how long the screen has been still.
class Watcher {
 public:
  /// All must outlive it.
  Watcher(Device& device, TextReader& reader, const Phrasebook& book, Clock& clock, bool pixels_only)
      : device_(device),
        reader_(reader),
        book_(book),
        clock_(clock),
        uses_tree_(!pixels_only),
        acted_at_(clock.now()) {}

  /// Updates `screen()`. References into the old one do not survive this.
  Status look();
  /// A short pause, longer the longer nothing has changed, and then a look.
  Status look_again();
  /// Whether that part of the screen is as it was at the last look, by the quickest means.
  Result<bool> is_unchanged(const Element& element);
  /// Adds OCR to the screen.
  Status read_pixels() { return read_pixels(*screen_); }
  Status read_pixels(Screen& screen);

  /// Makes what is on the screen now the "before" of a new action.
  void begin_action();
  Status perform(const Input& input);
  /// Watches until the screen holds still for a moment, but never for long.
  Status watch_response();

  const Screen& screen() const { return *screen_; }
  /// The same, for reading its pixels.
  const std::shared_ptr<Screen>& current() const { return screen_; }
  Scene scene() const { return scene_of(*screen_); }
  Scene scene_of(const Screen& screen) const { return {screen, book_, vocabulary_}; }
  const Activity& activity() const { return activity_; }
  Vocabulary& vocabulary() { return vocabulary_; }
  Clock& clock() const { return clock_; }

  bool is_settled(Calm calm) const;
  /// Whether the page says in so many words that it is loading.
  bool says_loading() const;
  /// Whether the last action is still being answered, so that the next would land on a page that is about to go.
  bool awaits_response() const;

  /// The screen just before the last action; null before the first.
  const std::shared_ptr<Screen>& before_action() const { return before_action_; }
  /// Each different screen since the last action, oldest first.
  const std::deque<std::shared_ptr<Screen>>& glimpses() const { return glimpses_; }

 private:
  Result<std::optional<Tree>> read_tree();
  bool can_keep_frame(const std::optional<Tree>& tree) const;

  Device& device_;
  TextReader& reader_;
  const Phrasebook& book_;
  Clock& clock_;
  bool uses_tree_;
  Vocabulary vocabulary_;

  std::shared_ptr<Screen> screen_ = std::make_shared<Screen>();
  std::shared_ptr<Screen> before_action_;
  std::deque<std::shared_ptr<Screen>> glimpses_;
  Activity activity_;
  bool frame_is_stale_ = true;
  bool responded_ = true;
  Instant acted_at_;
  Instant looked_at_;
  Instant captured_at_;
  /// When the elements last changed, when any pixels did, and when the device was last loading.
  Instant changed_at_;
  Instant repainted_at_;
  Instant loading_at_;
};

}  // namespace tapwright
