#pragma once

#include <vector>

#include "base/files.hpp"
#include "base/names.hpp"
#include "jobs/patterns.hpp"

namespace tapwright::relay {

enum class PromptType { action, verification, information, unknown };
/// What a value is taken from: the prompt's one number, or its one quoted text.
enum class Capture { number, text };
enum class OnFailure { answer_no, stop };

/// It matches if its keywords do, or one of its examples, or one of its patterns.
struct Rule {
  std::string name;
  PromptType type = PromptType::action;
  int priority = 0;
  /// All of them must be in one sentence.
  std::vector<Regex> keywords;
  std::vector<std::string> examples;
  std::vector<Regex> patterns;
  std::vector<Regex> exceptions;
  std::map<std::string, Capture> captures;
  std::vector<std::string> steps;
  /// By a device's name, or a part of its description.
  std::vector<std::pair<std::string, std::vector<std::string>>> variants;
  /// Such as "rules.yaml:12".
  std::string place;
  /// Changes whenever the rule does.
  std::string version;
};

/// How prompts are worded, from data/relay.yaml and whatever rules files add.
struct Wording {
  /// As letters and digits, the likeliest first.
  std::vector<std::string> yes;
  std::vector<std::string> no;
  std::vector<std::string> other_buttons;
  std::vector<Regex> ignored;
  /// Each has a group called `text`, which counts as quoted.
  std::vector<Regex> quotes;
  std::vector<Regex> asides;
  std::vector<Regex> questions;
  /// Questions that only point back at what was said before them.
  std::vector<Regex> echoes;
  std::vector<Regex> background;
  std::vector<Regex> negations;
  std::vector<std::pair<std::string, std::string>> opposites;
  std::vector<std::pair<Regex, std::string>> rewrites;
};

struct RuleBook {
  /// Only the built-in wording and rules, if there is no file.
  static Result<RuleBook> load(const Path& file = {});

  std::vector<Rule> rules;
  Wording wording;
  OnFailure on_failure = OnFailure::answer_no;
  /// For captures that a prompt leaves out.
  std::map<std::string, std::string> defaults;
};

/// A rules file that may be edited while it is in use.
class LiveRules {
 public:
  static Result<LiveRules> open(const Path& file);

  const RuleBook& book() const { return book_; }
  /// Whether there are new rules. A broken edit is an error once, and the last good rules stay.
  Result<bool> reload();

 private:
  Path file_;
  RuleBook book_;
  /// As they were last read, well or not.
  std::map<Path, std::string> sources_;
};

}  // namespace tapwright::relay

namespace tapwright {
template <>
inline constexpr auto enum_names<relay::PromptType> = std::array{"action", "verification", "information", "unknown"};
template <>
inline constexpr auto enum_names<relay::Capture> = std::array{"number", "text"};
template <>
inline constexpr auto enum_names<relay::OnFailure> = std::array{"answer_no", "stop"};
}  // namespace tapwright
