#pragma once

#include <functional>

#include "jobs/fill/complaints.hpp"
#include "jobs/fill/hands.hpp"

namespace tapwright::fill {

/// What is put into one field in place of a right value.
struct Spoiling {
  /// Its place among the fields.
  std::size_t field = 0;
  std::string value;
};

struct FillOptions {
  bool submit = false;
  /// Empty for the page's own language.
  std::string locale;
  unsigned seed = 0;
  Day today;
  /// A user's function that gives a captcha or a code; empty if there is none.
  std::string code_from;
  /// Only the fields of that business.
  std::optional<forms::Business> only;
  std::optional<Spoiling> spoiling;
  /// After each field, and each time that the form is sent.
  std::function<Status(const std::string& words, std::vector<Part> parts)> on_step;
  ActionHook before_action;
};

struct Filling {
  Outcome outcome;
  std::deque<Field> fields;
  /// What the form said against the spoilt value; empty if nothing.
  std::string refusal;
};

/// Fills in the form that is showing. The user's own values are the engine's variables, as `profile.` and a field's
/// label or kind.
Filling fill_form(Engine& engine, const forms::FormModel& model, const Lore& lore, const FillOptions& options);

/// By the system's clock.
Day today();

}  // namespace tapwright::fill
