#pragma once

#include <span>

#include "engine/checker.hpp"
#include "engine/finder.hpp"
#include "engine/part.hpp"
#include "engine/recall.hpp"
#include "record/secrets.hpp"

namespace tapwright {

/// Carries out one clause that is an action, exactly once.
class Actor {
 public:
  Actor(Watcher& watcher, Deadline& deadline, Secrets& secrets, SinceAction& since, Part& part)
      : watcher_(watcher),
        deadline_(deadline),
        secrets_(secrets),
        since_(since),
        part_(part),
        finder_(watcher, deadline),
        scroller_(watcher, deadline) {}

  /// Of several readings, the one whose target the screen backs best. One that has no target is taken only if it is
  /// the first, since nothing could speak for it.
  Attempt<> act(std::span<const Intent> readings, const Intent* next = nullptr, Recall* recall = nullptr);
  /// On something that has been found already, whatever target the action names.
  Attempt<> act_on(const Intent& action, std::optional<Found> found);

 private:
  Attempt<> carry_out(const intent::Tap& tap);
  Attempt<> carry_out(const intent::Type& type);
  Attempt<> carry_out(const intent::PressKey& press);
  Attempt<> carry_out(const intent::Choose& choose);
  Attempt<> carry_out(const intent::Tick& tick);
  Attempt<> carry_out(const intent::Swipe& swipe);
  Attempt<> carry_out(const intent::Drag& drag);
  Attempt<> carry_out(const intent::Scroll& scroll);
  Attempt<> carry_out(const intent::Answer& answer);
  Attempt<> carry_out(const intent::Navigate& navigate);
  Attempt<> carry_out(const intent::Pause& pause);
  Attempt<> carry_out(const intent::Operate& operate);
  /// The others are the engine's own work.
  template <class Other>
  Attempt<> carry_out(const Other& /*other*/) {
    return stop(Verdict::undecided, "this cannot be done as an action");
  }

  Attempt<> send_off(const intent::Type& type);
  Attempt<> set_slider(const std::string& value);
  /// Turns the wheels of the open picker until the option shows. False if there is none, or it never does.
  Attempt<bool> turn_wheel_to(const Wanted& option);
  /// Where a wheel was opened earlier, and nothing that is wanted shows yet.
  Attempt<> turn_open_wheel(std::span<const Wanted> wanted, const Target& option);
  Attempt<> confirm_choice(const Screen& closed);
  bool next_confirms() const;

  Attempt<> choose_from_opened(const Target& option);
  /// Pixels do not tell a drop-down from a field with no border, but what a tap on it brings up does.
  Attempt<> change_by_sight(const intent::Type& type);
  Attempt<> scroll_to(const Pane& pane, const intent::Scroll& scroll);
  Attempt<> find_focused_field();
  /// Notes the screen as it is before the action.
  void begin(Mark mark);
  Attempt<> perform(const Input& input, Mark mark);
  Attempt<> tap_found(Touch touch = Touch::tap);

  Watcher& watcher_;
  Deadline& deadline_;
  Secrets& secrets_;
  SinceAction& since_;
  Part& part_;
  Finder finder_;
  Scroller scroller_;
  /// The reading's target, if it has one, and what it was wanted as.
  std::optional<Found> found_;
  Wanted wanted_;
  /// What the case asks for after this, if anything.
  const Intent* next_ = nullptr;
  /// What each reading of a "scroll until" seeks, and which reading that is.
  std::vector<Wanted> sought_;
  std::vector<std::size_t> sought_readings_;
};

}  // namespace tapwright
