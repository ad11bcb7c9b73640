#include <iostream>

#include <CLI/CLI.hpp>

#include "app/commands.hpp"
#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "report/markup.hpp"

namespace tapwright {
namespace {

/// The command line as given. What it leaves out comes from tapwright.yaml.
struct Arguments {
  std::vector<std::string> paths;
  std::string path;
  std::string junit;
  std::string tree;
  std::string marks;
  std::string meaning;
  std::optional<std::string> app;
  std::vector<std::string> installs;
  std::vector<std::string> grants;
  std::vector<std::string> capabilities;
  bool clear_data = false;
  bool fix = false;
  std::optional<std::string> on;
  std::optional<std::string> viewport;
  std::optional<std::string> browser;
  std::optional<std::string> out;
  std::optional<std::string> timeout;
  std::vector<std::string> params;
  std::vector<std::string> secrets;
  std::vector<std::string> phrasebooks;
  bool json = false;
  bool pixels = false;
  bool continue_on_error = false;
  bool no_model = false;
  std::string mirror;
};

void add_common_options(CLI::App& command, Arguments& arguments) {
  command.add_flag("--json", arguments.json, "Print results as JSON, one object a line; progress goes to stderr");
  command.add_option("--out", arguments.out, "Where reports go (default: tapwright-out)")->type_name("DIR");
  command.add_flag("--pixels", arguments.pixels, "Ignore the view tree, and go by the screenshot alone");
  command.add_flag("--no-model", arguments.no_model, "Never ask a model");
  command.add_option("--seed", "Seed for random choices")->type_name("N")->check(CLI::NonNegativeNumber);
}

void add_device_options(CLI::App& command, Arguments& arguments) {
  command
      .add_option("--on", arguments.on,
                  "A web address, android[:SERIAL], harmony[:SERIAL], webdriver:URL, x11[:DISPLAY], vnc:HOST:PORT or "
                  "folder:DIR")
      ->type_name("DEVICE");
  command.add_option("--app", arguments.app, "The app to start afresh: its id, or its address for a WebDriver browser")
      ->type_name("ID");
  command.add_option("--install", arguments.installs, "Install this package first; may repeat")
      ->type_name("FILE")
      ->allow_extra_args(false);
  command.add_flag("--clear-data", arguments.clear_data, "Clear the app's data before it is started");
  command.add_option("--grant", arguments.grants, "Grant the app a permission; may repeat")
      ->type_name("PERMISSION")
      ->allow_extra_args(false);
  command.add_option("--capability", arguments.capabilities, "For a WebDriver session; may repeat")
      ->type_name("NAME=VALUE")
      ->allow_extra_args(false);
  command
      .add_option("--viewport", arguments.viewport, "phone (390x844@2 with touch; the default), desktop or WxH@SCALE")
      ->type_name("SIZE");
  command.add_option("--browser", arguments.browser, "The Chromium or Chrome to use (also TAPWRIGHT_BROWSER)")
      ->type_name("PATH");
  command.add_option("--timeout", arguments.timeout, "How long a step may wait (default: 10s)")->type_name("TIME");
}

void add_case_options(CLI::App& command, Arguments& arguments) {
  command.add_option("cases", arguments.paths, "Case files, or folders of them")->required()->type_name("CASE");
  command.add_option("--param", arguments.params, "A value for ${NAME}; may repeat")
      ->type_name("NAME=VALUE")
      ->allow_extra_args(false);
  command.add_option("--secret", arguments.secrets, "Keep the value of ${NAME} out of everything written; may repeat")
      ->type_name("NAME")
      ->allow_extra_args(false);
  command.add_option("--phrasebook", arguments.phrasebooks, "Add a file of your own words; may repeat")
      ->type_name("FILE")
      ->allow_extra_args(false);
}

Status assign_all(const std::vector<std::string>& pairs, std::string_view option,
                  std::map<std::string, std::string>& into) {
  for (const std::string& pair : pairs) {
    const std::size_t equals = pair.find('=');
    if (equals == 0 || equals == std::string::npos)
      return error(ErrorKind::input, "{} needs the form NAME=VALUE", option);
    into[pair.substr(0, equals)] = pair.substr(equals + 1);
  }
  return {};
}

Result<Settings> settings_for(const Arguments& arguments) {
  std::error_code ignored;
  TW_LET(settings, load_settings(std::filesystem::current_path(ignored)));
  settings.device.address = arguments.on.value_or(settings.device.address);
  settings.device.viewport = arguments.viewport.value_or(settings.device.viewport);
  settings.device.browser = arguments.browser.value_or(settings.device.browser);
  if (arguments.out) settings.out = *arguments.out;
  if (arguments.timeout) {
    TW_LET(timeout, parse_duration(*arguments.timeout));
    settings.timeout = timeout;
  }
  TW_TRY(assign_all(arguments.params, "--param", settings.params));
  TW_TRY(assign_all(arguments.capabilities, "--capability", settings.device.capabilities));
  settings.device.app = arguments.app.value_or(settings.device.app);
  for (const std::string& file : arguments.installs) settings.prepare({input::App::Action::install, file});
  for (const std::string& permission : arguments.grants) settings.prepare({input::App::Action::grant, permission});
  if (arguments.clear_data) settings.prepare({input::App::Action::clear});
  settings.secrets.insert(settings.secrets.end(), arguments.secrets.begin(), arguments.secrets.end());
  settings.phrasebooks.insert(settings.phrasebooks.end(), arguments.phrasebooks.begin(), arguments.phrasebooks.end());
  if (arguments.no_model) settings.model = {};
  settings.json = arguments.json;
  settings.pixels = settings.pixels || arguments.pixels;
  settings.continue_on_error = settings.continue_on_error || arguments.continue_on_error;
  return std::move(settings);
}

void add_picture_options(CLI::App& command, Arguments& arguments) {
  command.add_option("--tree", arguments.tree, "The screenshot's view tree, from Android, iOS or HarmonyOS")
      ->type_name("FILE");
  command.add_option("--marks", arguments.marks, "Write a copy with numbered marks, as PNG")->type_name("FILE");
}

void add_icon_commands(CLI::App& app, Arguments& arguments) {
  CLI::App& icons = *app.add_subcommand("icons", "Teach Tapwright a project's own icons");
  icons.require_subcommand(1);
  icons.footer("Example: tapwright icons add coin.png 金币");
  CLI::App& add = *icons.add_subcommand("add", "Add a picture of one icon to tapwright-icons");
  add.add_option("image", arguments.path, "The icon, with a little margin")->required()->type_name("IMAGE");
  add.add_option("meaning", arguments.meaning, "What cases call it")->required()->type_name("MEANING");
  CLI::App& collect =
      *icons.add_subcommand("collect", "Cut the icons that are not known out of screenshots, for labelling");
  collect.add_option("images", arguments.paths, "Screenshots to read instead of a device")->type_name("IMAGE");
  add_device_options(collect, arguments);
  for (CLI::App* command : {&add, &collect}) add_common_options(*command, arguments);
}

void add_model_commands(CLI::App& app, Arguments& arguments) {
  CLI::App& models = *app.add_subcommand("models", "Verify or fetch the weights, and test a model's endpoint");
  models.require_subcommand(0, 1);
  models.footer("Example: TAPWRIGHT_MODEL_URL=http://127.0.0.1:8080/v1 tapwright models test");
  CLI::App& verify = *models.add_subcommand("verify", "Check the weights by their SHA-256 (the default)");
  CLI::App& fetch = *models.add_subcommand("fetch", "Download the weights that are missing or damaged");
  fetch.add_option("--from", arguments.mirror, "A folder or web address that has the files, instead of their hub")
      ->type_name("PLACE");
  CLI::App& test =
      *models.add_subcommand("test", "Test the model that is set up, and its coordinates, on a known picture");
  for (CLI::App* command : {&models, &verify, &fetch, &test}) add_common_options(*command, arguments);
}

void add_commands(CLI::App& app, Arguments& arguments) {
  CLI::App& run = *app.add_subcommand("run", "Carry out plain-language cases");
  add_case_options(run, arguments);
  add_device_options(run, arguments);
  run.add_flag("--continue-on-error", arguments.continue_on_error,
               "Go on after an expectation that does not hold; it still counts");
  run.add_option("--junit", arguments.junit, "Where JUnit XML goes (default: junit.xml in the output folder)")
      ->type_name("FILE");
  run.footer("Example: tapwright run login.txt --on http://127.0.0.1:8080");

  CLI::App& check = *app.add_subcommand("check", "Show how each step is read, with no device");
  add_case_options(check, arguments);
  check.footer("Example: tapwright check login.txt");

  CLI::App& see = *app.add_subcommand("see", "List what is on a screen");
  see.add_option("image", arguments.path, "A screenshot to read instead of a device")->type_name("IMAGE");
  add_picture_options(see, arguments);
  add_device_options(see, arguments);
  see.footer("Example: tapwright see --on http://127.0.0.1:8080");

  CLI::App& report =
      *app.add_subcommand("report", "Write a run's HTML report again, also that of a run that was killed");
  report.add_option("run", arguments.path, "The run's folder, or its trace.jsonl")->required()->type_name("DIR");
  report.footer("Example: tapwright report tapwright-out/login");

  CLI::App& locate = *app.add_subcommand("locate", "Find things on a screenshot by their description");
  locate.add_option("image", arguments.path, "The screenshot")->required()->type_name("IMAGE");
  locate.add_option("queries", arguments.paths, "Each as a step would name it")->required()->type_name("QUERY");
  add_picture_options(locate, arguments);
  locate.footer("Example: tapwright locate shot.png \"the switch next to Wi-Fi\" 返回箭头");
  add_icon_commands(app, arguments);
  add_model_commands(app, arguments);

  CLI::App& devices = *app.add_subcommand("devices", "List the phones and displays that can be used with --on");
  devices.footer("Example: tapwright devices");

  CLI::App& doctor = *app.add_subcommand("doctor", "Check the installation and, with --on, what a device can do");
  add_device_options(doctor, arguments);
  doctor.add_flag("--fix", arguments.fix,
                  "Install the UiAutomator2 server on the Android phone, for quick trees and any text");
  doctor.footer("Example: tapwright doctor --fix --on android");

  for (CLI::App* command : {&run, &check, &see, &locate, &report, &devices, &doctor})
    add_common_options(*command, arguments);
}

Result<ExitStatus> dispatch(const std::string& command, const Arguments& arguments) {
  TW_LET(settings, settings_for(arguments));
  if (command == "run") return run_command(arguments.paths, arguments.junit, settings);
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
  return report_command(arguments.path, settings);
}

int complain(const Error& failure) {
  std::cerr << "tapwright: " << printable(collapse_spaces(failure.message)) << '\n';
  const bool users_to_mend =
      failure.kind == ErrorKind::input || failure.kind == ErrorKind::missing || failure.kind == ErrorKind::io;
  return static_cast<int>(users_to_mend ? ExitStatus::bad_input : ExitStatus::undecided);
}

}  // namespace

int run_cli(int argc, const char* const* argv) {
  catch_interrupts();
  Arguments arguments;
  CLI::App app("Tests an app the way a tester does: by looking at the screen.", "tapwright");
  app.set_version_flag("--version", "tapwright " TAPWRIGHT_VERSION);
  app.require_subcommand(1);
  try {
    add_commands(app, arguments);
    app.parse(argc, argv);
    const CLI::App* command = &app;
    while (!command->get_subcommands().empty()) command = command->get_subcommands().front();
    const auto status = dispatch(command->get_name(), arguments);
    return status ? static_cast<int>(*status) : complain(status.error());
  } catch (const CLI::ParseError& usage) {
    if (usage.get_exit_code() == 0) return app.exit(usage);
    const bool unknown_command = app.get_subcommands().empty() && !app.remaining().empty();
    const std::string cause = unknown_command ? in_quotes(app.remaining().front()) + " is not a command" : usage.what();
    return complain({ErrorKind::input, cause + "; see tapwright --help"});
  } catch (const std::exception& bug) {
    // Caught so that the stack unwinds, which ends the browser and removes its profile.
    return complain({ErrorKind::device, std::format("internal error: {}", bug.what())});
  }
}

}  // namespace tapwright
