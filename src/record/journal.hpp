#pragma once
// Files of JSON events, one on a line, that can be read at any moment and after any ending.

#include <vector>

#include "base/files.hpp"
#include "base/json_fwd.hpp"

namespace tapwright {

struct JournalFormat {
  /// For messages, such as "trace".
  std::string_view noun;
  std::string_view first_event;
  int version = 0;
};

Json event_named(std::string_view name, const Json& body);

/// There is at least one. A last line that was cut short is left out.
Result<std::vector<Json>> read_journal(const Path& file, const JournalFormat& format);

}  // namespace tapwright
