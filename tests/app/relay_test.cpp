#include <csignal>

#include <gmock/gmock.h>

#include "base/json.hpp"
#include "base/scan.hpp"
#include "program.hpp"
#include "rigs/model_server.hpp"
#include "rigs/servers.hpp"
#include "rigs/site.hpp"

namespace tapwright {
namespace {

using namespace rigs;
using testing::HasSubstr;

/// Shows the prompts one after another, each drawn in two halves, and tells of each button that is pressed.
std::string console_with(const Json& prompts) {
  return R"(<!doctype html><meta charset=utf-8><body style="background: #ccd; font: 18px sans-serif">
    <div id=box style="margin: 150px auto; width: 460px; padding: 24px; background: #fff"><p id=words></p>
    <button style="font: inherit; margin-right: 40px">Yes</button><button style="font: inherit">No</button></div><script>
    const prompts = )" +
         to_text(prompts) + R"(;
    function next() {
      box.hidden = true;
      const text = prompts.shift();
      if (!text) return;
      setTimeout(() => { words.textContent = text.slice(0, text.length / 2); box.hidden = false; }, 150);
      setTimeout(() => words.textContent = text, 200);
    }
    box.onclick = (event) => fetch('/tell', {method: 'POST', body: event.target.textContent}).then(next);
    next();</script>)";
}

class Relaying : public ProgramTest {
 protected:
  void SetUp() override {
    write("rules.yaml",
          "rules:\n- {name: ring, keywords: ring the bell, steps: [Tap Bell, The page shows Rung]}\n"
          "- {name: horn, keywords: horn, steps: [Tap Horn, 'The page shows \"Honked\"']}");
  }

  std::vector<std::string> arguments(const std::string& watch, const std::vector<std::string>& more) const {
    std::vector<std::string> all{"relay", "--watch", watch, "--on", phone.url(), "--rules", "rules.yaml", "--json"};
    all.append_range(more);
    return all;
  }

  Site phone{{{"/", R"html(<button onclick="tell('bell'); out.textContent = 'Rung'">Bell</button>
                           <button onclick="tell('horn')">Horn</button><p id=out></p>)html"}}};
};

TEST_F(Relaying, EachPromptOnARealDisplayIsDoneOnceAndAnsweredByTheResult) {
  if (!find_program("Xvfb") && !environment_variable("TAPWRIGHT_TEST_ALL")) GTEST_SKIP() << "Xvfb is not installed";
  const Site pc({{"/", console_with({"Please ring the bell, then press Yes.", "Please ring the bell, then press Yes.",
                                     "Does the phone show \"Rung\"?", "Sound the horn on the UE."})}});
  const Desktop desktop(pc.url());
  const Finished finished = run(arguments(desktop.address(), {"--count", "4", "--timeout", "2s"}));
  EXPECT_EQ(finished.status, 1) << finished.err;
  EXPECT_EQ(phone.told(), "bell;bell;horn;");
  EXPECT_EQ(pc.told(), "Yes;Yes;Yes;No;");
  const Json last = parse_json(lines_of(finished.out).at(3));
  EXPECT_EQ(string_at(last, "rule"), "horn");
  EXPECT_THAT(read_file(string_at(last, "report"), megabyte * 16).value(), HasSubstr(string_at(last, "rule_version")));
}

TEST_F(Relaying, AnUnknownPromptIsLeftUntilARuleIsAdded) {
  const Site pc({{"/", console_with(Json::array({"Make the small gong go off."}))}});
  const Process relay = start(arguments(pc.url(), {"--count", "2"}));
  await_output(R"("type":"unknown")");
  EXPECT_EQ(pc.told(), "");
  write("rules.yaml", "rules:\n- {name: gong, keywords: gong, steps: Tap Bell}");
  finish(relay);
  EXPECT_EQ(phone.told(), "bell;");
  EXPECT_EQ(pc.told(), "Yes;");
}

TEST_F(Relaying, OneThatIsKilledDuringAStepIsNoPass) {
  write("rules.yaml", "rules:\n- {name: ring, keywords: ring the bell, steps: [Tap Bell, Wait 600 seconds]}");
  const Site pc({{"/", console_with(Json::array({"Please ring the bell."}))}});
  const Process relay = start(arguments(pc.url(), {}));
  await_output("Tap Bell", "stderr");
  SystemClock().sleep(Duration(300));
  ::kill(relay.id(), SIGKILL);
  finish(relay);
  EXPECT_EQ(parse_json(run({"report", "tapwright-out/relay", "--json"}).out)["verdict"], "undecided");
}

TEST_F(Relaying, AFailureCanStopItAndARestartDoesNothingTwice) {
  const Site pc({{"/", console_with(Json::array({"Sound the horn on the UE."}))}});
  const auto stopping = arguments(pc.url(), {"--on-failure", "stop", "--timeout", "2s"});
  EXPECT_EQ(run(stopping).status, 1);
  EXPECT_EQ(run(stopping).status, 3);
  EXPECT_EQ(phone.told(), "horn;");
  EXPECT_EQ(pc.told(), "");
}

TEST_F(Relaying, AModelReadsWhatNoRuleDoesButCannotCallARequestANotice) {
  const ModelServer model({says(R"({"type": "information"})"), says(R"({"type": "action", "instruction": "notice"})"),
                           says(R"({"type": "action", "instruction": "ring"})")});
  const Site pc({{"/", console_with(Json::array({"Make the small gong go off."}))}});
  const Finished finished =
      run(arguments(pc.url(), {"--count", "1"}), {{"TAPWRIGHT_MODEL_URL", model.url()}, {"TAPWRIGHT_MODEL", "any"}});
  EXPECT_EQ(finished.status, 0) << finished.err;
  EXPECT_EQ(integer_at(parse_json(finished.out), "model_calls"), 3);
  EXPECT_EQ(phone.told(), "bell;");
}

TEST_F(Relaying, ThePickerSavesARegionAndADryRunTouchesNothing) {
  const Site pc({{"/", console_with(Json::array({"Sound the horn on the UE."}))}});
  const Process picker = start({"relay", "roi", "--watch", pc.url(), "--json"});
  await_output("}");
  const std::string address = string_at(parse_json(read_file(path("stdout"), megabyte).value()), "url");
  write("pick.txt",
        "Replace Left with 2000\nReplace Top with 400\nReplace Right with 300\nReplace Bottom with 100\n"
        "Tap Save");
  const Finished picked = run({"run", "pick.txt", "--on", address, "--viewport", "desktop"});
  ASSERT_EQ(picked.status, 0) << picked.out << picked.err;
  EXPECT_THAT(read_file(path("roi.json"), megabyte).value(), HasSubstr(R"("box":[300,100,1280,400])"));
  const Finished read = run(arguments(pc.url(), {"--roi", "roi.json", "--dry-run", "--count", "1"}));
  EXPECT_EQ(string_at(parse_json(read.out), "rule"), "horn");
  EXPECT_EQ(phone.told() + pc.told(), "");
}

TEST_F(Relaying, AStepThatCannotBeReadIsNamedBeforeItsPromptComes) {
  const std::vector<std::string> dry_run{"relay",
                                         "--rules",
                                         "rules.yaml",
                                         "--dry-run",
                                         "Ring the bell",
                                         "--on",
                                         "caller=" + phone.url(),
                                         "--on",
                                         "callee=" + phone.url()};
  EXPECT_EQ(run(dry_run).err, "");
  write("rules.yaml", R"(rules:
- {name: ring, keywords: ring the bell, steps: ['On callee, tap Bell']}
- {name: horn, keywords: horn, steps: [Tap Horn], devices: {caller: ['Tap "Horn']}})");
  const Finished warned = run(dry_run);
  EXPECT_EQ(warned.status, 0);
  EXPECT_THAT(warned.err, HasSubstr("rules.yaml:3: in the rule “horn”"));
  EXPECT_THAT(warned.err, testing::Not(HasSubstr("“ring”")));
}

TEST_F(Relaying, AnOrdinaryCaseSpansDevices) {
  const Site other({{"/", R"html(<button onclick="tell('other')">Bell</button>)html"}});
  write("case.txt", "1. Tap Horn\n2. On callee, tap Bell\n3. 在 caller 上点击 Bell\n4. The page shows Rung");
  for (int turn = 0; turn < 2; ++turn) {
    const Finished finished =
        run({"run", "case.txt", "--on", "caller=" + phone.url(), "--on", "callee=" + other.url()});
    EXPECT_EQ(finished.status, 0) << finished.out << finished.err;
  }
  EXPECT_EQ(phone.told(), "horn;bell;horn;bell;");
  EXPECT_EQ(other.told(), "other;other;");
}

}  // namespace
}  // namespace tapwright
