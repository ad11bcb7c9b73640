#pragma once

#include <span>
#include <string>

#include "record/plan_record.hpp"

namespace tapwright {

inline constexpr std::string_view junit_file_name = "junit.xml";

/// A suite for each plan and a test for each task. An undecided one is an error, never a skip, so that no CI server
/// shows it as green. The steps are read from the traces.
std::string junit_xml(std::span<const PlanRecord> plans);

}  // namespace tapwright
