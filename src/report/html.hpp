#pragma once

#include <string>

#include "record/explore_record.hpp"
#include "record/plan_record.hpp"

namespace tapwright {

inline constexpr std::string_view report_file_name = "report.html";

/// One page that needs no other file. The pictures of a long run are made smaller, so that it stays a few megabytes.
std::string html_report(const CaseRecord& record);

/// Cases by devices, with a link to each run's report.
std::string html_summary(const PlanRecord& plan);

// Into their own folders. Each returns the page's whole path.
Result<Path> write_report(const CaseRecord& record);
Result<Path> write_report(const AuditRecord& record);
Result<Path> write_report(const ExploreRecord& record);
/// With its JUnit file.
Result<Path> write_summary(const PlanRecord& plan);

}  // namespace tapwright
