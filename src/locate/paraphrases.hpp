#pragma once

#include "locate/candidate.hpp"

namespace tapwright {

/// What the target's words mean, where nothing has those very words. Only a clear winner is given, and never a near
/// miss: words that share some of their gist and differ in the rest.
Candidates paraphrase_candidates(const Target& target, const Scene& scene);

/// Whether a text could be what a description is about. It is far looser than a paraphrase, and only ever backs up
/// something that was found by other means.
bool is_about(const std::string& description, const std::string& text, const Phrasebook& book);

}  // namespace tapwright
