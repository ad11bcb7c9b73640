#pragma once

#include <string>

namespace tapwright::fill {

/// A short text that a field's `pattern` is likely to match. Look-aheads and back references are passed over, so it has
/// to be tried against the pattern.
std::string sample_of(const std::string& pattern);

}  // namespace tapwright::fill
