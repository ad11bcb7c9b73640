#pragma once

#include <string>
#include <vector>

#include "record/plan_record.hpp"

namespace tapwright {

/// The line that `--json` prints for a task.
std::string json_line(const PlanRecord& plan, const Task& task);

/// The run that its verdict comes from. It has no folder and no steps if there is none, or that cannot be read.
CaseRecord decisive_run(const PlanRecord& plan, const Task& task);
/// Of all its trials.
Duration time_of(const Task& task);

Json stopped_at_json(const CaseRecord& record);

/// For a step that did not pass: what was sought, what was nearest and what to try, a line each.
std::vector<std::string> failure_story(const StepRecord& step);

/// The whole run as plain text.
std::string plain_account(const CaseRecord& record);

/// Such as "0.42 s".
std::string format_time(Duration time);

}  // namespace tapwright
