#pragma once

#include <string_view>

#include "base/error.hpp"
#include "device/tree.hpp"

namespace tapwright::web {

/// Reads what the page script (web/src/page) answers.
Result<Tree> parse_tree(std::string_view json);

}  // namespace tapwright::web
