#pragma once

#include "base/clock.hpp"
#include "base/yaml.hpp"

namespace tapwright {

/// "10", "10s", "500ms", "2m", "1h" or "30d".
Result<Duration> parse_duration(std::string_view text, Duration longest = std::chrono::days(1));
Status read_duration(const YamlNode& entry, Duration& into);

}  // namespace tapwright
