#pragma once

#include "app/arguments.hpp"
#include "app/completion.hpp"

namespace tapwright {

/// Returns the innermost command's name. That is empty if help or the version was asked for, and has been printed.
Result<std::string> parse_command_line(int argc, const char* const* argv, Arguments& into);

CommandOutline outline_of_commands();

}  // namespace tapwright
