#pragma once

#include <functional>

#include "jobs/audit/baseline.hpp"
#include "jobs/audit/counsel.hpp"
#include "jobs/cast.hpp"
#include "language/case_file.hpp"

namespace tapwright::audit {

struct AuditOptions {
  /// How many taps away from a start it may go.
  int depth = 0;
  /// Addresses or deep links. With none, it starts where the app does.
  std::vector<std::string> starts;
  /// Only names each control's function, and taps nothing.
  bool dry_run = false;
  bool pixels_only = false;
  Duration timeout{10'000};
  /// After each control has gone into the journal.
  std::function<Status()> on_control = [] { return Status(); };
  /// Called after each start of the app. It returns what the device told of meanwhile.
  std::function<Result<std::vector<Incident>>()> set_up = [] { return std::vector<Incident>(); };
};

/// All of it outlives the audit.
struct AuditKit {
  const Knowledge& knowledge;
  const Baseline& baseline;
  Counsel& counsel;
  AuditJournal& journal;
  /// What each finding's case begins with.
  std::vector<CaseStep> setup;
  /// What is stored of a screen.
  std::function<Image(const Screen&)> picture_of;
};

/// Tries every control, writing the journal as it goes. An error says why it could not go on.
Status audit_app(const Workbench& bench, const AuditKit& kit, const AuditOptions& options);

/// Judges one tap that was recorded elsewhere. With no `after`, it only names the function of the control at `tap`, or
/// of each control if there is no tap.
Status audit_recording(const Response& response, std::optional<Point> tap, const Phrasebook& book, const AuditKit& kit);

}  // namespace tapwright::audit
