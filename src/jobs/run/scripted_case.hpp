#pragma once

#include "jobs/run/prepare.hpp"
#include "record/case_record.hpp"

namespace tapwright {

enum class ScriptUse {
  replay,  // and write it when the case passes
  fresh,   // only write it
  frozen,  // only replay it
  none,
};

/// How cases are made ready. The same for all of a plan.
struct Preparation {
  Variables variables;
  /// The names of variables whose values are secrets.
  std::vector<std::string> secrets;
  ScriptUse scripts = ScriptUse::replay;
  /// The names by which steps can address devices.
  std::vector<std::string> devices;
};

/// A case with its script as that was when it was read.
class ScriptedCase {
 public:
  static Result<ScriptedCase> read(Case source, const Phrasebook& book, const Preparation& how);

  const PreparedCase& prepared() const { return prepared_; }
  /// Reads it again if its script has changed, as when another row of its data has passed.
  Status refresh(const Phrasebook& book, const Preparation& how);
  /// After a run that passed, writes the script unless it says that already.
  Status keep_script(const CaseRecord& run, ScriptUse use) const;

 private:
  PreparedCase prepared_;
  std::string script_text_;
};

}  // namespace tapwright
