#pragma once
// A script in the terms that the tools which it is exported to have in common. docs/export.md lists them.

#include "base/json.hpp"
#include "language/phrasebook.hpp"
#include "record/script.hpp"

namespace tapwright {

struct Statement {
  enum class Kind { comment, call, branch, guard };

  Kind kind = Kind::call;
  /// A call's name, or a comment's text.
  std::string name;
  /// A call's, or else the condition alone. In their texts `${NAME}` is a variable or a remembered value.
  Json arguments = Json::array();
  /// The clause in words, for a tool that cannot express it.
  std::string meaning;
  std::vector<Statement> then;
  std::vector<Statement> otherwise;
};

struct Outline {
  std::vector<Statement> statements;
  /// The names of the values that it remembers.
  std::vector<std::string> remembered;
};

/// What cannot be put in those terms becomes a call of `cannot`. An `llm_assert` is kept only if `has_judge`.
Outline outline_of(const Script& script, const Phrasebook& book, bool has_judge);

}  // namespace tapwright
