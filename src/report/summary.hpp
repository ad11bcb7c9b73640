#pragma once

#include <string>
#include <vector>

#include "record/case_record.hpp"

namespace tapwright {

/// The line that `--json` prints for a case.
std::string json_line(const CaseRecord& record, const Path& report);
Json stopped_at_json(const CaseRecord& record);

/// For a step that did not pass: what was sought, what was nearest and what to try, a line each.
std::vector<std::string> failure_story(const StepRecord& step);

/// The whole run as plain text.
std::string plain_account(const CaseRecord& record);

/// Such as "0.42 s".
std::string format_time(Duration time);

}  // namespace tapwright
