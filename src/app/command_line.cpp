#include "app/command_line.hpp"

#include <CLI/CLI.hpp>

#include "base/spelling.hpp"
#include "base/text.hpp"

namespace tapwright {
namespace {

/// It takes one value each time that it is given, so that it does not swallow the paths after it.
CLI::Option* add_repeated(CLI::App& command, const char* name, const char* type, std::vector<std::string>& into,
                          const char* help) {
  return command.add_option(name, into, help)->type_name(type)->allow_extra_args(false);
}

void add_common_options(CLI::App& command, Arguments& arguments) {
  command.add_flag("--json", arguments.json, "Print results as JSON, one object a line; progress goes to stderr");
  command.add_option("--out", arguments.out, "Where reports go (default: tapwright-out)")->type_name("DIR");
  command.add_flag("--pixels", arguments.pixels, "Ignore the view tree, and go by the screenshot alone");
  command.add_flag("--no-model", arguments.no_model, "Never ask a model");
  command.add_option("--seed", arguments.seed, "Seed for random choices")->type_name("N");
}

void add_job_options(CLI::App& command, Arguments& arguments) {
  add_common_options(command, arguments);
  command.add_flag("--until-eof", arguments.until_eof, "Stop as Ctrl-C would when standard input is closed");
}

void add_port_option(CLI::App& command, Arguments& arguments) {
  command.add_option("--port", arguments.port, "The port to serve on (default: any free one)")
      ->check(CLI::Range(0, 65535));
}

void add_device_options(CLI::App& command, Arguments& arguments) {
  add_repeated(command, "--on", "DEVICE", arguments.on,
               "A web address, android[:SERIAL], harmony[:SERIAL], webdriver:URL, x11[:DISPLAY], vnc:HOST:PORT or "
               "folder:DIR; for run, NAME=DEVICE may repeat");
  command.add_option("--app", arguments.app, "The app to start afresh: its id, or its address for a WebDriver browser")
      ->type_name("ID");
  add_repeated(command, "--install", "FILE", arguments.installs, "Install this package first; may repeat");
  command.add_flag("--clear-data", arguments.clear_data, "Clear the app's data before it is started");
  add_repeated(command, "--grant", "PERMISSION", arguments.grants, "Grant the app a permission; may repeat");
  add_repeated(command, "--capability", "NAME=VALUE", arguments.capabilities, "For a WebDriver session; may repeat");
  command
      .add_option("--viewport", arguments.viewport, "phone (390x844@2 with touch; the default), desktop or WxH@SCALE")
      ->type_name("SIZE");
  command.add_option("--browser", arguments.browser, "The Chromium or Chrome to use (also TAPWRIGHT_BROWSER)")
      ->type_name("PATH");
  command.add_option("--timeout", arguments.timeout, "How long a step may wait (default: 10s)")->type_name("TIME");
}

void add_wording_options(CLI::App& command, Arguments& arguments) {
  add_repeated(command, "--param", "NAME=VALUE", arguments.params, "A value for ${NAME}; may repeat");
  add_repeated(command, "--secret", "NAME", arguments.secrets,
               "Keep the value of ${NAME} out of everything written; may repeat");
  add_repeated(command, "--phrasebook", "FILE", arguments.phrasebooks, "Add a file of your own words; may repeat");
}

void add_case_options(CLI::App& command, Arguments& arguments) {
  command.add_option("cases", arguments.paths, "Cases, tables of cases, scripts, plans or folders")
      ->required()
      ->type_name("CASE");
  add_wording_options(command, arguments);
}

void add_relay_commands(CLI::App& app, Arguments& arguments) {
  RelayArguments& own = arguments.relay;
  CLI::App& relay = *app.add_subcommand("relay", "Read prompts off a PC's screen, and carry them out on a phone");
  relay.require_subcommand(0, 1);
  CLI::App& roi =
      *relay.add_subcommand("roi", "Drag out the region where prompts come up, on a live picture in the browser");
  for (CLI::App* command : {&relay, &roi}) {
    command
        ->add_option("--watch", own.watch,
                     "The screen that shows the prompts: x11, vnc:HOST:PORT, a web address or folder:DIR")
        ->type_name("DEVICE");
    command->add_option("--roi", own.roi, "The file of regions")->type_name("FILE");
    add_repeated(*command, "--region", "NAME", own.regions, "A region's name");
    add_job_options(*command, arguments);
  }
  relay.add_option("prompts", own.samples, "With --dry-run: words or screenshots to try the rules on")
      ->type_name("PROMPT");
  relay.add_option("--rules", own.rules, "The rules that map prompts to steps; edits count at once")->type_name("FILE");
  relay.add_option("--count", own.count, "Exit after so many prompts")->type_name("N")->check(CLI::PositiveNumber);
  relay.add_flag("--dry-run", own.dry_run, "Only show what each prompt would match");
  relay.add_flag("--again", own.again, "Do the prompt that is showing, even if an earlier run had begun it");
  relay.add_option("--on-failure", own.on_failure, "Overrides the rules")->check(CLI::IsMember({"answer_no", "stop"}));
  add_device_options(relay, arguments);
  add_wording_options(relay, arguments);
  relay.footer("Example: tapwright relay --watch vnc:lab-pc:5900 --on android --rules rules.yaml");
  roi.add_option("--box", own.box, "Save these edges, with no browser")
      ->type_name("L,T,R,B")
      ->delimiter(',')
      ->expected(4);
  add_port_option(roi, arguments);
  roi.footer("Example: tapwright relay roi --watch x11 --roi roi.json");
}

void add_finding_options(CLI::App& command, FindingArguments& own) {
  add_repeated(command, "--allow", "HAZARD", own.allowed,
               "Also tap what may pay, delete-account, sign-out, call or leave; or all")
      ->delimiter(',');
  command.add_option("--baseline", own.baseline, "Findings to keep quiet (default: audit-baseline.yaml)")
      ->type_name("FILE");
  command.add_option("--setup", own.setup, "A case to carry out after each start, such as a login")->type_name("CASE");
  command.add_flag("--accept", own.accept, "Add this run's findings to the baseline");
  add_repeated(command, "--knowledge", "FILE", own.knowledge,
               "Add a file of your own functions and hazards; may repeat");
}

void add_explore_command(CLI::App& app, Arguments& arguments) {
  ExploreArguments& own = arguments.explore;
  CLI::App& explore = *app.add_subcommand("explore", "Walk a whole app by function, and report crashes that reproduce");
  explore.add_option("--for", own.time, "How long to walk, at most (default: 10m)")->type_name("TIME");
  explore
      .add_option("--confirm-for", own.confirm_time,
                  "How long to shrink and replay afterwards (default: half of that, at least 45s)")
      ->type_name("TIME");
  explore.add_option("--strategy", own.strategy, "Who chooses each step (default: hybrid with a model, local without)")
      ->check(CLI::IsMember({"local", "hybrid", "llm", "random"}));
  explore
      .add_option("--without", own.without,
                  "Leave out filling forms, memory, the audit's oracle, or replaying what was found")
      ->check(CLI::IsMember({"fill", "memory", "oracle", "replay"}))
      ->delimiter(',')
      ->allow_extra_args(false);
  CLI::Option* resume =
      explore.add_option("--resume", own.resume, "Go on with the exploration in this folder")->type_name("DIR");
  explore.add_option("--graph", own.graph, "Try everything anew, by the ways that this exploration found")
      ->type_name("DIR")
      ->excludes(resume);
  explore.add_option("--save-cases", own.cases, "Write a regression case for each function here")->type_name("DIR");
  explore.add_flag("--coverage", own.coverage, "Measure how much of a web app's JavaScript has run");
  add_finding_options(explore, own.findings);
  add_device_options(explore, arguments);
  add_wording_options(explore, arguments);
  add_job_options(explore, arguments);
  explore.footer("Example: tapwright explore --on http://127.0.0.1:8080 --for 10m --setup login.txt");
}

void add_audit_command(CLI::App& app, Arguments& arguments) {
  AuditArguments& own = arguments.audit;
  CLI::App& audit = *app.add_subcommand("audit", "Tap every control, and judge each response as a user would");
  audit.add_option("--depth", own.depth, "Also audit the pages up to N taps away (default: 0)")
      ->type_name("N")
      ->check(CLI::Range(0, 50));
  add_repeated(audit, "--from", "ADDRESS", own.starts, "Start at this address or deep link; may repeat");
  add_finding_options(audit, own.findings);
  audit.add_flag("--one-step", own.one_step, "Ask the model only to judge each response, and not to predict it first");
  audit.add_flag("--dry-run", own.dry_run, "Only name each control's function, and tap nothing");
  CLI::Option* before =
      audit.add_option("--before", own.before, "Judge one recorded tap: the screenshot before it")->type_name("IMAGE");
  CLI::Option* tap =
      audit.add_option("--tap", own.tap, "Where it was")->type_name("X,Y")->delimiter(',')->expected(2)->needs(before);
  CLI::Option* after =
      audit.add_option("--after", own.after, "The screenshot after it")->type_name("IMAGE")->needs(before, tap);
  audit.add_option("--before-tree", own.before_tree, "The first one's view tree")->type_name("FILE")->needs(before);
  audit.add_option("--after-tree", own.after_tree, "The second one's view tree")->type_name("FILE")->needs(after);
  add_device_options(audit, arguments);
  add_wording_options(audit, arguments);
  add_job_options(audit, arguments);
  audit.footer("Example: tapwright audit --on http://127.0.0.1:8080 --depth 1");
}

void add_fill_command(CLI::App& app, Arguments& arguments) {
  FillArguments& own = arguments.fill;
  CLI::App& fill = *app.add_subcommand("fill", "Fill in a form with valid, made-up values");
  fill.add_flag("--submit", own.submit, "Send the form too, and go through its further pages");
  fill.add_flag("--probe", own.probe, "Then try empty, boundary and malformed values, one field at a time");
  fill.add_option("--profile", own.profile, "Your own values, by label or by kind, in YAML")->type_name("FILE");
  fill.add_option("--locale", own.locale, "en or zh (default: the page's language)")->type_name("NAME");
  fill.add_option("--code-from", own.code_from, "Your function that gives a captcha or an SMS code")
      ->type_name("FUNCTION");
  add_repeated(fill, "--knowledge", "FILE", own.knowledge, "Add a file of your own values and wordings; may repeat");
  add_device_options(fill, arguments);
  add_wording_options(fill, arguments);
  add_job_options(fill, arguments);
  fill.footer("Example: tapwright fill --on http://127.0.0.1:8080/signup --submit");
}

void add_filter_options(CLI::App& command, Filter& filter) {
  const auto add = [&](const char* name, std::vector<std::string>& into, const char* type, const char* help) {
    add_repeated(command, name, type, into, help)->delimiter(',');
  };
  add("--tag", filter.tags, "TAG", "Only cases that have one of these tags");
  add("--skip-tag", filter.skipped_tags, "TAG", "No case that has one of these tags");
  add("--priority", filter.priorities, "LEVEL", "Only cases that have one of these priorities");
  add("--match", filter.words, "WORDS", "Only cases that have these words in their title or path");
}

void add_run_options(CLI::App& run, Arguments& arguments) {
  run.add_flag("--continue-on-error", arguments.continue_on_error,
               "Go on after an expectation that does not hold; it still counts");
  run.add_option("--junit", arguments.junit, "Where JUnit XML goes (default: junit.xml in the output folder)")
      ->type_name("FILE");
  CLI::Option* fresh = run.add_flag("--fresh", arguments.fresh, "Ignore each case's script, and write it anew");
  CLI::Option* frozen =
      run.add_flag("--frozen", arguments.frozen, "Fail rather than heal or rewrite a script")->excludes(fresh);
  run.add_flag("--no-script", arguments.no_script, "Neither replay nor write scripts")->excludes(fresh, frozen);
  run.add_option("--retries", arguments.rules.retries, "Try again a case that does not pass; a later pass is flaky")
      ->type_name("N")
      ->check(CLI::Range(0, most_retries));
  run.add_option("--case-time-limit", arguments.case_time_limit, "For each case that has none of its own")
      ->type_name("TIME");
  run.add_option("--time-limit", arguments.time_limit, "For each whole plan")->type_name("TIME");
  run.add_flag("--each", arguments.each, "Run every case on every device, rather than on any one");
  run.add_option("--jobs", arguments.rules.jobs, "Browsers or WebDriver sessions at once, for each address")
      ->type_name("N")
      ->check(CLI::Range(1, most_jobs));
  run.add_option("--shard", arguments.shard, "Run only the Ith of N parts; `report` merges them")->type_name("I/N");
}

void add_history_commands(CLI::App& app, Arguments& arguments) {
  CLI::App& report =
      *app.add_subcommand("report", "Write a run's reports again, also if it was killed; or merge shards");
  report.add_option("runs", arguments.paths, "The folder of a case's or a plan's run, or those of shards")
      ->required()
      ->type_name("DIR");
  report.footer("Example: tapwright report tapwright-out/login");

  CLI::App& exporting = *app.add_subcommand("export", "Write a case's script, or a run, as a test for another tool");
  exporting.add_option("cases", arguments.paths, "Cases that have passed, scripts, or folders of runs")
      ->required()
      ->type_name("CASE");
  exporting.add_option("--to", arguments.target, "The tool")
      ->required()
      ->check(CLI::IsMember({"playwright", "minium", "maestro"}));
  add_repeated(exporting, "--on", "ADDRESS", arguments.on, "The web address that the test starts at");
  exporting.add_option("--app", arguments.app, "The app's id, for Maestro")->type_name("ID");
  exporting.add_option("--viewport", arguments.viewport, "For Playwright, as for run")->type_name("SIZE");
  exporting.footer("Example: tapwright export login.txt --to playwright --out tests");

  CLI::App& runs = *app.add_subcommand("runs", "List earlier results, the latest first");
  runs.add_option("words", arguments.path, "Of the case's title or path")->type_name("WORDS");
  runs.add_option("--last", arguments.last, "How many (default: 20)")->type_name("N")->check(CLI::PositiveNumber);
  runs.footer("Example: tapwright runs login");

  CLI::App& prune = *app.add_subcommand("prune", "Remove old runs from the output folder");
  prune.add_option("--keep", arguments.keep, "Keep the latest N runs of each case or plan")
      ->type_name("N")
      ->check(CLI::NonNegativeNumber);
  prune.add_option("--older-than", arguments.older_than, "Keep the runs that are younger than this")->type_name("TIME");
  prune.add_flag("--dry-run", arguments.dry_run, "Only list them");
  prune.footer("Example: tapwright prune --keep 5 --older-than 30d");
  for (CLI::App* command : {&report, &exporting, &runs, &prune}) add_common_options(*command, arguments);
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
  collect.footer("Example: tapwright icons collect --on android");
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
  verify.footer("Example: tapwright models verify");
  fetch.footer("Example: tapwright models fetch --from /media/usb/weights");
  for (CLI::App* command : {&models, &verify, &fetch, &test}) add_common_options(*command, arguments);
}

void add_project_commands(CLI::App& app, Arguments& arguments) {
  CLI::App& studio = *app.add_subcommand("studio", "Write, record and run cases in the browser");
  add_port_option(studio, arguments);
  studio.footer("Example: tapwright studio --on http://127.0.0.1:8080");
  CLI::App& mcp =
      *app.add_subcommand("mcp", "Serve a coding agent, by the Model Context Protocol on standard input and output");
  mcp.footer("Example: tapwright mcp ~/shop-tests --viewport desktop");
  for (CLI::App* command : {&studio, &mcp}) {
    add_device_options(*command, arguments);
    add_wording_options(*command, arguments);
  }
  CLI::App& init = *app.add_subcommand("init", "Make a starter project, with a case, a plan and an example for CI");
  add_repeated(init, "--on", "DEVICE", arguments.on, "The app's address or device");
  init.add_option("--app", arguments.app, "The app's id on a phone")->type_name("ID");
  init.add_option("--lang", arguments.language, "The files' language (default: the system's)")
      ->check(CLI::IsMember({"en", "zh"}));
  init.footer("Example: tapwright init shop-tests --on http://127.0.0.1:8080");
  for (CLI::App* command : {&studio, &mcp, &init}) {
    command->add_option("folder", arguments.path, "The project's folder (default: the current one)")->type_name("DIR");
    add_common_options(*command, arguments);
  }
  CLI::App& completion =
      *app.add_subcommand("completion", "Print a script that lets the shell complete commands and options");
  completion.add_option("shell", arguments.target, "The shell")
      ->required()
      ->check(CLI::IsMember({"bash", "zsh", "fish"}));
  completion.footer("Example: source <(tapwright completion bash)");
}

void add_commands(CLI::App& app, Arguments& arguments) {
  CLI::App& run = *app.add_subcommand("run", "Carry out plain-language cases");
  add_case_options(run, arguments);
  add_filter_options(run, arguments.filter);
  add_device_options(run, arguments);
  add_run_options(run, arguments);
  add_job_options(run, arguments);
  run.footer("Example: tapwright run login.txt --on http://127.0.0.1:8080");

  CLI::App& check = *app.add_subcommand("check", "Show how each step is read, with no device");
  add_case_options(check, arguments);
  add_filter_options(check, arguments.filter);
  check.footer("Example: tapwright check login.txt");

  CLI::App& see = *app.add_subcommand("see", "List what is on a screen");
  see.add_option("image", arguments.path, "A screenshot to read instead of a device")->type_name("IMAGE");
  add_picture_options(see, arguments);
  add_device_options(see, arguments);
  see.footer("Example: tapwright see --on http://127.0.0.1:8080");

  add_relay_commands(app, arguments);
  add_audit_command(app, arguments);
  add_fill_command(app, arguments);
  add_explore_command(app, arguments);
  add_project_commands(app, arguments);
  add_history_commands(app, arguments);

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

  for (CLI::App* command : {&check, &see, &locate, &devices, &doctor}) add_common_options(*command, arguments);
}

CommandOutline outline_of(const CLI::App& command) {
  CommandOutline outline{.name = command.get_name()};
  for (const CLI::Option* option : command.get_options()) {
    // The library tells an option's choices only in the name of its type.
    const std::string type = option->get_type_name();
    const std::size_t list = type.find('{');
    outline.options.push_back({option->nonpositional() ? option->get_name() : "", option->get_items_expected_max() > 0,
                               list == std::string::npos
                                   ? std::vector<std::string>()
                                   : split(type.substr(list + 1, type.find('}') - list - 1), ',')});
  }
  for (const CLI::App* inner : command.get_subcommands(nullptr)) outline.commands.push_back(outline_of(*inner));
  return outline;
}

const CLI::App& innermost(const CLI::App& app) {
  return app.get_subcommands().empty() ? app : innermost(*app.get_subcommands().front());
}

std::string explain(const CLI::ParseError& usage, const CLI::App& command) {
  const std::string word = command.remaining().empty() ? "" : command.remaining().front();
  std::vector<std::string> names;
  for (const CLI::App* inner : command.get_subcommands({})) names.push_back(inner->get_name());
  for (const CLI::Option* option : command.get_options()) names.push_back(option->get_name());
  const std::string suggestion = suggestion_for(word.substr(0, word.find('=')), names);
  const bool is_no_command = command.get_parent() == nullptr && !word.empty();
  return (is_no_command ? in_quotes(word) + " is not a command" : usage.what()) +
         (suggestion.empty() ? "; see tapwright --help" : suggestion);
}

}  // namespace

CommandOutline outline_of_commands() {
  CLI::App app;
  Arguments ignored;
  app.add_flag("--version");
  add_commands(app, ignored);
  return outline_of(app);
}

Result<std::string> parse_command_line(int argc, const char* const* argv, Arguments& into) {
  CLI::App app("Tests an app the way a tester does: by looking at the screen.", "tapwright");
  app.set_version_flag("--version", "tapwright " TAPWRIGHT_VERSION);
  app.require_subcommand(1);
  app.footer("Example: tapwright init shop-tests\nEach command has its own --help.");
  try {
    add_commands(app, into);
    app.parse(argc, argv);
  } catch (const CLI::ParseError& usage) {
    if (usage.get_exit_code() == 0) {
      app.exit(usage);
      return "";
    }
    return error(ErrorKind::input, "{}", explain(usage, innermost(app)));
  }
  return innermost(app).get_name();
}

}  // namespace tapwright
