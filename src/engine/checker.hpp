#pragma once

#include <span>

#include "engine/part.hpp"
#include "engine/scroller.hpp"
#include "locate/judge.hpp"

namespace tapwright {

/// What the run has done since its last action, which bears on what an expectation means.
struct SinceAction {
  /// The last action was typing.
  bool typed = false;
  /// Targets that an expectation has seen. That one of these is gone again is no surprise.
  std::vector<Target> acknowledged;
};

/// Judges expectations over time: on a settled page, after scrolling to what is out of view, and counting a toast
/// that came and went since the last action.
class Checker {
 public:
  Checker(Watcher& watcher, Deadline& deadline, SinceAction& since)
      : watcher_(watcher), deadline_(deadline), since_(since), scroller_(watcher, deadline) {}

  /// Of several readings, takes at each look the one that the screen backs best.
  Attempt<> check(std::span<const intent::Expect> readings, Part& part);

  /// What hangs on a condition. For a verdict, an absence is proved as an expectation's is.
  enum class Stake { action, verdict };
  /// Whether it holds once the page has settled, with no waiting for it to. Nothing if that cannot be told.
  Attempt<std::optional<bool>> test(std::span<const intent::Expect> readings, Stake stake, Part& part);
  /// Before an action: lets a toast that would already satisfy these claims go, so that the action must show it anew.
  Status outwait_toast(std::span<const Claim> claims);

 private:
  struct Finding {
    Claim claim;
    Judgement judgement;
    /// The screen that it was judged on.
    std::shared_ptr<const Screen> screen;
    /// It cannot change any more, so there is nothing to wait for.
    bool final = false;
    /// It is undecided though it was understood, so a model could only guess.
    bool is_beyond_help = false;
  };
  struct Assessment {
    std::size_t reading = 0;
    std::vector<Finding> findings;
    int grounding = 0;
    /// All its labels are the app's own words, or were given as such.
    bool is_sound = true;

    /// The first that does not pass, else the last. Doubts come first: the whole clause may have been misread.
    const Finding& decisive() const;
    bool beats(const Assessment& likelier) const;
  };

  /// Stops where the page was not all there to be searched, or `heeds_words` and says that it is loading.
  Attempt<> trust_absence(const Outcome& outcome, bool heeds_words) const;
  /// Consults a costly tree only if the pixels leave a doubt.
  Result<Assessment> assess(std::span<const intent::Expect> readings, Care care = Care::thorough);
  /// By the very words, and only if that decides nothing by what they may mean.
  Result<Assessment> assess_as_seen(std::span<const intent::Expect> readings);
  Result<Assessment> best_of(std::span<const intent::Expect> readings);
  bool pixels_suffice(const Finding& finding, Care care) const;
  /// Counts by scrolling where a tree lists only what is in view. False if there is no need.
  Result<bool> count_further(const Assessment& assessment, bool last_chance);
  Status outwait_toast_by_sight(std::span<const Claim> claims);
  Result<Finding> examine(const Claim& claim, bool waits);
  Result<Judgement> judge_on(Screen& screen, const Claim& claim);
  Result<std::optional<Finding>> recall_toast(const Claim& claim);
  Result<bool> held_before_action(const Claim& claim);
  void discount_own_typing(Finding& finding) const;
  void doubt_failure(Finding& finding, bool is_sound, bool is_terse) const;
  Status discount_standing_text(Finding& finding);
  /// Scrolls to what a finding rests on, or through the page if it rests on nothing. False if there is no need.
  Result<bool> look_further(const Assessment& assessment, std::span<const intent::Expect> readings, bool last_chance);
  Result<bool> is_ready(const Assessment& assessment, bool waits);

  Watcher& watcher_;
  Deadline& deadline_;
  SinceAction& since_;
  Scroller scroller_;
  /// Claims whose evidence has been on the screen during this check.
  std::vector<Finding> witnessed_;
  std::optional<Scroller::Sweep> swept_;
  struct Tally {
    Claim claim;
    std::optional<int> count;
    bool is_last = false;
  };
  std::vector<Tally> tallies_;
  int reveals_ = 0;
  bool only_visible_ = false;
  bool by_meaning_ = false;
};

}  // namespace tapwright
