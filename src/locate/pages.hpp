#pragma once

#include "locate/observation.hpp"

namespace tapwright {

/// The text at the head of the page, or the selected tab, that says these very words.
std::optional<Candidate> title_saying(const Words& name, const Scene& scene);

/// Its first heading near the top, or else its first title; empty if it has none.
std::string title_of(const Screen& screen);

/// Whether they stand in the bar at the very top, and so name the whole page rather than a part of it.
bool is_top_title(const Words& name, const Scene& scene);

/// Whether this is the page that a tester calls so. Testers name pages that have no title, so an unquoted name also
/// holds where the last action led to another page and something there, or what was tapped, is about that.
Observation judge_page(const Words& name, bool stays, const Scene& scene);

}  // namespace tapwright
