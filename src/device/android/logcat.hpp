#pragma once

#include <string>
#include <vector>

#include "device/device.hpp"

namespace tapwright::android {

struct Fault {
  Incident incident;
  /// The process's name. Of a native crash that left no tombstone, only its last 15 characters.
  std::string process;
  /// The line that opens it, which tells it from every other.
  std::string first_line;

  bool is_of(std::string_view package) const;
};

/// The Java crashes, native crashes and ANRs in the output of `logcat -v threadtime`.
std::vector<Fault> parse_faults(std::string_view log);

}  // namespace tapwright::android
