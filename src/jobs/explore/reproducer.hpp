#pragma once

#include "jobs/explore/suspects.hpp"

namespace tapwright::explore {

/// A case that has been run as `run` would, with the result that was wanted.
struct Proof {
  /// Numbered, the set-up's first.
  std::string steps;
  /// Around its last action.
  Image before;
  Image after;
  Size screen;
  Box box;
};

/// Turns what happened in an exploration into the shortest plain-language case that it can find.
class Reproducer {
 public:
  /// All must outlive it.
  Reproducer(const Ground& ground, const Atlas& atlas, Tour& tour) : ground_(ground), atlas_(atlas), tour_(tour) {}

  /// One that fails by that fault; nothing if none does. It stops shrinking at the deadline.
  Result<std::optional<Proof>> reproduce(const Suspect& suspect, const Deadline& end);
  /// One that does those steps, expects what they show, and passes.
  Result<std::optional<Proof>> regression_case(const Trail& steps);

 private:
  using Deeds = std::vector<Deed>;
  struct Replay {
    Deeds deeds;
    /// The fault showed, or else there is none to show and the last step was done.
    bool is_good = false;
    Leg last;
  };

  /// From a fresh start, until the incident shows. With `finds_way`, it travels to each step that is not at hand.
  Result<Replay> replay(const Trail& steps, const std::string& incident, bool finds_way);
  Status approach(const Step& step, const std::string& incident, Replay& so_far);
  Result<std::optional<Deeds>> recreate(const Suspect& suspect, const Deadline& end);
  Result<Deeds> thin_out(Trail steps, Deeds deeds, const std::string& incident, const Deadline& end);
  Result<Deeds> polish(Deeds deeds, const std::string& incident, const Deadline& end);
  /// With no suspect, the case has to pass.
  Result<std::optional<Proof>> verify(const Deeds& deeds, const std::string& check, const Suspect* suspect);

  const Ground& ground_;
  const Atlas& atlas_;
  Tour& tour_;
};

}  // namespace tapwright::explore
