#pragma once

#include "engine/engine.hpp"

// The kinds of step that jobs add to the engine's own. They are read anew at each run, and never stored in a script.
namespace tapwright {

/// How such a step is understood; empty if these words are not one.
std::string reading_of_job_step(const std::string& words);

/// `last` is the step before it; null if there was none.
StepResult perform_job_step(const std::string& words, const StepResult* last, Engine& engine);

}  // namespace tapwright
