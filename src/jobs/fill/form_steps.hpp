#pragma once

#include "engine/engine.hpp"

// The steps that speak of a form's parts by what they are for.
namespace tapwright::fill {

/// How such a step is understood; empty if these words are not one.
std::string reading_of_step(const std::string& words);

/// Adds to `parts` what it does and sees.
Attempt<> perform_step(const std::string& words, Engine& engine, std::vector<Part>& parts);

}  // namespace tapwright::fill
