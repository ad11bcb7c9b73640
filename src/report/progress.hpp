#pragma once

#include <ostream>

#include "record/plan_record.hpp"

namespace tapwright {

/// Tells a person how a run is going. On a terminal it uses colour, and shows the step that is under way.
class Progress {
 public:
  Progress(std::ostream& out, bool terminal) : out_(out), terminal_(terminal) {}

  void case_started(std::string_view title, const Path& path);
  /// A step with no outcome is starting.
  void step(const StepRecord& step);
  void case_finished(const CaseRecord& record, const Path& report);
  void plan_finished(const PlanRecord& plan, const Path& report);

 private:
  std::string styled(std::string_view code, std::string_view text) const;
  std::string coloured(Verdict verdict, std::string_view text) const;

  std::ostream& out_;
  bool terminal_;
};

}  // namespace tapwright
