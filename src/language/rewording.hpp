#pragma once

#include <string>

#include "language/sentence.hpp"

namespace tapwright {

/// Advice for a step that was not understood, with wordings of its own labels and values that would be.
std::string suggest_rewording(const Sentence& sentence, const Phrasebook& book, const Lexicon& lexicon = {});

}  // namespace tapwright
