#pragma once

#include "engine/attempt.hpp"
#include "engine/finder.hpp"
#include "locate/landmark.hpp"
#include "record/case_record.hpp"

namespace tapwright {

/// Holds the search for an action's target against what a script remembers of it.
class Recall {
 public:
  /// The landmark must outlive it. A frozen script is not healed.
  Recall(const Landmark& landmark, bool is_frozen) : landmark_(landmark), is_frozen_(is_frozen) {}

  /// Mends what the step's words have found, by meaning or not. An heir is only taken after the page has been searched.
  void amend(Finder::Choice& choice, std::span<const Wanted> readings, const Scene& scene);
  /// Before acting on the last choice. Notes in it whether it is a change.
  Attempt<> approve(Found& found) const;
  Healing change_to(const Found& found) const;

 private:
  void verify_icon(Finder::Choice& choice, const Scene& scene);

  const Landmark& landmark_;
  bool is_frozen_;
  bool is_loose_ = false;
  bool is_healed_ = false;
};

/// What a frozen script stops with, where it would have had to change.
std::unexpected<Stop> frozen_out(const std::string& change);

}  // namespace tapwright
