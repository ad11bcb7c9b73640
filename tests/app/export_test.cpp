#include <algorithm>

#include "base/json.hpp"
#include "base/text.hpp"
#include "base/yaml.hpp"
#include "program.hpp"
#include "rigs/site.hpp"

namespace tapwright {
namespace {

using namespace std::chrono_literals;

class Export : public ProgramTest {
 protected:
  /// Runs it, and returns its export: that of its script, or of the run if it does not pass.
  std::string exported(const std::string& name, const std::string& steps, const std::string& tool) {
    write(name + ".txt", steps);
    const bool passes =
        run({"run", name + ".txt", "--on", site.url(), "--timeout", "2s", "--param", "who=Ann"}).status == 0;
    const Finished finished = run({"export", passes ? name + ".txt" : "tapwright-out/" + name, "--to", tool, "--on",
                                   site.url(), "--out", "e", "--json"});
    EXPECT_EQ(finished.status, 0) << finished.err;
    return read_file(path(string_at(parse_json(finished.out), "file")), megabyte).value_or("");
  }

  const std::string greeting = R"(1. Type ${who} into Name, then type "a'b\"c\d`*/" into Note
2. Tick "Terms" and tap "Save"
3. The page shows "Hello ${who}" and does not show "3 items"
4. Remember Total as [sum]
5. If "Advert" is shown, tap "Close", otherwise tap "Save"
6. Total is [sum])";
  rigs::Site site{{{"/", R"html(<h1>Shop</h1><p><label>Name <input id=n></label><p><label>Note <input></label>
    <p><label><input type=checkbox> Terms</label><p><button onclick="out.textContent = 'Hello ' + n.value">Save</button>
    <p><span>Total</span> <b>¥5</b><p>13 items<ul><li>Tea 1<li>Rice 2</ul><p id=out></p>)html"}}};
};

TEST_F(Export, PlaywrightTestsPassAndFailAsTheirCasesDo) {
  const auto modules = tool("TAPWRIGHT_TEST_NODE_MODULES");
  if (!modules) GTEST_SKIP();
  const std::string good = exported("good", greeting, "playwright");
  write("e/number.spec.ts", replace_all(good, "\"3 items\"", "\"13 items\""));
  exported("failed", "Tap Save\nThe page shows \"Bye\"", "playwright");
  exported("beyond", "Tap Save\nTotal is unchanged", "playwright");
  const rigs::Site flights({}, "examples/flights/app");
  std::filesystem::copy("examples/flights/cases", path("flights"));
  ASSERT_EQ(run({"run", "flights", "--on", flights.url(), "--fresh"}).status, 0);
  EXPECT_EQ(run({"export", "flights", "--to", "playwright", "--on", flights.url(), "--out", "e"}).err, "");

  std::filesystem::create_directory_symlink(*modules, path("node_modules"));
  const std::string browser = environment_variable("TAPWRIGHT_BROWSER").value_or(find_program("chromium").value_or(""));
  write("playwright.config.mjs", std::format("export default {{ testDir: 'e', outputDir: 'results', workers: 2, use: "
                                             "{{ launchOptions: {{ executablePath: {} }} }} }}",
                                             to_text(browser)));
  const std::string report =
      run_program(
          {find_program("node").value(),
           {*modules / "@playwright/test/cli.js", "test", "--reporter=list", "-c", path("playwright.config.mjs")},
           {{"who", "Bob"}, {"FORCE_COLOR", "0"}}},
          280s)
          .value()
          .text;
  EXPECT_TRUE(report.contains("5 passed") && report.contains("3 failed")) << report;
  for (const char* cause : {R"({"text":"13 items","not":true})",
                            "Error: step 2: ", "Playwright cannot express this: expect that “Total” is unchanged"})
    EXPECT_TRUE(report.contains(cause)) << cause << report;
}

TEST_F(Export, MiniumTestsKeepToTheRealPackagesSignatures) {
  const auto python = tool("TAPWRIGHT_TEST_MINIUM");
  if (!python) GTEST_SKIP();
  const std::string code = exported("greet", greeting + "\n7. llm_assert(\"The page shows Hello\")", "minium");
  EXPECT_TRUE(code.contains("self.op_llm_assert(\"The page shows Hello\")"));
  const ProgramOutput checked =
      run_program({*python, {"tests/rigs/minium_stand_in.py", path("e/test_greet.py")}, {{"who", "Bob"}}}, 120s)
          .value();
  EXPECT_EQ(checked.status, 0) << checked.text;
  EXPECT_TRUE(checked.text.contains(
      "input Bob; input a'b\"c\\d`*/; tap checkbox; tap button; tap button; judge The page shows Hello"))
      << checked.text;
}

TEST_F(Export, MaestroFlowsMatchTextLiterallyAndFailWhereTheyMust) {
  const std::string flow =
      exported("greet", greeting + "\n7. The list has 2 rows\n8. Type \"$${1+1}\" into Note", "maestro");
  const YamlNode commands = parse_yaml(flow.substr(flow.find("---")), "flow").value();
  EXPECT_EQ(std::ranges::count_if(
                commands.children,
                [](const YamlNode& one) { return !one.children.empty() && one.children[0].key == "assertTrue"; }),
            3)
      << flow;
  for (const char* line : {"- inputText: \"${who}\"", R"(Hello \\Q${who}\\E)", "- assertNotVisible:",
                           "${output.sum = maestro.copiedText}", "cannot express this: expect that the count"})
    EXPECT_TRUE(flow.contains(line)) << line << flow;
  EXPECT_FALSE(flow.contains("inputText: \"${1+1}") || flow.contains("inputText: \"$${1+1}"));
}

TEST_F(Export, ACaseThatHasChangedSinceItsScriptIsRefused) {
  exported("a", "Tap Save", "maestro");
  write("a.txt", "Tap Save\nThe page shows \"Bye\"");
  const Finished finished = run({"export", "a.txt", "--to", "maestro"});
  EXPECT_EQ(finished.status, 2);
  EXPECT_TRUE(finished.err.contains("run it again first"));
}

TEST_F(Export, AnAppsLabelNeverBecomesAVariable) {
  const rigs::Site odd({{"/", "<button>Save (${HOME})</button>"}});
  write("a.txt", "Tap Save");
  ASSERT_EQ(run({"run", "a.txt", "--on", odd.url()}).status, 0);
  const Finished finished = run({"export", "a.txt", "--to", "playwright", "--on", odd.url(), "--json"});
  const std::string code = read_file(path(string_at(parse_json(finished.out), "file")), megabyte).value();
  EXPECT_TRUE(code.contains("Save ($${HOME})")) << code;
}

}  // namespace
}  // namespace tapwright
