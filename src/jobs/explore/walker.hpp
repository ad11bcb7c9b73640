#pragma once

#include "forms/form_model.hpp"
#include "jobs/audit/oracle.hpp"
#include "jobs/cast.hpp"
#include "jobs/explore/things.hpp"
#include "jobs/run/prepare.hpp"

namespace tapwright::explore {

/// How the app is started, and what may be done in it. All of it outlives the exploration.
struct Ground {
  const Workbench& bench;
  const audit::Knowledge& knowledge;
  const forms::FormModel& form_model;
  Secrets& secrets;
  EngineOptions engine;
  /// Done on a phone before each start, such as clearing its data.
  std::vector<input::App> preparations;
  /// Done after each start.
  std::vector<PreparedStep> setup;
};

/// An act that has been done.
struct Deed {
  Act act;
  /// As a case says it; empty unless the walker narrates.
  std::string words;
  /// The same, with an entry of a list named by its place rather than by its words.
  std::string words_by_place;
  /// Hashes of the keys of all the things that were there before it, likewise.
  std::vector<std::size_t> among;
};

/// Does acts on the device as quickly as the app allows, and none that is hazardous.
class Walker {
 public:
  explicit Walker(const Ground& ground) : ground_(ground) {}

  /// As after an installation where the device can, with no set-up. False if the app cannot be started anew.
  Result<bool> reset();
  /// Does the set-up on an app that has just been started. It comes before all that follows.
  Status begin();

  /// False if its thing is gone or hazardous, or the device has no such input.
  Result<bool> perform(const Act& act);
  /// Until that page of the form is done or `goes_on` turns false. Returns whether the form was taken.
  Result<bool> fill(bool submits, unsigned seed, const std::function<bool()>& goes_on);
  /// Waits for what the app has put off for a moment.
  Status linger();
  /// For storing, with secrets painted over. Empty if none could be taken. It leaves the screen as it was read.
  Image snapshot();

  void narrate(bool is_on) { narrates_ = is_on; }
  // Each since the last call.
  std::vector<Deed> take_deeds() { return std::exchange(deeds_, {}); }
  std::vector<Incident> take_incidents();
  /// What an act was refused for; empty if none was.
  std::string take_hazard() { return std::exchange(hazard_, {}); }

  const Screen& screen() { return watcher().screen(); }
  const std::vector<Thing>& things();
  /// Whether another app is in front than the one that it began in.
  bool is_outside();
  /// Of the last act, with no incidents.
  audit::Response response();
  /// That act's, on the screen before it.
  const Control& last_control() const { return last_control_; }

 private:
  /// The screen with its frame, unpainted. One that was only surveyed has none, and gets a new one.
  Screen pictured();
  Watcher& watcher() { return engine_->watcher(); }
  Status settle(std::optional<Instant> earlier_timer);
  std::optional<Instant> next_timer(const Activity& activity) const;
  Result<const Thing*> reveal(const Handle& handle);
  Result<bool> is_safe(const Act& act, const Thing* thing);
  Result<std::string> hazard_of_touch(const Thing& thing);
  bool might_pay_by_enter();
  Attempt<> carry_out(const Act& act, const Element& element);
  Attempt<> scroll(Act::Kind kind);
  void note(const Act& act, const Thing* thing);

  const Ground& ground_;
  std::unique_ptr<Engine> engine_;
  std::string app_;
  std::shared_ptr<const Screen> listed_;
  std::vector<Thing> things_;
  std::vector<Deed> deeds_;
  std::vector<Incident> incidents_;
  std::string hazard_;
  Control last_control_;
  /// The clues of bare icons that have been looked at, and are no hazard's.
  std::set<std::string> harmless_;
  bool narrates_ = false;
};

}  // namespace tapwright::explore
