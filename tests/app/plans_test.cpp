#include <algorithm>
#include <csignal>

#include "base/json.hpp"
#include "base/text.hpp"
#include "program.hpp"
#include "rigs/servers.hpp"
#include "rigs/site.hpp"

namespace tapwright {
namespace {

class Plan : public ProgramTest {
 protected:
  static std::vector<Json> lines_of(const Finished& finished) {
    std::vector<Json> lines;
    for (const std::string& line : split(trim(finished.out), '\n')) lines.push_back(parse_json(line));
    return lines;
  }
  /// Each result's members, in order of text.
  static std::string results(const Finished& finished, const std::vector<std::string>& keys = {"title", "verdict"}) {
    std::vector<std::string> all;
    for (const Json& line : lines_of(finished)) {
      all.emplace_back();
      for (const std::string& key : keys)
        all.back() += (member(line, key).is_string() ? string_at(line, key) : to_text(member(line, key))) + " ";
    }
    std::ranges::sort(all);
    return join(all, "/ ");
  }
  Finished run_on_site(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), "run");
    arguments.insert(arguments.end(), {"--json", "--timeout", "2s", "--on", site.url()});
    return run(arguments);
  }
  std::string text_of(const std::string& name) const { return read_file(path(name), megabyte).value_or(""); }
  bool has(const std::string& name) const { return std::filesystem::exists(path(name)); }

  rigs::Site site{
      {{"/", R"html(<h1>Shop</h1><p><label>User <input id=u></label><p><label>Password <input type=password></label>
    <p><button onclick="out.textContent = 'Hello ' + u.value; tell('in ' + u.value)">Sign in</button>
    <button onclick="tell('out')">Sign out</button><p id=out></p>)html"}}};
};

TEST_F(Plan, APassingCaseLeavesAScriptThatReplaysAlsoOnItsOwn) {
  write("login.txt", "1. Type \"hunter2\" into Password\n2. Tap Sign in");
  const auto tier = [&](const std::vector<std::string>& arguments) {
    return lines_of(run_on_site(arguments)).at(0)["steps"][1]["decided_by"];
  };
  EXPECT_EQ(run_on_site({"login.txt", "--frozen"}).status, 1);
  EXPECT_EQ(tier({"login.txt", "--no-script"}), "local");
  EXPECT_FALSE(has("login.script.yaml"));
  EXPECT_EQ(tier({"login.txt"}), "local");
  EXPECT_EQ(tier({"login.txt", "--frozen"}), "script");
  EXPECT_EQ(tier({"login.script.yaml"}), "script");
  std::filesystem::rename(path("login.txt"), path("moved.txt"));
  EXPECT_TRUE(run_on_site({"login.script.yaml"}).err.contains("--param secret1="));
  EXPECT_EQ(tier({"login.script.yaml", "--param", "secret1=hunter2"}), "script");
  write("moved.script.yaml", "<<<<<<< HEAD");
  EXPECT_TRUE(run_on_site({"moved.txt"}).err.contains("--fresh"));
  EXPECT_EQ(tier({"moved.txt", "--fresh"}), "local");
  EXPECT_EQ(text_of("moved.script.yaml"),
            replace_all(replace_all(text_of("login.script.yaml"), "login.txt", "moved.txt"), "\"login\"", "\"moved\""));
  EXPECT_EQ(lines_of(run({"runs", "login", "--json"})).size(), 6U);
  EXPECT_EQ(lines_of(run({"prune", "--keep", "1", "--json"})).size(), 5U);
}

TEST_F(Plan, RunsItsCasesInOrderBetweenSetUpAndTeardown) {
  write("cases/in.txt", "Type ${who} into User and tap Sign in");
  write("cases/a.txt", "Tags: smoke\nThe page shows \"Hello Ann\"");
  write("cases/b.txt", "Tags: smoke\nThe page shows \"Hello Bob\"");
  write("cases/c.txt", "Tags: smoke, slow\nThe page shows \"Shop\"");
  write("out.txt", "Tap Sign out\nWait 1 second");
  write("day.plan.yaml",
        "setup: cases/in.txt\nteardown: [out.txt]\ncases:\n  - cases\ntags: smoke\nparams: {who: Ann}");
  const Finished finished = run_on_site({"day.plan.yaml", "--skip-tag", "slow"});
  EXPECT_EQ(finished.status, 1);
  EXPECT_EQ(results(finished), "a pass / b fail ") << finished.err;
  EXPECT_EQ(site.told(), "in Ann;out;in Ann;out;");
  EXPECT_TRUE(text_of("tapwright-out/day.plan/junit.xml").contains(R"(<testsuite name="day" tests="2" failures="1")"));
  EXPECT_EQ(run_on_site({"day.plan.yaml", "--priority", "P9"}).status, 2);
  write("cases/in.txt", "Juggle ${who}");
  EXPECT_EQ(results(run_on_site({"day.plan.yaml", "--match", "c.txt"}), {"verdict", "stage"}), "undecided setup ");
}

TEST_F(Plan, AMistypedTagGetsASuggestion) {
  write("cases/a.txt", "Tags: Smoke, slow\nThe page shows \"Shop\"");
  write("day.plan.yaml", "cases: cases\nskip_tags: slwo, nightly");
  const Finished finished = run_on_site({"day.plan.yaml", "--tag", "SMOKE"});
  EXPECT_EQ(finished.status, 0);
  EXPECT_TRUE(finished.err.contains("no case has the tag “slwo”; did you mean slow?")) << finished.err;
  EXPECT_FALSE(finished.err.contains("nightly") || finished.err.contains("SMOKE")) << finished.err;
  EXPECT_TRUE(run({"check", "day.plan.yaml"}).err.contains("did you mean slow?"));
  const Finished refused = run_on_site({"cases", "--tag", "smok"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_TRUE(refused.err.contains("leave no case: no case has the tag “smok”; did you mean smoke?")) << refused.err;
}

TEST_F(Plan, TablesGiveCasesAndRows) {
  // 用例名称;步骤;预期结果 in GBK.
  write("all.csv",
        "Shop\r\n\xd3\xc3\xc0\xfd\xc3\xfb\xb3\xc6;\xb2\xbd\xd6\xe8;\xd4\xa4\xc6\xda\xbd\xe1\xb9\xfb\r\nin;Tap Sign "
        "in;Hello is shown\r\nout;Tap Sign out;\"\"\"Bye\"\" is shown\"\r\n");
  write("greet.txt", "Data: users.csv\nType ${name} into User\nTap Sign in\nThe page shows \"${greeting}\"");
  write("users.csv", "name,greeting\nAnn,Hello Ann\nBob,Hello Ann\n\"C, D\",\"Hello C, D\"");
  EXPECT_EQ(results(run_on_site({"."})), "greet [1] pass / greet [2] fail / greet [3] pass / in pass / out fail ");
  EXPECT_TRUE(has("all.scripts/in.script.yaml") && !has("all.scripts/out.script.yaml"));
  EXPECT_EQ(results(run_on_site({"all.csv#in", "--frozen"})), "in pass ");
}

TEST_F(Plan, APassAtTheSecondTryIsFlaky) {
  write("luck.py",
        "import os\ndef second(mini):\n    was = os.path.exists('tried')\n    open('tried', 'w').close()\n    assert "
        "was\n");
  write("a.txt", "call(\"luck.second\")");
  const Finished finished = run_on_site({"a.txt", "--retries", "3"});
  EXPECT_EQ(results(finished, {"verdict", "flaky", "tries"}), "pass true 2 ");
  EXPECT_TRUE(finished.err.contains("1 passed (1 flaky)"));
  EXPECT_TRUE(text_of("tapwright-out/junit.xml").contains("<flakyFailure"));
}

TEST_F(Plan, TimeLimitsEndCasesAsUndecided) {
  write("a.txt", "Time limit: 1s\nWait 600 seconds");
  write("b.txt", "Wait 600 seconds");
  write("c.txt", "The page shows \"Shop\"");
  const Finished finished = run_on_site({".", "--time-limit", "15s"});
  EXPECT_EQ(finished.status, 3);
  EXPECT_EQ(results(finished, {"title", "reason"}),
            "a step 1: the case's time limit of 1 s ran out / b step 1: the plan's time limit ran out / c it was not "
            "run: the plan's time limit ran out ");
}

TEST_F(Plan, RunsOnEachDeviceAndInShardsThatMerge) {
  for (const char* name : {"a.txt", "b.txt", "c.txt"}) write(name, "The page shows \"Shop\"");
  write("tapwright.yaml",
        std::format("on:\n  phone: {0}\n  wide: {{on: '{0}', viewport: desktop}}\n  gone: folder:nowhere", site.url()));
  const auto shard = [&](const char* part) {
    return run(
        {"run", "a.txt", "b.txt", "c.txt", "--json", "--each", "--on", "phone", "--on", "wide", "--shard", part});
  };
  EXPECT_EQ(results(shard("1/2"), {"title", "device"}), "a phone / a wide / c phone / c wide ");
  EXPECT_EQ(results(shard("2/2"), {"title", "device"}), "b phone / b wide ");
  const Finished merged = run({"report", "tapwright-out/cases.1of2.plan", "tapwright-out/cases.2of2.plan", "--json"});
  EXPECT_EQ(merged.status, 0) << merged.err;
  EXPECT_TRUE(text_of("tapwright-out/cases.plan/junit.xml").contains(R"(tests="6" failures="0" errors="0")"));
  EXPECT_TRUE(std::filesystem::exists(string_at(lines_of(merged).at(5), "report")));
  EXPECT_EQ(results(run({"run", "a.txt", "--json", "--each"}), {"device", "verdict"}),
            "gone undecided / phone pass / wide pass ");
}

TEST_F(Plan, AKilledRunKeepsItsFinishedResults) {
  write("cases/a.txt", "The page shows \"Shop\"");
  write("cases/b.txt", "Tap Sign out\nWait 600 seconds");
  write("cases/c.txt", "The page shows \"Shop\"");
  const Process process = start({"run", "cases", "--on", site.url()});
  await_output("✓ 1. Tap Sign out");
  ::kill(process.id(), SIGKILL);
  finish(process);
  EXPECT_EQ(results(run({"report", "tapwright-out/cases.plan", "--json"}), {"title", "verdict", "stopped_at"}),
            "a pass null / b undecided 2 / c undecided null ");
  EXPECT_TRUE(has("tapwright-out/cases.plan/b/report.html"));
}

TEST_F(Plan, CasesThatSpanDevicesEachGetAResultWhenTheSecondIsGone) {
  auto doomed = std::make_unique<rigs::Site>(rigs::Site::Pages{{"/", "<h1>Till</h1>"}});
  for (const char* name : {"cases/a.txt", "cases/b.txt", "cases/c.txt"})
    write(name, "On till, the page shows \"Till\"\nOn shop, tap Sign out\nWait 5 seconds");
  const std::vector<std::string> arguments{
      "run", "cases", "--json", "--on", "shop=" + site.url(), "--on", "till=" + doomed->url()};
  const Process process = start(arguments);
  await_output("tap Sign out", "stderr");
  doomed.reset();
  const Finished finished = finish(process);
  EXPECT_EQ(results(finished), "a pass / b undecided / c undecided ") << finished.err;
  EXPECT_TRUE(finished.err.contains("till was given up")) << finished.err;
  EXPECT_EQ(finished.status, 3);
  // With none at the start there is no result, only the cause.
  const Finished refused = run(arguments);
  EXPECT_TRUE(refused.status == 2 && refused.out.empty()) << refused.out << refused.err;
}

TEST_F(Plan, ALostDevicesCaseIsRunElsewhere) {
  if (!find_program("chromedriver") && !environment_variable("TAPWRIGHT_TEST_ALL"))
    GTEST_SKIP() << "chromedriver is not installed";
  auto doomed = std::make_unique<rigs::ChromeDriver>();
  for (const char* name : {"a.txt", "b.txt"}) write(name, "Tap Sign out\nWait 8 seconds\nThe page shows \"Shop\"");
  const Process process = start({"run", ".", "--json", "--on", "doomed=webdriver:" + doomed->url(), "--on",
                                 "steady=" + site.url(), "--app", site.url()});
  SystemClock clock;
  for (const Deadline deadline(clock, Duration(60'000)); site.told() != "out;out;" && !deadline.passed();)
    clock.sleep(Duration(20));
  doomed.reset();
  const Finished finished = finish(process);
  EXPECT_EQ(results(finished, {"tries", "verdict", "device", "flaky"}), "1 pass steady false / 2 pass steady false ")
      << finished.err;
  EXPECT_EQ(finished.status, 0);
}

}  // namespace
}  // namespace tapwright
