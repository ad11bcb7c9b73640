#pragma once

#include "jobs/fill/person.hpp"

namespace tapwright::fill {

/// All that is known of what one field takes: from the model, from what it declares, and from what the form has said.
struct Wishes {
  /// The likeliest first.
  std::vector<Value> kinds;
  Demands demands;
  std::optional<double> least;
  std::optional<double> most;
  std::string date_format;
  Texts examples;
  bool in_capitals = false;
  /// Among the form's dates.
  int nth = 0;

  static Wishes of(std::vector<Value> kinds, const Demands& demands, const Lore& lore);
  /// From a label, a hint or help.
  void read(const std::string& words, const Lore& lore);
  /// A complaint may also say that it wants another kind of value altogether.
  void heed(const std::string& complaint, const Lore& lore);

  Value kind() const { return kinds.empty() ? Value::none : kinds.front(); }
  /// What might satisfy them, the best first.
  Texts candidates(const Person& person) const;
};

}  // namespace tapwright::fill
