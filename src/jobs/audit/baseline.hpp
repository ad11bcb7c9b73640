#pragma once

#include "record/audit_record.hpp"

namespace tapwright::audit {

/// The findings that a project has accepted. One is known again by its kind, label and page, whatever their numbers.
class Baseline {
 public:
  static Result<Baseline> load(const Path& file);

  bool has(const Finding& finding) const;
  /// Drops every entry that accepts it.
  void forget(const Finding& finding);
  /// With those that it has already.
  Status save(const Path& file, const std::vector<Finding>& findings);

 private:
  std::vector<Finding> accepted_;
};

}  // namespace tapwright::audit
