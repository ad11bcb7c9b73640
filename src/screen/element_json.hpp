#pragma once

#include "base/json_fwd.hpp"
#include "screen/element.hpp"

namespace tapwright {

/// As docs/formats.md has it for `see`.
Json to_json(const Element& element);

}  // namespace tapwright
