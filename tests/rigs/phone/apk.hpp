#pragma once

#include <string>
#include <vector>

namespace tapwright::rigs {

/// A binary AndroidManifest.xml, with its strings in UTF-16 or in UTF-8.
std::string manifest_with(const std::string& package, const std::vector<std::string>& activities, bool in_utf8 = false);

/// An archive that holds just that.
std::string apk_with(const std::string& manifest);

}  // namespace tapwright::rigs
