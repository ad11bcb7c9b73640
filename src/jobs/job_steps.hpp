#pragma once

#include "engine/engine.hpp"

// The kinds of step that jobs add to the engine's own. They are read anew at each run, and never stored in a script.
namespace tapwright {

/// How such a step is understood; empty if these words are not one.
std::string reading_of_job_step(const std::string& words);

/// A job's step or the engine's own. `last` is the step before it, if there was one.
StepResult perform_any_step(const Sentence& sentence, int number, const std::optional<StepResult>& last,
                            Engine& engine);

}  // namespace tapwright
