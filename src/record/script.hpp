#pragma once

#include <optional>
#include <string>
#include <vector>

#include "language/sentence.hpp"
#include "locate/landmark.hpp"

namespace tapwright {

/// One thing that a step does or expects. `${NAME}`, `[name]` and "it" are still open in it.
struct ScriptClause {
  /// The one that was taken; or, where the screen had nothing to tell them by, the likeliest few.
  std::vector<Intent> readings;
  Joint joint = Joint::stop;
  /// What was acted on, in order: a choice can take several taps.
  std::vector<Landmark> found;
  /// The words that a model made this of, with the clauses beside it that have the same.
  std::string goal;
  /// The title of the page that it spoke of. Only exports go by it.
  std::string page;
};

struct ScriptStep {
  int number = 0;
  /// The case's words, with a stand-in such as ${secret1} for each secret.
  std::string says;
  /// Empty if it could not be put into concrete steps, and is carried out by its words.
  std::vector<ScriptClause> clauses;
  /// The one that it names, if any.
  std::string device;
  /// In the script's file.
  int line = 0;

  /// Every text in it that a user or an app wrote.
  std::vector<std::string*> texts();
  /// Of one that has clauses.
  Sentence sentence() const;
};

/// A case as it was carried out. docs/replay.md has the format.
struct Script {
  std::string title;
  /// Its file's name, which is beside the script.
  std::string case_file;
  std::vector<ScriptStep> steps;
  /// Why the last step did not pass, for a script that is made from such a run in order to export it.
  std::optional<std::string> failure;
};

}  // namespace tapwright
