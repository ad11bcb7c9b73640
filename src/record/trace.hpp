#pragma once

#include <string>
#include <vector>

#include "record/album.hpp"
#include "record/case_record.hpp"
#include "record/journal.hpp"
#include "record/secrets.hpp"

namespace tapwright {

inline constexpr int trace_version = 1;
inline constexpr std::string_view trace_file_name = "trace.jsonl";

/// Appends a run's events to a folder's trace as they happen, with every secret masked. docs/formats.md has the format.
class TraceWriter {
 public:
  /// Writes the first event, from a record whose steps have no outcome yet. The secrets must outlive the writer.
  /// Runs that have the same `pool`, a folder, share their equal pictures.
  static Result<TraceWriter> start(const CaseRecord& planned, const Secrets& secrets, Path pool = {});

  /// For a job that does not know its steps at the start. It may have its outcome already.
  Status add_step(const StepRecord& step);
  Status count(const std::map<std::string, int>& counts);
  Status begin_step(int number);
  /// `suspects` are masked in this step alone.
  Status end_step(const StepRecord& step, const Secrets& suspects = {});
  /// Stores a picture that shows no secret so far, and returns its name in the trace.
  Result<std::string> store(const Image& picture, const Lettering& lettering = {}) {
    return album_.store(picture, lettering);
  }
  /// Paints over, in the pictures stored so far, what has become a secret since.
  Status conceal_stored(TextReader& reader);

  /// What a reader of the trace would get now.
  const CaseRecord& record() const { return record_; }

 private:
  TraceWriter(const Path& folder, const Secrets& secrets, Path pool)
      : secrets_(&secrets), album_(folder, std::move(pool)), record_{.folder = folder} {}

  Status append(const Json& event);
  Status write_all_again(const Album::Renamed& renamed = {});

  const Secrets* secrets_;
  Album album_;
  std::size_t secrets_painted_ = 0;
  std::size_t secrets_masked_ = 0;
  JournalFile file_;
  std::vector<std::string> events_;
  CaseRecord record_;
};

/// `path` is a trace or its folder. A last line that was cut off is ignored.
Result<CaseRecord> read_trace(const Path& path);

}  // namespace tapwright
