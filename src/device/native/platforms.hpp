#pragma once

#include <vector>

#include <pugixml.hpp>

#include "base/json_fwd.hpp"
#include "device/native/view.hpp"

namespace tapwright::native {

/// What one platform's tree says, in its own units.
struct Views {
  std::vector<View> windows;
  Box keyboard;
};

Result<Views> android_views(pugi::xml_node hierarchy);
Result<Views> ios_views(pugi::xml_node application);
Result<Views> harmony_views(const Json& root);

}  // namespace tapwright::native
