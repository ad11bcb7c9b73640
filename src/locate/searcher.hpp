#pragma once

#include "locate/search.hpp"

namespace tapwright {

/// One pass from all that fits `target` down to what lies where `original` says. `search` makes several, with ever
/// looser forms of the original.
Search search_as(Target target, Purpose purpose, const Scene& scene, const Target& original);

}  // namespace tapwright
