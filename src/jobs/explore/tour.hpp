#pragma once

#include <random>

#include "jobs/explore/atlas.hpp"
#include "jobs/explore/walker.hpp"

namespace tapwright::explore {

/// What came of taking one offer.
struct Leg {
  Step step;
  std::vector<Deed> deeds;
  int from = -1;
  int to = -1;
  /// The offers that it brought up.
  std::vector<int> revealed;
  /// Crashes, freezes and uncaught errors.
  std::vector<Incident> faults;
  /// Of its last act. It has no screens if nothing was done, or the app was lost.
  audit::Response response;
  Control control;
  /// What an act was refused for.
  std::string hazard;
  bool has_changed = false;
  bool has_news = false;
  /// The form was taken.
  bool is_accepted = false;
  /// The app has died or been left, and has to be started again.
  bool is_lost = false;

  bool is_done() const { return !step.acts.empty(); }
};

/// Walks an app by its offers, and keeps the atlas up to date with all that it sees.
class Tour {
 public:
  /// Both must outlive it.
  Tour(const Ground& ground, Atlas& atlas, unsigned seed)
      : ground_(ground), atlas_(atlas), walker_(ground), random_(seed) {}

  /// With the app as the device was opened.
  Result<Leg> begin();
  /// One that is on the screen, or can be taken from anywhere.
  Result<Leg> take(int offer, const Deadline& end);
  /// Just those acts, as far as they can be done.
  Result<Leg> play(const Step& step);

  const View& view() const { return view_; }
  /// Since the app was last started.
  const Trail& trail() const { return trail_; }
  Walker& walker() { return walker_; }
  bool can_restart() const { return atlas_[Atlas::restart].hazard.empty(); }

 private:
  Result<Leg> restart();
  Result<Leg> conclude(int offer, const Result<bool>& done);
  Result<bool> perform_all(std::span<const Act> acts);
  Result<bool> fill_in(const Act& act, const Deadline& end);
  Result<bool> fill_again(const std::vector<Act>& recipe);
  std::vector<Act> acts_for(int offer);
  std::string word_off_page();
  /// False if it could not get back.
  Result<bool> return_to_app();
  View look_around(int taken);
  void appraise(Offer& offer, const Thing& thing);

  const Ground& ground_;
  Atlas& atlas_;
  Walker walker_;
  std::mt19937 random_;
  View view_;
  Trail trail_;
  std::size_t digest_ = 0;
  int scrolls_ = 0;
  /// By a form's sort: what has filled it in from empty, which is far quicker than understanding it again.
  std::map<std::string, std::vector<Act>> recipes_;
  /// By an offer's sort: its function, and whether it is hazardous.
  std::unordered_map<std::string, std::pair<std::string, bool>> appraisals_;
};

}  // namespace tapwright::explore
