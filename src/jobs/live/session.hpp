#pragma once

#include "engine/engine.hpp"
#include "jobs/cast.hpp"
#include "jobs/live/values.hpp"
#include "record/case_record.hpp"

namespace tapwright::live {

/// One step that was tried. Secrets are masked in its record.
struct Tried {
  StepRecord record;
  /// As a case can keep it: with a variable for each secret.
  std::string words;
  /// What its last clause saw, on which that clause's mark lies.
  Image picture;
};

/// Steps that a person or an agent gives one at a time, on a device that stays open. Not thread-safe.
class Session {
 public:
  /// Says whether a step may open that address.
  using Gate = std::function<Status(const std::string& address)>;

  /// `values` must outlive it. It gets the variables that stand for secrets.
  Session(const Workbench& bench, Secrets secrets, EngineOptions options, Values& values, Gate gate);

  /// For the case that is being written: a row of its data, and the names that its steps have for other values.
  void work_on(std::map<std::string, std::string> row, std::vector<std::string> variables) {
    row_ = std::move(row);
    taken_ = std::move(variables);
  }

  /// By its tree alone, where that tells all about the page.
  Result<std::shared_ptr<const Screen>> glance();
  /// With its pictures and icons read too.
  Result<std::shared_ptr<const Screen>> look();

  Result<Tried> perform(const std::string& words);
  /// The same, but it is an error if the words ask for an action.
  Result<Tried> check(const std::string& claim);
  /// What the step's first clause would act on or read, as far as it is in view. Nothing is done.
  Result<std::vector<Box>> aim(const std::string& words);

  /// The steps that have passed, each as a case can keep it.
  std::vector<std::string> steps();
  /// Those that have not, and that may yet have changed the app.
  int failed_actions() const { return failed_actions_; }
  const Secrets& secrets() const { return secrets_; }
  Image picture_of(const Screen& screen) const { return engine_.picture_of(screen); }

 private:
  EngineOptions with_values(EngineOptions options) const;
  Status admit(const Sentence& sentence) const;
  std::string with_variables(const std::string& words);
  std::string variable_for(const std::string& secret);

  const Phrasebook& book_;
  Values& values_;
  Gate gate_;
  std::map<std::string, std::string> row_;
  std::vector<std::string> taken_;
  Secrets secrets_;
  Engine engine_;
  std::optional<StepResult> last_;
  std::vector<std::string> passed_;
  int failed_actions_ = 0;
};

}  // namespace tapwright::live
