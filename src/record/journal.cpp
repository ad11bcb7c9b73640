#include "record/journal.hpp"

#include <fcntl.h>

#include "base/json.hpp"
#include "base/text.hpp"

namespace tapwright {

Json event_named(std::string_view name, const Json& body) {
  Json event{{"event", name}};
  event.update(body);
  return event;
}

Result<JournalFile> JournalFile::start(const Path& path, std::string_view lines) {
  TW_TRY(write_file(path, lines));
  JournalFile journal;
  journal.path_ = path;
  journal.file_ = Descriptor(::open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
  if (!journal.is_started()) return error(ErrorKind::io, "cannot write {}: {}", path.string(), last_system_error());
  return journal;
}

Status JournalFile::append(const Json& event) const {
  const Status written = is_started() ? file_.write_all(to_text(event) + "\n") : Status();
  if (written) return {};
  return error(ErrorKind::io, "cannot write {}: {}", path_.string(), written.error().message);
}

Result<std::vector<Json>> read_journal(const Path& file, const JournalFormat& format) {
  TW_LET(text, read_file(file, 256 * megabyte));
  const std::vector<std::string> lines = split(text, '\n');
  std::vector<Json> events;
  events.push_back(parse_json(lines.front()));
  if (string_at(events.front(), "event") != format.first_event)
    return error(ErrorKind::input, "{} is not a Tapwright {}", file.string(), format.noun);
  if (const int version = integer_at(events.front(), "version"); version > format.version) {
    return error(ErrorKind::input, "{} is a {} of version {}, from a newer Tapwright; this one reads up to {}",
                 file.string(), format.noun, version, format.version);
  }
  for (std::size_t i = 1; i < lines.size(); ++i) {
    Json event = parse_json(lines[i]);
    if (!event.is_discarded()) {
      events.push_back(std::move(event));
    } else if (i + 1 < lines.size() && !trim(lines[i]).empty()) {
      return error(ErrorKind::input, "{}:{}: this line is damaged", file.string(), i + 1);
    }
  }
  return events;
}

}  // namespace tapwright
