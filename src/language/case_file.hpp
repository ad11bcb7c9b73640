#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/clock.hpp"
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

  std::string priority;
  std::vector<std::string> tags;
  std::optional<Duration> time_limit;
  /// A table, for each row of which the case is run.
  Path data;
  /// Which of its table's cases it is, as a file's name.
  std::string member;
  /// The row of its data, and that row's value for each `${NAME}`.
  std::optional<int> row;
  std::map<std::string, std::string> values;
};

/// A heading or a key, folded and without its decoration.
std::string bare_key(std::string_view text);

/// Takes a value for the priority, tags, data or time limit. False if the key is none of those.
Result<bool> take_attribute(std::string_view key, const std::string& value, const Phrasebook& book, Case& into);

/// `text` is decoded already. A case with no steps is an error.
Result<Case> parse_case(std::string_view text, const Path& path, const Phrasebook& book);

Result<Case> load_case(const Path& path, const Phrasebook& book);

}  // namespace tapwright
