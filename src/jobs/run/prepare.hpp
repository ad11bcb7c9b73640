#pragma once

#include <vector>

#include "language/case_file.hpp"
#include "language/sentence.hpp"
#include "language/variables.hpp"
#include "record/script.hpp"
#include "record/secrets.hpp"

namespace tapwright {

struct PreparedStep {
  CaseStep written;
  Sentence sentence;
  /// The step with everything that it types masked. Until it has run, any of that could be a password.
  std::string guarded_text;
  /// Nothing if the script lacks it, or it has been edited since.
  std::optional<ScriptStep> stored;
  /// The one that it names, if any.
  std::string device;
  /// What it types that looks like a password.
  std::vector<std::string> suspects;
};

/// A case that has been read and can be run.
struct PreparedCase {
  Case source;
  std::vector<PreparedStep> steps;
  /// What the steps themselves call passwords.
  Secrets secrets;

  bool names_devices() const {
    return std::ranges::any_of(steps, [](const PreparedStep& step) { return !step.device.empty(); });
  }
};

/// Fails on a `${NAME}` that has no value, before anything is started.
Result<PreparedCase> prepare(Case source, const Phrasebook& book, const Variables& given, const Script& script = {},
                             std::span<const std::string> devices = {});

/// The values of the case's row first.
Variables variables_of(const Case& source, Variables others);

}  // namespace tapwright
