#pragma once

#include "engine/engine.hpp"

// The steps with which a case asks for the audit's judgement, as a finding's own case does.
namespace tapwright::audit {

/// How such a step is understood; empty if these words are not one.
std::string reading_of_step(const std::string& words);

/// Judges the response to the step before, if there was one, and otherwise the page.
StepResult check_response(const std::string& words, const StepResult* last, Watcher& watcher, Duration timeout);

}  // namespace tapwright::audit
