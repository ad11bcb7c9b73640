#pragma once

#include "report/export/outline.hpp"

namespace tapwright {

using Statements = std::vector<Statement>;

template <class... Arguments>
Statement call(std::string name, Arguments&&... arguments) {
  Statement statement{.name = std::move(name)};
  (statement.arguments.push_back(Json(std::forward<Arguments>(arguments))), ...);
  return statement;
}

inline std::unexpected<Error> inexpressible() { return error(ErrorKind::unsupported, "it has no counterpart"); }

/// For an action in which nothing points back any more. `next` is the clause after it, if there is one.
Result<Statements> calls_for(const Intent& action, const ScriptClause& stored, const Intent* next);

}  // namespace tapwright
