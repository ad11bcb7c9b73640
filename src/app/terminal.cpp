#include "app/terminal.hpp"

#include <iostream>

#include <unistd.h>

#include "base/process.hpp"
#include "report/markup.hpp"

namespace tapwright {

Terminal::Terminal(bool json)
    : out(json ? std::cerr : std::cout),
      has_colour(::isatty(json ? STDERR_FILENO : STDOUT_FILENO) != 0 && !environment_variable("NO_COLOR") &&
                 environment_variable("TERM") != "dumb") {}

void Terminal::print(std::ostream& stream, const std::string& text) {
  const std::scoped_lock lock(mutex_);
  stream << text << std::flush;
}

void Terminal::warn(const std::string& message) { print(std::cerr, "tapwright: " + printable(message) + "\n"); }

}  // namespace tapwright
