#pragma once

#include <string>
#include <vector>

#include "base/error.hpp"

namespace tapwright::android {

/// From an APK's AndroidManifest.xml, which is binary: its activities and their aliases, each as "package/whole.Name".
Result<std::vector<std::string>> parse_activities(std::string_view manifest);

}  // namespace tapwright::android
