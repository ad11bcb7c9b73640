#include <fcntl.h>
#include <unistd.h>

#include "app/mcp/protocol.hpp"
#include "app/mcp/tools.hpp"
#include "base/json.hpp"
#include "resources/mcp_offer.hpp"

namespace tapwright {

Result<ExitStatus> mcp_command(const Arguments& arguments) {
  TW_LET(project, Project::enter(arguments));
  TW_TRY(project.settings());
  const Descriptor input(::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3));
  const Descriptor output(::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3));
  // Whatever a library prints must not get among the messages.
  ::dup2(STDERR_FILENO, STDOUT_FILENO);
  mcp::Tools tools(project);
  mcp::serve(input, output, parse_json(resources::mcp_offer), std::bind_front(&mcp::Tools::call, &tools));
  return ExitStatus::passed;
}

}  // namespace tapwright
