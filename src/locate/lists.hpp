#pragma once

#include <vector>

#include "locate/candidate.hpp"

namespace tapwright {

/// Sorts rows into the lists that a tester could mean by "the list": one where that is clear, several where it is
/// not. Menus, tab bars, forms and a table's heading row are left out.
std::vector<Candidates> main_lists(const Candidates& rows, const Scene& scene);

/// A phone's list often starts with a title or a "play all", which has fewer lines than any of its entries.
bool starts_with_heading_row(const Candidates& rows, const Screen& screen);

/// Whether they are rows of one list or table that pixels show from end to end.
bool lie_in_ruled_box(const Candidates& rows, const Screen& screen);

}  // namespace tapwright
