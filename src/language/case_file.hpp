#pragma once

#include <string>
#include <vector>

#include "base/files.hpp"
#include "language/phrasebook.hpp"

namespace tapwright {

struct CaseStep {
  /// As written, unless the file's numbers repeat or go backwards; then its position.
  int number = 0;
  int line = 0;
  std::string text;
};

struct Case {
  Path path;
  /// The file's own, or else its name.
  std::string title;
  /// Further lines before the first numbered step, such as preconditions. They are shown, not carried out.
  std::vector<std::string> notes;
  std::vector<CaseStep> steps;
};

/// `text` is decoded already. A case with no steps is an error.
Result<Case> parse_case(std::string_view text, const Path& path, const Phrasebook& book);

Result<Case> load_case(const Path& path, const Phrasebook& book);

}  // namespace tapwright
