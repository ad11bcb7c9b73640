#pragma once

#include "app/findings.hpp"

namespace tapwright {

struct AuditArguments {
  int depth = 0;
  std::vector<std::string> starts;
  FindingArguments findings;
  bool one_step = false;
  bool dry_run = false;
  /// For one tap that was recorded elsewhere.
  std::string before;
  std::string after;
  std::string before_tree;
  std::string after_tree;
  std::vector<int> tap;
};

Result<ExitStatus> audit_command(const AuditArguments& arguments, const Settings& settings);

}  // namespace tapwright
