#pragma once

#include <string>
#include <vector>

#include "base/error.hpp"

namespace tapwright {

/// What a form shows of a plan's file.
struct PlanDraft {
  std::string name;
  /// As the file has them: relative to it.
  std::vector<std::string> cases;
  /// Empty where the file does not say.
  std::string retries;

  /// `source` names the file in errors.
  static Result<PlanDraft> of(const std::string& text, const std::string& source);

  /// That text with just the entries that differ written anew, so that its other settings and its comments stay.
  Result<std::string> written_into(const std::string& text, const std::string& source) const;

  bool operator==(const PlanDraft&) const = default;
};

}  // namespace tapwright
