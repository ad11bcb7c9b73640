#pragma once

#include "engine/checker.hpp"
#include "engine/finder.hpp"
#include "model/advisor.hpp"
#include "record/secrets.hpp"

namespace tapwright {

/// The user's functions that a model may call.
struct Skills {
  /// As JSON.
  std::string listed = "[]";
  /// From a name and its arguments to the result, both as JSON.
  std::function<Attempt<std::string>(const std::string&, const std::string&)> call;
};

/// Carries out and judges, with a model's help, what the local tier could not. It lasts for one such matter.
class Consultant {
 public:
  struct Desk {
    ModelTier& tier;
    Watcher& watcher;
    Secrets& secrets;
    SinceAction& since;
    /// Each thing that it does or judges is added.
    std::vector<Part>& parts;
    Duration timeout;
    Background background;
    std::function<Attempt<Skills>()> skills;
    std::function<void(const std::string& name, const std::string& value)> remember;
  };

  explicit Consultant(Desk desk);

  /// What the model picks is not acted on if this says so.
  void refuse(std::function<bool(const Landmark&)> test) { refuses_ = std::move(test); }

  /// Any words of a step.
  Attempt<> perform(const std::string& words);
  /// An action whose target is what is not known.
  Attempt<> act(const Intent& action, const std::string& words);
  /// Waits for as long as `patience` for a screen on which it holds.
  Attempt<> check(const std::string& claim, Duration patience);
  Attempt<> extract(const std::string& words, const std::string& name);
  /// In pursuit.cpp.
  Attempt<> pursue(const std::string& goal);

 private:
  struct Pursuit;

  Attempt<> perform(const Piece& piece);
  /// Until the screen has settled and everything on it has been read.
  Status look(Calm calm);
  /// With what the last action changed.
  Background background_now() const;
  Attempt<Found> reach(const Spot& spot, bool wants_field);
  Attempt<> carry_out(const Intent& action, const std::optional<Spot>& spot, Part& part);
  /// With a target that names what was found; nothing if none can.
  std::optional<Intent> made_concrete(Intent action, const std::optional<Found>& found) const;
  /// Gives what came of it; one that came to nothing is no error, but counts as a failure.
  Attempt<std::string> make(const Move& move, Pursuit& pursuit, Part& part);
  Attempt<std::string> confirm(Pursuit& pursuit, Part& part);
  void keep(Part part);
  std::string unveiled(const std::string& text) const { return desk_.secrets.unveiled(text, given_); }

  Desk desk_;
  Watcher& watcher_;
  Advisor advisor_;
  /// The words that it was given, with stand-ins. No other secret is its to type.
  std::string given_;
  /// Those that it is acting on now.
  std::string goal_;
  std::function<bool(const Landmark&)> refuses_;
};

/// What can be told of a screen's state, to know whether it has changed.
std::string fingerprint_of(const Screen& screen);

}  // namespace tapwright
