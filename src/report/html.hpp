#pragma once

#include <string>

#include "record/case_record.hpp"

namespace tapwright {

inline constexpr std::string_view report_file_name = "report.html";

/// One page that needs no other file. The pictures of a long run are made smaller, so that it stays a few megabytes.
std::string html_report(const CaseRecord& record);

}  // namespace tapwright
