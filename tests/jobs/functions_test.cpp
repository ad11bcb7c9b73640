// A user's own functions, in a real Python and a real browser.
#include <gtest/gtest.h>

#include "rigs/browser_run.hpp"

namespace tapwright::rigs {
namespace {

const char* const page =
    R"html(<p><label>出发地 <input onchange="note(value)"></label><p><label>目的地 <input></label><p><button onclick="note('go')">Go</button>)html";

const char* const module = R"py(
import os, subprocess, sys, time

def get_config(mini, *arguments):
    mini.user_logger.warning("given %r", arguments)
    return {"出发地": "深圳", "目的地": "广州"}

class TestConfig:
    def bound(self, mini):
        return "self"

    def unbound(mini):
        return [1, 2.5]

def drives(mini):
    mini.step("Tap Go")
    assert mini.screenshot().startswith(b"\x89PNG")
    return [one["text"] for one in mini.see() if one["role"] == "button"][0]

def noisy(mini):
    print('{"result": "forged"}')
    subprocess.run(["echo", "from a child"])
    return sys.stdin.read() + "real"

def raises(mini):
    return 1 / 0

def asserts(mini):
    assert 1 == 2, "no stock"

def steps_wrongly(mini):
    mini.step('The page shows "Gone"')

def wants_minium(mini):
    mini.page

def dies(mini):
    os._exit(7)

def hangs(mini):
    print("about to hang")
    time.sleep(600)
)py";

class Functions : public testing::Test {
 protected:
  BrowserRun run(const std::string& steps) {
    EXPECT_TRUE(make_folder(folder.path() / "config") && write_file(folder.path() / "config" / "own.py", module));
    setup.functions.folders = {folder.path()};
    return run_in_browser(page, steps, setup);
  }

  static std::string log_of(const BrowserRun& done, std::size_t step) {
    std::string log;
    for (const IncidentRecord& line : done.record.steps.at(step - 1).incidents) log += line.message + "\n";
    return log;
  }

  TemporaryFolder folder = TemporaryFolder::make("test").value();
  RunSetup setup = impatient;
};

TEST_F(Functions, ReturnValuesForLaterSteps) {
  const auto done = run(R"(
    1、从minium_func_call("config.own.get_config", "2026-01-01", 3,4, -1.5, True)中读取 [出发地] 和 [目的地] 信息
    2. 将出发地换成第一步中读取的 [出发地]
    3. 将目的地换成[目的地]
    4. llm_assert("出发地成功切换为[出发地]，目的地切换为[目的地]")
    5. Read [a] and [b] from call("config.own.TestConfig.unbound")
    6. [c] = call("config.own.TestConfig.bound")
    7. call("config.own.drives") as [d]
    8. call("config.own.noisy") as [e]
    9. call("config.own.get_config", [a], "[b] [c] [d] [e]"))");
  EXPECT_EQ(done, "PPPPPPPPP");
  EXPECT_EQ(done.notes, "深圳;go;");
  EXPECT_EQ(log_of(done, 1), "warning: given ('2026-01-01', 3, 4, -1.5, True)\n");
  EXPECT_TRUE(log_of(done, 8).contains("forged") && log_of(done, 8).contains("from a child"));
  EXPECT_EQ(log_of(done, 9), "warning: given ('1', '2.5 self Go real')\n");
}

TEST_F(Functions, GoWrongWithAClearCause) {
  for (const auto& [step, verdict, cause] : std::vector<std::array<std::string, 3>>{
           {R"(call("config.own.raises"))", "U", "ZeroDivisionError"},
           {R"(call("config.own.asserts"))", "F", "AssertionError: no stock"},
           {R"(call("config.own.steps_wrongly"))", "F", "“Gone” was not found"},
           {R"(call("config.own.wants_minium"))", "U", "it is not Minium's"},
           {R"(call("config.own.dies"))", "U", "ended with status 7"},
           {R"(call("config.own.nothing"))", "U", "config.own has no nothing"},
           {R"(call("os.getcwd"))", "U", "there is no file for it"},
           {R"(read [日期] from call("config.own.get_config"))", "U", "returned no [日期], but [出发地], [目的地]"}}) {
    const auto done = run(step + "\nTap Go");
    EXPECT_EQ(done, verdict);
    EXPECT_TRUE(done.story(1).contains(cause)) << done;
    EXPECT_TRUE(!step.contains("raises") || log_of(done, 1).contains("return 1 / 0"));
  }
}

TEST_F(Functions, OneThatHangsIsStopped) {
  setup.functions.timeout = Duration(4000);
  const auto done = run(R"(call("config.own.hangs"))");
  EXPECT_TRUE(done.story(1).contains("did not return in 4 s")) << done;
  EXPECT_EQ(log_of(done, 1), "printed: about to hang\n");
}

TEST_F(Functions, AnotherLanguageCanServe) {
  setup.functions.command = {
      "sh", "-c",
      R"(read call; echo hello; echo '{"step": "Tap Go"}'; read verdict; echo "{\"result\": {\"asked\": $call, \"told\": $verdict}}")"};
  const auto done = run(R"(call("any.thing", 1))");
  EXPECT_EQ(done, "P");
  EXPECT_EQ(done.notes, "go;");
  EXPECT_EQ(done.record.steps[0].parts[0].evidence,
            R"([asked] is “{"call":"any.thing","arguments":[1]}”, [told] is “{"verdict":"pass"}”)");
  EXPECT_EQ(log_of(done, 1), "printed: hello\n");
}

}  // namespace
}  // namespace tapwright::rigs
