#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace tapwright::rigs {

using Words = std::vector<std::string>;

struct Printed {
  std::string out;
  std::string err;
  int status = 0;
};

/// Runs one program, given its words and its standard input.
using Programs = std::function<Printed(const Words&, const std::string&)>;

/// Enough of a POSIX shell to punish bad quoting: quotes, backslashes, `;`, `&`, `&&`, `|` and redirection to
/// /dev/null. Every variable is empty. Nothing is ever run on this computer.
Printed run_shell(std::string_view line, const Programs& programs);

}  // namespace tapwright::rigs
