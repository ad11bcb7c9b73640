#pragma once

#include "model/advisor.hpp"

namespace tapwright {

/// Asks for a button's mark on a made-up screen. Each gives what was found, or why the model cannot be relied on.
Result<std::string> try_marks(ModelTier& tier, const Phrasebook& book);

/// Asks where a button is in a known picture, and works out which convention the answer follows.
Result<std::string> try_coordinates(ModelTier& tier);

}  // namespace tapwright
