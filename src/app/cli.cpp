#include <iostream>
#include <locale>

#include "app/command_line.hpp"
#include "app/commands.hpp"
#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "base/utc.hpp"
#include "report/markup.hpp"

namespace tapwright {
namespace {

Result<Retention> retention_of(const Arguments& arguments) {
  if (!arguments.keep && !arguments.older_than)
    return error(ErrorKind::input, "say what is to stay, with --keep or --older-than");
  if (!arguments.older_than) return Retention{arguments.keep.value_or(0)};
  TW_LET(age, parse_duration(*arguments.older_than, std::chrono::years(50)));
  return Retention{arguments.keep.value_or(0), utc_now(age)};
}

ExitStatus print(const std::string& text) {
  std::cout << text;
  return ExitStatus::passed;
}

Result<ExitStatus> dispatch(const std::string& command, const Arguments& arguments, const Settings& settings) {
  if (command == "run") return run_command(arguments.paths, arguments.junit, settings);
  if (command == "relay") return relay_command(arguments.relay, settings);
  if (command == "roi") return region_command(arguments.relay, arguments.port, settings);
  if (arguments.on.size() > 1) return error(ErrorKind::input, "{} takes one device", command);
  if (command == "audit") return audit_command(arguments.audit, settings);
  if (command == "fill") return fill_command(arguments.fill, settings);
  if (command == "explore") return explore_command(arguments.explore, settings);
  if (command == "export") return export_command(arguments.paths, arguments.target, settings);
  if (command == "runs") return runs_command(arguments.path, arguments.last, settings);
  if (command == "prune")
    return retention_of(arguments).and_then(
        [&](const Retention& kept) { return prune_command(kept, arguments.dry_run, settings); });
  if (command == "check") return check_command(arguments.paths, settings);
  const Picture picture{arguments.path, arguments.tree, arguments.marks};
  if (command == "see") return see_command(picture, settings);
  if (command == "locate") return locate_command(picture, arguments.paths, settings);
  if (command == "add") return add_icon_command(arguments.path, arguments.meaning, settings);
  if (command == "collect") return collect_icons_command(arguments.paths, settings);
  if (command == "models" || command == "verify") return verify_weights_command(settings);
  if (command == "fetch") return fetch_weights_command(arguments.mirror, settings);
  if (command == "test") return test_model_command(settings);
  if (command == "devices") return devices_command(settings);
  if (command == "doctor") return doctor_command(arguments.fix, settings);
  return report_command(arguments.paths, settings);
}

Result<ExitStatus> dispatch(const std::string& command, const Arguments& arguments) {
  if (arguments.until_eof) interrupt_at_end_of_input();
  if (command == "init") return init_command(arguments);
  if (command == "studio") return studio_command(arguments);
  if (command == "mcp") return mcp_command(arguments);
  if (command == "completion") return print(completion_script(arguments.target));
  TW_LET(settings, settings_for(arguments));
  return dispatch(command, arguments, settings).transform_error([&](Error failure) {
    failure.message = settings.declared_secrets().value_or(Secrets()).masked(std::move(failure.message));
    return failure;
  });
}

int complain(const Error& failure) {
  std::cerr << "tapwright: " << printable(collapse_spaces(failure.message)) << '\n';
  const bool users_to_mend =
      failure.kind == ErrorKind::input || failure.kind == ErrorKind::missing || failure.kind == ErrorKind::io;
  return static_cast<int>(users_to_mend ? ExitStatus::bad_input : ExitStatus::undecided);
}

/// Compiling a std::regex fills this table without a lock, so it is filled before there are threads.
void fill_narrowing_table() {
  const auto& characters = std::use_facet<std::ctype<char>>(std::locale());
  for (int code = 1; code < 256; ++code) characters.narrow(static_cast<char>(code), 0);
}

}  // namespace

int run_cli(int argc, const char* const* argv) {
  catch_interrupts();
  fill_narrowing_table();
  Arguments arguments;
  try {
    // Its words are half a command line, which the parser must not see.
    if (const std::vector<std::string> words(argv, argv + argc); argc > 1 && words[1] == "complete") {
      for (const std::string& word : completions(outline_of_commands(), std::span(words).subspan(2)))
        std::cout << word << '\n';
      return 0;
    }
    const auto status = parse_command_line(argc, argv, arguments).and_then([&](const std::string& command) {
      return command.empty() ? ExitStatus::passed : dispatch(command, arguments);
    });
    return status ? static_cast<int>(*status) : complain(status.error());
  } catch (const std::exception& bug) {
    // Caught so that the stack unwinds, which ends the browser and removes its profile.
    return complain({ErrorKind::device, std::format("internal error: {}", bug.what())});
  }
}

}  // namespace tapwright
