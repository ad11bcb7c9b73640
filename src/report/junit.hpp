#pragma once

#include <span>
#include <string>

#include "record/case_record.hpp"

namespace tapwright {

/// One test for each case. An undecided one is an error, never a skip, so that no CI server shows it as green.
std::string junit_xml(std::span<const CaseRecord> records);

}  // namespace tapwright
