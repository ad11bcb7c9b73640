#pragma once

#include <vector>

#include "language/case_file.hpp"
#include "language/sentence.hpp"
#include "language/variables.hpp"
#include "record/secrets.hpp"

namespace tapwright {

struct PreparedStep {
  CaseStep written;
  Sentence sentence;
  /// The step with everything that it types masked. Until it has run, any of that could be a password.
  std::string guarded_text;
};

/// A case that has been read and can be run.
struct PreparedCase {
  Case source;
  std::vector<PreparedStep> steps;
  /// What the steps themselves call passwords.
  Secrets secrets;
};

/// Fails on a `${NAME}` that has no value, before anything is started.
Result<PreparedCase> prepare(Case source, const Phrasebook& book, const Variables& variables);

}  // namespace tapwright
