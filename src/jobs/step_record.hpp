#pragma once

#include "engine/engine.hpp"
#include "record/trace.hpp"

namespace tapwright {

/// Adds what the engine did to a step that has its words and time.
StepRecord with_result(StepRecord record, const StepResult& result);
/// The same, with its pictures stored.
Result<StepRecord> record_step(StepRecord record, const StepResult& result, TraceWriter& trace);

}  // namespace tapwright
