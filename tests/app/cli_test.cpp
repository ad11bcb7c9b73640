#include <csignal>

#include "base/json.hpp"
#include "base/text.hpp"
#include "program.hpp"
#include "record/trace.hpp"
#include "rigs/site.hpp"

namespace tapwright {
namespace {

using namespace std::string_literals;

class Cli : public ProgramTest {
 protected:
  /// Exit status 2, and one line that names the cause.
  static void expect_refusal(const Finished& finished, std::string_view cause) {
    EXPECT_EQ(finished.status, 2) << finished.err;
    EXPECT_EQ(std::ranges::count(finished.err, '\n'), 1) << finished.err;
    EXPECT_TRUE(finished.err.contains(cause)) << finished.err;
  }

  std::string everything_written() const {
    std::string all;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(path(""))) {
      if (entry.is_regular_file() && entry.path().filename() != "case.txt") {
        all += read_file(entry.path(), 64 * megabyte).value();
      }
    }
    return all;
  }

  Process start_a_long_wait() {
    write("case.txt", "1. The page shows \"Hello\"\n2. Wait 600 seconds\n3. The page shows \"Hello\"");
    Process process = start({"run", "case.txt", "--on", site.url()});
    await_output("✓ 1.");
    EXPECT_FALSE(browser_processes().empty());
    return process;
  }

  rigs::Site site{
      {{"/", R"html(<p>Hello</p><p><label>User <input></label><p><label>Key <input id=k type=password></label>
    <p><label>Password <input type=password></label><button onclick="throw new Error('bad ' + k.value)">Go</button>)html"}}};
};

TEST_F(Cli, PrintsOneJsonLineForEachCaseAndExitsByTheWorstVerdict) {
  write("cases/a.txt", "The page shows \"Hello\"");
  write("cases/b.txt", "1. The page shows \"Hello\"\n2. Juggle\n3. Tap Go");
  const Finished finished =
      run({"run", "cases", "--on", site.url(), "--json", "--no-model", "--seed", "1", "--out", "o"});
  EXPECT_EQ(finished.status, 3);
  const std::vector<std::string> lines = split(trim(finished.out), '\n');
  ASSERT_EQ(lines.size(), 2U) << finished.out << finished.err;
  const Json passed = parse_json(lines[0]);
  EXPECT_EQ(string_at(passed, "case"), "cases/a.txt");
  EXPECT_EQ(string_at(passed, "verdict"), "pass");
  EXPECT_TRUE(passed.at("stopped_at").is_null());
  EXPECT_EQ(integer_at(passed, "model_calls", -1), 0);
  EXPECT_EQ(string_at(passed["steps"][0], "decided_by"), "local");
  EXPECT_TRUE(passed["steps"][0].at("ms").is_number());
  EXPECT_TRUE(std::filesystem::exists(string_at(passed, "report")));
  EXPECT_EQ(integer_at(parse_json(lines[1]), "stopped_at"), 2);
  EXPECT_TRUE(read_file(path("o/junit.xml"), megabyte).value().contains(R"(tests="2" failures="0" errors="1")"));
  EXPECT_TRUE(browser_processes().empty());
  EXPECT_TRUE(temporary_folder_is_empty());
}

TEST_F(Cli, AFailedCheckUnderContinueOnErrorExitsWithOne) {
  write("case.txt", "1. The page shows \"Goodbye\"\n2. The page shows \"Hello\"");
  const Finished finished = run({"run", "case.txt", "--on", site.url(), "--continue-on-error", "--timeout", "1s"});
  EXPECT_EQ(finished.status, 1);
  EXPECT_TRUE(finished.out.contains("✓ 2.") && finished.out.contains("fail at step 1")) << finished.out;
}

TEST_F(Cli, NoSecretIsInAnythingWritten) {
  // Only the page says that "Key" is a password field; step 6 is not understood, and step 7 is never reached.
  write("case.txt", R"(1. Type "${TOKEN}" into User
    2. Type "Hunter2-first" into Key
    3. Type "${PW}" into Password
    4. Tap Go
    5. The page shows "Hunter2-first"
    6. Somehow get the password Hunter2-unread in
    7. Type "Hunter2-unreached" into Key)");
  const Finished finished =
      run({"run", "case.txt", "--on", site.url("/?token=Hunter2-declared"), "--retries", "1", "--json",
           "--continue-on-error", "--timeout", "1s", "--secret", "TOKEN", "--param", "TOKEN=Hunter2-declared"},
          {{"PW", "Hunter2-variable"}});
  EXPECT_EQ(finished.status, 1);
  const std::string all = everything_written();
  EXPECT_TRUE(all.contains("Error: bad •••") && all.contains("${PW}")) << finished.err;
  EXPECT_FALSE(all.contains("unter2")) << finished.err;
}

TEST_F(Cli, ASecretWithNoValueIsToldByItsPlace) {
  write("case.txt", "The page shows \"Hello\"");
  const Finished finished =
      run({"run", "case.txt", "--on", site.url(), "--secret", "TOKEN", "--secret", "Hunter2"}, {{"TOKEN", "abcd"}});
  EXPECT_EQ(finished.status, 2);
  EXPECT_TRUE(finished.err.contains("secret 2 of 2") && !finished.err.contains("Hunter2")) << finished.err;
}

TEST_F(Cli, NoScreenshotShowsASecret) {
  write("case.txt", "Type \"${TOKEN}\" into User\nThe page shows \"Hello\"");
  for (const std::string mode : {"--no-script", "--pixels"}) {
    const Finished finished =
        run({"run", "case.txt", "--on", site.url(), "--json", "--secret", "TOKEN", mode}, {{"TOKEN", "Marmalade4826"}});
    ASSERT_EQ(finished.status, 0) << finished.out;
    const Path folder = Path(string_at(parse_json(finished.out), "report")).parent_path();
    for (const auto& picture : std::filesystem::directory_iterator(folder / "screens")) {
      const std::string read = run({"see", picture.path()}).out;
      EXPECT_TRUE(read.contains("Hello") && !read.contains("armalade")) << mode << read;
    }
  }
}

TEST_F(Cli, NorOneThatWasStoredBeforeItWasKnownAsASecret) {
  const rigs::Site shown({{"/", R"html(<meta name=viewport content="width=device-width"><p>Hello</p>
    <p id=k>Yours is Marmalade4826</p><button onclick="k.remove()">Noted</button><p><label>Key <input type=password></label>)html"}});
  write("case.txt", "The page shows \"Hello\"\nTap Noted\nType \"Marmalade4826\" into Key");
  for (const std::string viewport : {"phone", "1600x600@1"}) {
    const Finished finished =
        run({"run", "case.txt", "--on", shown.url(), "--json", "--no-script", "--viewport", viewport, "--out", "o"});
    ASSERT_EQ(finished.status, 0) << finished.out;
    const CaseRecord record = read_trace(Path(string_at(parse_json(finished.out), "report")).parent_path()).value();
    EXPECT_TRUE(std::filesystem::is_regular_file(record.folder / record.steps[0].parts.at(0).before));
  }
  for (const auto& file : std::filesystem::recursive_directory_iterator(path("o"))) {
    if (file.path().extension() != ".jpg") continue;
    const std::string read = run({"see", file.path()}).out;
    EXPECT_TRUE(read.contains("Hello") && !read.contains("armalade")) << file.path() << read;
  }
}

TEST_F(Cli, WhatLooksLikeAPasswordStaysMaskedUnlessItsFieldWasFound) {
  write("case.txt", R"(Type "Ann-1984" into User, then type "Hunter2-x" into Door)");
  const Finished finished = run({"run", "case.txt", "--on", site.url(), "--timeout", "1s"});
  EXPECT_TRUE(finished.out.contains(R"(Type "Ann-1984" into User, then type "•••" into Door)")) << finished.out;
  EXPECT_FALSE(everything_written().contains("unter2"));
}

TEST_F(Cli, ASlipOfTheHandGetsASuggestion) {
  write("case.txt", "Tap Go");
  expect_refusal(run({"chek", "case.txt"}), "did you mean check?");
  expect_refusal(run({"run", "case.txt", "--timout", "1s"}), "did you mean --timeout?");
  write("words.yaml", "rules:\n  tpa: 怼");
  for (const auto& [settings, cause] :
       {std::pair("on: andriod", "tapwright.yaml:1: “andriod” is not a kind of device; did you mean android?"),
        {"timeout: 5000", "tapwright.yaml:1: give the unit: 5000ms"},
        {"viewport: destop", "tapwright.yaml:1:"},
        {"phrasebooks: words.yaml", "words.yaml:2: no other rule refers to “tpa”"}}) {
    write("tapwright.yaml", settings);
    expect_refusal(run({"check", "case.txt"}), cause);
  }
}

TEST_F(Cli, AProjectOfTheFirstReleaseStillOpensWhole) {
  std::filesystem::copy("tests/record/samples/project-v1", path(""));
  const Finished finished = run({"check", "smoke.plan.yaml", "--json"});
  EXPECT_EQ(finished.status, 0) << finished.out << finished.err;
  std::string titles;
  for (const std::string& line : split(trim(finished.out), '\n')) titles += string_at(parse_json(line), "title") + ";";
  EXPECT_EQ(titles, "Greeting [1];Greeting [2];T1 Save;");
}

TEST_F(Cli, BadFilesGetOneClearLine) {
  const auto with = [&](const std::string& name) { return run({"run", name, "--on", site.url()}); };
  write("empty.txt", "");
  write("binary.txt", "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x03\x0c"s);
  write("variable.txt", "Tap A\nType \"${NO_SUCH_NAME}\"");
  expect_refusal(with("empty.txt"), "empty.txt is empty");
  expect_refusal(with("binary.txt"), "binary.txt is binary");
  expect_refusal(with("missing.txt"), "missing.txt: No such file");
  expect_refusal(with("variable.txt"), "variable.txt:2: ${NO_SUCH_NAME} has no value");
}

TEST_F(Cli, BadDevicesGetOneClearLine) {
  write("case.txt", "Tap Go");
  const std::string dead = rigs::Site({}).url();
  expect_refusal(run({"run", "case.txt", "--on", dead}), "nothing is listening there");
  expect_refusal(run({"run", "case.txt", "--on", site.url("/nowhere")}), "HTTP status 404");
  expect_refusal(run({"run", "case.txt", "--on", "phone"}), "“phone” is not a device");
  expect_refusal(run({"run", "case.txt"}), "--on");
  expect_refusal(run({"run", "case.txt", "--on", site.url(), "--viewport", "huge"}), "“huge” is not a viewport");
  expect_refusal(run({"run", "case.txt", "--on", site.url()}, {{"TAPWRIGHT_BROWSER", "/no/chromium"}}),
                 "/no/chromium was not found");
  expect_refusal(run({"run", "case.txt", "--on", site.url(), "--browser", "false"}), "did not start");
  expect_refusal(run({"walk"}), "“walk” is not a command");
  EXPECT_TRUE(temporary_folder_is_empty());
}

TEST_F(Cli, SettingsComeFromTheProjectFileAndFlagsWin) {
  write("case.txt", "The page shows \"${WORD}\"");
  write("tapwright.yaml", "on: " + site.url() + "\ntimeout: 1s\nparams:\n  WORD: Goodbye\n");
  EXPECT_EQ(run({"run", "case.txt"}).status, 1);
  EXPECT_EQ(run({"run", "case.txt", "--param", "WORD=Hello"}).status, 0);
  write("tapwright.yaml", "timeout: soon\n");
  expect_refusal(run({"run", "case.txt"}), "tapwright.yaml:1: “soon” is not a length of time");
}

TEST_F(Cli, ALongTemporaryFolderDoesNotStopTheBrowser) {
  const Path deep = path(std::string(120, 'd'));
  ASSERT_TRUE(make_folder(deep));
  const Finished finished = run({"see", "--on", site.url()}, {{"TMPDIR", deep.string()}});
  EXPECT_EQ(finished.status, 0) << finished.err;
}

TEST_F(Cli, CtrlCLeavesAReportAndNoBrowser) {
  const Process process = start_a_long_wait();
  ::kill(process.id(), SIGINT);
  const Finished finished = finish(process);
  EXPECT_EQ(finished.status, 3);
  EXPECT_TRUE(finished.out.contains("interrupted")) << finished.out;
  EXPECT_TRUE(std::filesystem::exists(path("tapwright-out/case/report.html")));
  EXPECT_TRUE(browser_processes().empty());
  EXPECT_TRUE(temporary_folder_is_empty());
}

TEST_F(Cli, AKilledRunStillHasAReportAndIsClearedUpAfter) {
  const Process process = start_a_long_wait();
  ::kill(process.id(), SIGKILL);
  SystemClock clock;
  for (const Deadline deadline(clock, Duration(60'000)); !browser_processes().empty(); clock.sleep(Duration(50))) {
    ASSERT_FALSE(deadline.passed());
  }

  const Json rebuilt = parse_json(run({"report", "tapwright-out/case", "--json"}).out);
  EXPECT_EQ(string_at(rebuilt, "verdict"), "undecided");
  EXPECT_EQ(integer_at(rebuilt, "stopped_at"), 2);
  EXPECT_EQ(run({"see", "--on", site.url()}).status, 0);
  EXPECT_TRUE(temporary_folder_is_empty());
}

TEST_F(Cli, ABrowserThatDiesIsUndecided) {
  const Process process = start_a_long_wait();
  for (const int id : browser_processes()) ::kill(id, SIGKILL);
  const Finished finished = finish(process);
  EXPECT_EQ(finished.status, 3);
  EXPECT_TRUE(finished.out.contains("? 2.")) << finished.out;
  EXPECT_TRUE(temporary_folder_is_empty());
}

TEST_F(Cli, CheckAndSeeShowWhatIsUnderstood) {
  write("case.txt", "1. 点击\"Go\"\n2. Juggle");
  const Finished checked = run({"check", "case.txt"});
  EXPECT_EQ(checked.status, 3);
  EXPECT_TRUE(checked.out.contains("→ tap “Go”") && checked.out.contains("? these words were not understood: “Juggle”"))
      << checked.out;
  const Json elements = parse_json(run({"see", "--on", site.url(), "--json"}).out).at("elements");
  EXPECT_TRUE(std::ranges::any_of(elements, [](const Json& e) {
    return string_at(e, "role") == "button" && string_at(e, "text") == "Go" && !box_at(e, "box").empty();
  }));
}

TEST_F(Cli, TheExampleCasesPassOnTheExampleApp) {
  const rigs::Site flights({}, "examples/flights/app");
  const Finished finished = run(
      {"run", std::filesystem::absolute("examples/flights/cases").string(), "--on", flights.url(), "--timeout", "30s"});
  EXPECT_EQ(finished.status, 0) << finished.out << finished.err;
  EXPECT_TRUE(finished.out.contains("4 cases: 4 passed"));
}

}  // namespace
}  // namespace tapwright
