#pragma once

#include <span>

#include "base/files.hpp"
#include "jobs/safety.hpp"

namespace tapwright::audit {

/// What can be checked of a response. docs/audit.md says what each expects.
enum class Effect {
  respond,
  lead,
  select,
  flip,
  choose,
  focus,
  offer,
  fold,
  close,
  back,
  remove,
  increase,
  decrease,
  mark,
  mark_read
};

struct Function {
  std::string name;
  Effect effect = Effect::respond;
  std::vector<Regex> words;
  std::vector<std::string> icons;
  /// What the page that it leads to may be called.
  std::vector<std::string> about;
};

/// data/audit.yaml and data/hazards.yaml, with a project's own files added.
struct Knowledge {
  static Result<Knowledge> load(std::span<const Path> extra_files = {});
  static const Knowledge& built_in();

  std::vector<Function> functions;
  std::vector<Regex> vague;
  std::vector<Regex> detours;
  std::vector<Regex> errors;
  std::vector<Regex> showing_errors;
  std::vector<Regex> leaks;
  std::vector<Regex> totals;
  std::vector<Regex> tallies;
  std::vector<Regex> dragged;
  std::vector<Regex> values;
  std::vector<Regex> responds;
  std::vector<Regex> as_expected;
  Safety safety;

  /// Null if the words are no function's.
  const Function* function_called(const std::string& label) const;
};

}  // namespace tapwright::audit

namespace tapwright {
template <>
inline constexpr auto enum_names<audit::Effect> =
    std::array{"respond", "lead", "select", "flip",     "choose",   "focus", "offer",    "fold",
               "close",   "back", "remove", "increase", "decrease", "mark",  "mark_read"};
}  // namespace tapwright
