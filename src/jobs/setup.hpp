#pragma once

#include "engine/engine.hpp"
#include "jobs/run/prepare.hpp"

namespace tapwright {

/// Carries out what comes before a job, such as a login, and returns what the device told of meanwhile. It is an error
/// if a step does not pass.
Result<std::vector<Incident>> perform_setup(std::span<const PreparedStep> steps, Engine& engine);

}  // namespace tapwright
