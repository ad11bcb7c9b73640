#pragma once

#include "record/audit_record.hpp"

namespace tapwright::audit {

/// The findings that a project has accepted. One is known again by its kind, label and page, whatever their numbers.
class Baseline {
 public:
  static Result<Baseline> load(const Path& file);

  bool has(const Finding& finding) const;
  /// With those that it has already. These two keep the file's comments, where it has an entry to a line or a block.
  Status save(const Path& file, const std::vector<Finding>& findings);
  /// Takes out the entries that accept it. It is an error if one of those is for every page.
  Status withdraw(const Path& file, const Finding& finding);

 private:
  static Result<Baseline> parse(const std::string& text, const std::string& source);
  /// Those lines if they say what is accepted now, and otherwise all anew.
  Status write(const Path& file, const std::vector<std::string>& lines) const;

  std::vector<Finding> accepted_;
  std::vector<std::string> lines_;
  /// Where each entry starts, from 0.
  std::vector<std::size_t> starts_;
};

}  // namespace tapwright::audit
