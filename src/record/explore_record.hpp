#pragma once

#include <map>
#include <set>

#include "record/audit_record.hpp"
#include "record/journal.hpp"

namespace tapwright {

inline constexpr int explore_version = 1;
inline constexpr std::string_view explore_file_name = "explore.jsonl";

struct PageRecord {
  std::string title;
  /// Within the app, or a phone's activity.
  std::string address;
  /// A thumbnail's file, relative to the journal.
  std::string picture;
  Duration found_at{0};
};

/// How far an exploration had got.
struct Sample {
  Duration time{0};
  int actions = 0;
  int pages = 0;
  /// Things that can be done in the app.
  int known = 0;
  int tried = 0;
  int model_calls = 0;
  /// In characters of script; 0 where that is not measured.
  std::int64_t code_run = 0;
  std::int64_t code_loaded = 0;
};

/// Something that a user can do in the app, and how far it was tested.
struct FunctionRecord {
  enum class State { begun, finished, failed };
  std::string name;
  int page = 0;
  State state = State::begun;
  /// Of a regression case that has passed; empty if none was saved.
  std::string case_file;
};
template <>
inline constexpr auto enum_names<FunctionRecord::State> = std::array{"begun", "finished", "failed"};

/// A fault that has been seen once. It becomes a finding only through a case that fails.
struct SuspectRecord {
  enum class State { open, confirmed, not_reproduced };
  Fault kind = Fault::error;
  std::string label;
  std::string page;
  std::string seen;
  /// The device told of it: a crash, a freeze or an uncaught error.
  bool is_incident = false;
  State state = State::open;
};
template <>
inline constexpr auto enum_names<SuspectRecord::State> = std::array{"open", "confirmed", "not_reproduced"};

/// Everything that an exploration's journal says.
struct ExploreRecord {
  std::string address;
  std::string device;
  std::string strategy;
  unsigned seed = 0;
  std::string started_at;
  std::string program_version;
  std::map<int, PageRecord> pages;
  /// The words of the first control that led from one page to another.
  std::map<std::pair<int, int>, std::string> transitions;
  std::vector<Sample> samples;
  std::vector<FunctionRecord> functions;
  /// By a signature of the fault.
  std::map<std::string, SuspectRecord> suspects;
  std::vector<Finding> findings;
  /// Each a control's label, and the hazard that it was skipped for.
  std::set<std::pair<std::string, std::string>> skipped;
  /// Those of the app's manifest, and whether each was reached.
  std::map<std::string, bool> activities;
  /// It ended because nothing was left to try.
  bool is_exhausted = false;
  /// Why it did not get to its end; empty if it did.
  std::string problem;
  /// Not stored.
  Path folder;

  Sample latest() const { return samples.empty() ? Sample() : samples.back(); }
  /// Fail with a finding that is not accepted. Otherwise undecided if it did not end, or a crash has no case.
  Verdict verdict() const;
};

Json to_json(const ExploreRecord& record);

/// Appends an exploration's events as they happen, with every secret masked. docs/formats.md has the format.
class ExploreJournal {
 public:
  /// Goes on with the journal in that folder, if it has one. The secrets must outlive it.
  static Result<ExploreJournal> start(const ExploreRecord& header, const Secrets& secrets);

  Status add_page(int id, PageRecord page, const Image& picture);
  Status add_sample(const Sample& sample);
  // What these are told again is not written again.
  Status add_transition(int from, int to, const std::string& label);
  Status add_skipped(const std::string& label, const std::string& hazard);
  Status set_activity(const std::string& name, bool is_reached);
  Status set_function(const FunctionRecord& function);
  Status set_suspect(const std::string& signature, const SuspectRecord& suspect);
  /// `steps` is the text of its case.
  Status add_finding(Finding finding, const Image& before, const Image& after, const std::string& steps);
  Status end(bool is_exhausted, const std::string& problem);

  const ExploreRecord& record() const { return record_; }

 private:
  ExploreJournal(ExploreRecord record, const Secrets& secrets) : secrets_(&secrets), record_(std::move(record)) {}
  Status append(std::string_view name, Json body);

  const Secrets* secrets_;
  ExploreRecord record_;
  JournalFile file_;
};

/// From its folder.
Result<ExploreRecord> read_exploration(const Path& folder);

}  // namespace tapwright
