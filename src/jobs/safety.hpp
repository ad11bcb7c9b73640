#pragma once

#include <map>
#include <set>

#include "jobs/controls.hpp"
#include "jobs/patterns.hpp"

namespace tapwright {

/// Keeps the jobs that tap unasked from doing harm. data/hazards.yaml says what that is.
class Safety {
 public:
  static Result<Safety> built_in();
  /// A map of more hazards, or of more words for those there are.
  Status add(const YamlNode& hazards);
  /// Each is a hazard's name, or `all`.
  Status allow(const std::vector<std::string>& names);

  /// The name of what tapping it might do and may not; empty if there is nothing.
  std::string hazard_of(const Control& control, const Screen& screen, const Phrasebook& book) const;
  bool forbids(const std::string& name) const { return hazards_.contains(name) && !allowed_.contains(name); }

 private:
  struct Hazard {
    std::vector<Regex> words;
    std::vector<Regex> addresses;
    std::vector<std::string> icons;
  };
  std::map<std::string, Hazard> hazards_;
  std::set<std::string> allowed_;
};

/// A browser's scheme, host and port, or a phone's package.
std::string app_of(const std::string& foreground);

}  // namespace tapwright
