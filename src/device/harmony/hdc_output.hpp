#pragma once

#include <string>
#include <vector>

#include "device/device.hpp"

namespace tapwright::harmony {

struct Target {
  std::string serial;
  /// "Connected" when it is ready.
  std::string state;

  bool operator==(const Target&) const = default;
};

/// From `hdc list targets`, with or without `-v`.
std::vector<Target> parse_targets(std::string_view output);

/// The line in which hdc or a tool on the phone says that it failed; empty if there is none. Their exit statuses mean
/// nothing.
std::string complaint_in(std::string_view output);

/// From `bm dump -n BUNDLE`.
std::string parse_main_ability(std::string_view output);

/// From `aa dump -l`, as "bundle/ability".
std::string parse_foreground(std::string_view output);

/// What a file in the fault log's folder stands for, if it is about that app.
std::optional<Incident::Kind> fault_kind(std::string_view file_name, std::string_view bundle);

}  // namespace tapwright::harmony
