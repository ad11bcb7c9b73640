#pragma once

#include "jobs/fill/filler.hpp"

namespace tapwright::fill {

/// Decides what goes into each field, and what to try when the form objects.
class Scribe {
 public:
  /// All must outlive it. The form must be showing, for its language.
  Scribe(Engine& engine, const forms::FormModel& model, const Lore& lore, const FillOptions& options, Sheet& sheet,
         Hands& hands);

  /// Makes due what has been complained of. False if there is nothing left to try.
  Attempt<bool> heed();
  Attempt<> take_turn(Field& field);
  bool is_spoilt(const Field& field) const;

  /// The code that nobody could give; empty if none is wanted.
  std::string blocker;
  /// What the form has said against a value that was spoilt on purpose.
  std::string refusal;

 private:
  std::optional<std::string> given_for(const Field& field) const;
  Attempt<> reach(Field& field);
  /// One of a set, and of checkboxes only what has to be.
  Attempt<> tick(Field& field);
  Attempt<> enter(Field& field);
  /// A list of places may have any level of an address.
  Texts wanted_by(const Field& field) const;
  Attempt<> count_up(Field& field);
  Attempt<std::optional<std::string>> code_for(Field& field);
  Attempt<std::optional<std::string>> value_for(Field& field);
  Attempt<> type(Field& field);

  Engine& engine_;
  Watcher& watcher_;
  const forms::FormModel& model_;
  const Lore& lore_;
  const FillOptions& options_;
  Sheet& sheet_;
  Hands& hands_;
  Person person_;
};

}  // namespace tapwright::fill
