#pragma once

#include "jobs/explore/tour.hpp"

namespace tapwright::explore {

/// The app is started afresh after so many steps, since longer trails take too long to shrink.
inline constexpr std::size_t longest_episode = 600;

struct Choice {
  enum class Aim {
    trial,      // for its own sake
    follow_up,  // it completes or repeats the one before
    travel,     // on the way to another
  };
  int offer = no_offer;
  Aim aim = Aim::trial;
};

/// Chooses what to do next, with no model. It goes in rounds, in each of which every offer is due once: the first finds
/// the app's pages, and later ones try them again after settings were changed and things were added or taken away.
class Planner {
 public:
  struct Options {
    unsigned seed = 0;
    bool fills = true;
    /// Without it, any offer that is there will do.
    bool remembers = true;
    /// Without them, it is a monkey that knows what a control is.
    bool has_follow_ups = true;
  };

  /// The atlas must outlive it.
  Planner(Atlas& atlas, Options options, int round);

  /// Nothing once there is nothing left. `steps` have been taken since the app was started.
  std::optional<Choice> choose(const View& view, const Screen& screen, std::size_t steps);
  void note(const Choice& choice, const Leg& leg);

  int round() const { return round_; }
  /// How many trials have brought nothing new.
  int stall() const { return stall_; }

 private:
  struct Yield {
    int tries = 0;
    int fruit = 0;
  };

  bool is_allowed(const Offer& offer) const;
  double luck_with(Role role) const;
  double worth_of(int id) const;
  std::optional<Choice> best(const View& view, const Screen& screen);
  std::optional<Choice> any(const View& view, const Screen& screen);
  void urge_after(const Offer& offer, const Leg& leg);
  void note_mode(const View& view);
  int follow_up(const View& view);
  int sender_after(int input, const View& view) const;
  bool is_worth_repeating(const View& view) const;

  Atlas& atlas_;
  Options options_;
  std::mt19937 random_;
  int round_;
  int barren_rounds_ = 0;
  int moves_ = 0;
  int stall_ = 0;
  int streak_ = 0;
  bool round_has_news_ = false;
  /// The last trial, if nothing but its follow-ups came after it. It has no screens.
  std::optional<Leg> last_;
  /// How often a tap on something that is not marked as a control has done anything.
  std::map<Role, Yield> guesses_;
  /// To be tried in the mode that the page has just been put in.
  std::vector<int> neighbours_;
  std::set<int> urged_;
  // Of this round.
  std::unordered_map<std::string, Yield> yields_;
  std::set<std::pair<int, int>> pairs_;
  std::map<int, int> pursuits_;
  /// Until which move.
  std::map<int, int> postponed_;
};

}  // namespace tapwright::explore
