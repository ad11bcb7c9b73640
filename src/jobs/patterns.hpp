#pragma once

#include <vector>

#include "base/regex.hpp"
#include "base/yaml.hpp"

namespace tapwright {

/// Adds the entry's one pattern, or its list of them. An error names the line.
Status add_patterns(const YamlNode& entry, std::vector<Regex>& into);

bool matches_any(const std::vector<Regex>& patterns, const std::string& text);

}  // namespace tapwright
