#pragma once

#include <functional>

#include "jobs/cast.hpp"
#include "jobs/run/prepare.hpp"
#include "record/case_record.hpp"

namespace tapwright {

struct RunOptions {
  EngineOptions engine;
  /// Go on after an expectation that does not pass. It still counts.
  bool continue_on_error = false;
  /// Where runs share their pictures; empty if they do not.
  Path picture_pool;
  /// Known from earlier runs in the same app, and added to; may be null.
  Secrets* secrets = nullptr;
  /// Called before and after each step, with secrets masked. A step that is starting has no outcome.
  std::function<void(const StepRecord&)> on_step = [](const StepRecord&) {};
};

/// Runs the steps in order, writing the trace into `header.folder` as it goes. `header` says where and when the case
/// runs. An error means that the trace could not be written; whatever happens to the app is in the record.
Result<CaseRecord> run_case(const PreparedCase& prepared, CaseRecord header, const Workbench& bench,
                            const RunOptions& options);

}  // namespace tapwright
