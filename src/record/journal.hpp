#pragma once
// Files of JSON events, one on a line, that can be read at any moment and after any ending.

#include <vector>

#include "base/descriptor.hpp"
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

/// One that was never started takes events and keeps none.
class JournalFile {
 public:
  /// Replaces the file with those lines, in one step.
  static Result<JournalFile> start(const Path& path, std::string_view lines = {});

  bool is_started() const { return file_.is_open(); }
  Status append(const Json& event) const;

 private:
  Path path_;
  Descriptor file_;
};

/// There is at least one. A last line that was cut short is left out.
Result<std::vector<Json>> read_journal(const Path& file, const JournalFormat& format);

}  // namespace tapwright
