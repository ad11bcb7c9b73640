#pragma once

#include "engine/engine.hpp"
#include "record/trace.hpp"

namespace tapwright {

/// Adds what the engine did to a step that has its words and time.
StepRecord with_result(StepRecord record, const StepResult& result);
/// The same, with its pictures stored. The reader is for earlier ones that show what is now a secret.
Result<StepRecord> record_step(StepRecord record, const StepResult& result, TraceWriter& trace, TextReader& reader);

}  // namespace tapwright
