#pragma once

#include "base/table.hpp"
#include "language/case_file.hpp"

namespace tapwright {

/// Those of every sheet that has a column of steps; none if no sheet has. An expected result becomes a step of its own.
Result<std::vector<Case>> cases_in(const std::vector<Sheet>& sheets, const Path& path, const Phrasebook& book);

/// The case once for each row of its data.
Result<std::vector<Case>> with_rows(const Case& source, const std::vector<Sheet>& data, const Phrasebook& book);

}  // namespace tapwright
