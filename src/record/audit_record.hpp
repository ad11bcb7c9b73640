#pragma once

#include <string>
#include <vector>

#include "base/image.hpp"
#include "record/case_record.hpp"
#include "record/journal.hpp"
#include "record/secrets.hpp"

namespace tapwright {

inline constexpr int audit_version = 1;
inline constexpr std::string_view audit_file_name = "audit.jsonl";

enum class Fault { no_response, wrong_destination, wrong_state, wrong_data, error, blank, crash };
template <>
inline constexpr auto enum_names<Fault> =
    std::array{"no_response", "wrong_destination", "wrong_state", "wrong_data", "error", "blank", "crash"};

/// What came of a control. One that is `unjudged` responded, but nothing could say whether rightly.
enum class Standing { fine, faulty, unjudged, skipped };
template <>
inline constexpr auto enum_names<Standing> = std::array{"fine", "faulty", "unjudged", "skipped"};

struct Finding {
  Fault kind = Fault::error;
  std::string label;
  /// The title of the control's page, or else its address.
  std::string page;
  std::string expected;
  std::string seen;
  /// Files, relative to the journal. The case fails while the fault is there.
  std::string before;
  std::string after;
  std::string case_file;
  Size screen;
  Box box;
  /// The baseline has it.
  bool is_accepted = false;
};

/// A page at one scroll position.
struct AuditView {
  int page = 0;
  std::string title;
  std::string address;
  std::string picture;
  Size screen;
};

struct ControlRecord {
  /// An index into the views, and its place in that.
  int view = 0;
  Box box;
  std::string label;
  std::string function;
  std::string expected;
  /// For one that was skipped, the reason.
  std::string seen;
  Standing standing = Standing::skipped;
  /// An index into the findings, which several controls may share; -1 for none.
  int finding = -1;
  /// What it was skipped for, as `--allow` names that.
  std::string hazard;
  Tier decided_by = Tier::local;
  int model_calls = 0;
  bool is_restored = true;
  Duration time{0};
};

/// Everything that an audit's journal says.
struct AuditRecord {
  std::string address;
  std::string device;
  std::string started_at;
  std::string program_version;
  std::vector<AuditView> views;
  std::vector<ControlRecord> controls;
  std::vector<Finding> findings;
  /// Why it did not get to its end; empty if it did.
  std::string problem = "it was cut short";
  /// Not stored.
  Path folder;

  int count(Standing standing) const;
  /// Fail with a finding that is not accepted, and otherwise undecided if it did not end.
  Verdict verdict() const;
};

Json to_json(const Finding& finding);
Finding finding_in(const Json& event);
/// The comments that its case begins with.
std::string heading_of(const Finding& finding);
Json to_json(const AuditRecord& record);

/// Appends an audit's events as they happen, with every secret masked. docs/formats.md has the format.
class AuditJournal {
 public:
  /// The secrets must outlive it.
  static Result<AuditJournal> start(const AuditRecord& header, const Secrets& secrets);

  /// These two return its index.
  Result<int> add_view(AuditView view, const Image& picture);
  /// `steps` are those of its case.
  Result<int> add_finding(Finding finding, const Image& before, const Image& after,
                          const std::vector<std::string>& steps);
  Status add_control(const ControlRecord& control);
  Status end(const std::string& problem);

  const AuditRecord& record() const { return record_; }

 private:
  AuditJournal(const Path& folder, const Secrets& secrets) : secrets_(&secrets), record_{.folder = folder} {}
  Status append(Json event);

  const Secrets* secrets_;
  AuditRecord record_;
  JournalFile file_;
};

/// From its folder.
Result<AuditRecord> read_audit(const Path& folder);

}  // namespace tapwright
