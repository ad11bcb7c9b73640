#pragma once

#include "jobs/fill/filler.hpp"

namespace tapwright::fill {

/// One value that a field ought to refuse, and what became of it.
struct Probe {
  enum class Kind { empty, boundary, malformed };
  /// It is unchallenged where nothing was said against it, but the form was not seen to take it either.
  enum class Fate { refused, accepted, unchallenged };

  Spoiling spoiling;
  std::string label;
  Kind kind = Kind::malformed;
  /// Whether the form itself, or the kind of value, says that it is wrong. An empty field may be meant to be optional.
  bool is_wrong = true;
  Fate fate = Fate::unchallenged;
  std::string seen;
};

/// For the fields of a form that has been filled in once.
std::vector<Probe> probes_for(const std::deque<Field>& fields, const Lore& lore);

/// Starts the app afresh, and fills in the form with that one value spoilt.
Attempt<> try_probe(Probe& probe, Engine& engine, const forms::FormModel& model, const Lore& lore, FillOptions options);

}  // namespace tapwright::fill

namespace tapwright {
template <>
inline constexpr auto enum_names<fill::Probe::Kind> = std::array{"empty", "boundary", "malformed"};
template <>
inline constexpr auto enum_names<fill::Probe::Fate> = std::array{"refused", "accepted", "unchallenged"};
}  // namespace tapwright
