#pragma once

#include <string_view>
#include <vector>

#include "locate/scene.hpp"

namespace tapwright {

/// The icons and wordless buttons that the words name, going by their names in the tree and the characters drawn.
std::vector<int> icons_named(std::string_view words, const Scene& scene);

}  // namespace tapwright
