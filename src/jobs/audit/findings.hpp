#pragma once

#include "jobs/audit/auditor.hpp"

// From judgements to the journal's records.
namespace tapwright::audit {

/// Its title, or else its address.
std::string name_of_page(const Screen& screen);

/// Before it has been tapped.
ControlRecord record_of(const Control& control, const Prediction& prediction, const Screen& screen);

/// The step of a case that fails while that fault is there, right after the tap.
std::string step_that_checks(const Judgement& judgement, const std::string& expected);

/// Adds the finding with its case, which starts with `way`, and returns its index.
Result<int> report_finding(const ControlRecord& record, const Judgement& judgement, const Control& control,
                           const Response& response, std::vector<std::string> way, const Phrasebook& book,
                           const AuditKit& kit);

}  // namespace tapwright::audit
