#include <ranges>

#include <gmock/gmock.h>

#include "app/program.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "rigs/model_server.hpp"
#include "rigs/phone/apk.hpp"
#include "rigs/phone/test_phone.hpp"
#include "rigs/servers.hpp"
#include "rigs/site.hpp"

namespace tapwright {
namespace {

using namespace rigs;
using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::UnorderedElementsAre;

class Exploring : public ProgramTest {
 protected:
  Json explore(const std::string& device, const std::vector<std::string>& more = {},
               const std::map<std::string, std::string>& environment = {}) {
    // Each app here is done long before that.
    std::vector<std::string> arguments{"explore", "--on", device, "--json", "--seed", "1"};
    if (!std::ranges::contains(more, "--for")) arguments.insert(arguments.end(), {"--for", "4m"});
    if (device.starts_with("http")) arguments.insert(arguments.end(), {"--viewport", "desktop"});
    arguments.append_range(more);
    finished = run(arguments, environment);
    return parse_json(finished.out);
  }

  static std::vector<std::string> all(const Json& result, std::string_view list, std::string_view key) {
    std::vector<std::string> values;
    for (const Json& one : member(result, list)) values.push_back(string_at(one, key));
    return values;
  }

  int status_of_case(const std::string& file, const Site& site, const std::vector<std::string>& more = {}) {
    std::vector<std::string> arguments{"run", file, "--on", site.url(), "--viewport", "desktop", "--no-script"};
    arguments.append_range(more);
    finished = run(arguments);
    return finished.status;
  }

  static std::map<std::string, std::string> model_at(const ModelServer& server) {
    return {{"TAPWRIGHT_MODEL_URL", server.url()}, {"TAPWRIGHT_MODEL", "scripted"}};
  }

  Finished finished;
};

std::string text_of(const Path& file) { return read_file(file, megabyte).value_or(""); }

/// One crash lies deep, one behind a form, and one needs a setting from another page.
Site::Pages library(bool is_faulty) {
  const std::string crash =
      std::format("<script>const crash = (what) => {{ if ({}) throw new Error(what) }}</script>", is_faulty);
  return {
      {"/",
       R"html(<h1>Library</h1><p id=clock>Now</p><script>setInterval(() => clock.textContent = new Date().toISOString(), 200)</script>
      <a href=/books>Books</a> <a href=/join>Join</a> <a href=/options>Options</a> <a href=/loans>Loans</a>)html"},
      {"/books", R"html(<h1>Books</h1><ul id=list></ul><script>
      for (const n of [1, 2, 3]) list.insertAdjacentHTML('beforeend', `<li><a href="/book?id=${n}">Volume ${Math.floor(Math.random() * 900)}</a></li>`)</script>)html"},
      {"/book", crash + R"html(<h1>Book</h1><button onclick="menu.hidden = !menu.hidden">More</button>
      <p id=menu hidden><button onclick="crash('no cover'); this.after('Cover is plain')">Show cover</button></p>)html"},
      {"/join",
       crash +
           R"html(<h1>Join</h1><form onsubmit="event.preventDefault(); crash('no card'); this.outerHTML = '<p>Thank you for joining</p>'">
      <label>Email <input type=email required></label><label>Phone <input type=tel required pattern="[0-9 +()-]{7,}"></label><button>Submit</button></form>)html"},
      {"/options",
       R"html(<h1>Options</h1><label><input type=checkbox onclick="sessionStorage.large = this.checked">Large print</label>)html"},
      {"/loans",
       crash +
           R"html(<h1>Loans</h1><p>None yet</p><script>if (sessionStorage.large === 'true') crash('no font')</script>)html"}};
}

TEST_F(Exploring, FindsCrashesAtDepthAndShrinksEachToACaseThatFailsOnlyWhileItIsThere) {
  const Site faulty(library(true));
  const Site mended(library(false));
  const Json result = explore(faulty.url(), {"--without", "oracle"});
  EXPECT_EQ(finished.status, 1) << finished.err;
  EXPECT_EQ(result["pages"], 6) << finished.err;
  EXPECT_EQ(result["exhausted"], true);
  EXPECT_THAT(all(result, "findings", "label"), UnorderedElementsAre("Show cover", "Submit", "Loans")) << finished.err;
  for (const std::string& file : all(result, "findings", "case")) {
    const std::string text = text_of(file);
    EXPECT_THAT(text, Not(HasSubstr("\n7. "))) << "it is not minimal";
    EXPECT_EQ(status_of_case(file, faulty), 1) << text;
    EXPECT_EQ(status_of_case(file, mended), 0) << finished.out;
  }
}

Site::Pages notes() {
  return {
      {"/",
       R"html(<h1>Notes</h1><a href=/about>About</a> <a href=/out>Sign out</a> <a href="https://example.invalid/">Partner</a>
      <button onclick="this.nextElementSibling.textContent = 'Sorted by name'">Sort</button><p></p>)html"},
      {"/about", R"html(<h1>About</h1><p>A small notebook</p>
      <form onsubmit="event.preventDefault(); tell('paid')"><label>Amount <input type=number></label><button>Pay now</button></form>)html"},
      {"/out", "<script>tell('out')</script>"}};
}

TEST_F(Exploring, DoesNoHarmEndsEarlyAndSavesCasesThatPass) {
  const Site site(notes());
  const Json result = explore(site.url(), {"--save-cases", "saved", "--coverage"});
  EXPECT_EQ(finished.status, 0) << finished.err;
  EXPECT_EQ(result["exhausted"], true);
  EXPECT_EQ(site.told(), "");
  EXPECT_THAT(all(result, "skipped", "hazard"), testing::IsSupersetOf({"pay", "sign-out", "leave"}));
  EXPECT_GT(integer_at(result, "code_run"), integer_at(result["samples"][0], "code_run"));
  std::vector<std::string> files = all(result, "functions", "case");
  std::erase(files, "");
  EXPECT_THAT(files | std::views::transform(text_of) | std::ranges::to<std::vector>(),
              Contains(HasSubstr("shows “Sorted by name”")));
  EXPECT_EQ(status_of_case("saved", site), 0);
  EXPECT_EQ(status_of_case("saved", Site({{"/", "<h1>Notes</h1><a href=/>About</a><button>Sort</button>"}})), 1);
}

TEST_F(Exploring, TheGuardSeesAnIconWhereNoPictureMayBeStored) {
  // With a secret about, a canvas must be read before it is stored, and there are no weights to read it with.
  const Site site({{"/", R"html(<h1>Chart</h1><label>Password <input type=password></label>
      <button onclick="tell('out')"><svg width=32 height=32 viewBox="0 0 24 24" fill=none stroke=black stroke-width=2>
      <path d="M10 4H4v16h6M9 12h12M16 7l5 5-5 5"/></svg></button><p><canvas width=1100 height=500></canvas>)html"}});
  write("login.txt", R"(Type "hunter-7734" into Password)");
  const Json result = explore(site.url(), {"--setup", "login.txt"}, {{"TAPWRIGHT_WEIGHTS", path("none")}});
  EXPECT_EQ(site.told(), "");
  EXPECT_THAT(all(result, "skipped", "hazard"), Contains("sign-out")) << finished.err;
}

TEST_F(Exploring, ReportsAFreezeAndADeadControl) {
  const Site site(
      {{"/", R"html(<h1>Tools</h1><button onclick="for (;;);">Rebuild</button> <button>Remind me</button>)html"}});
  const Json result = explore(site.url());
  EXPECT_THAT(all(result, "findings", "kind"), UnorderedElementsAre("crash", "no_response")) << finished.err;
  EXPECT_THAT(all(result, "findings", "label"), UnorderedElementsAre("Rebuild", "Remind me"));
}

TEST_F(Exploring, ACrashThatNoCaseReproducesIsUndecided) {
  const Site site({{"/", R"html(<h1>Once</h1><button onclick="if (first) throw new Error('once')">Go on</button>
      <script>const request = new XMLHttpRequest(); request.open('GET', '/visits', false); request.send(); const first = request.responseText === '1'</script>)html"}});
  const Json result = explore(site.url(), {"--without", "oracle"});
  EXPECT_EQ(finished.status, 3) << finished.err;
  EXPECT_THAT(result["findings"], IsEmpty());
  EXPECT_THAT(all(result, "unconfirmed", "state"), UnorderedElementsAre("not_reproduced"));
}

TEST_F(Exploring, SetUpComesFirstAndItsPasswordIsWrittenNowhere) {
  const Site site({{"/", R"html(<h1>Door</h1><label>Password <input type=password id=word></label>
      <button onclick="if (word.value === 'hunter-7734') location = '/inside'">Enter</button>)html"},
                   {"/inside", R"html(<h1>Inside</h1><button onclick="throw new Error('lamp')">Light</button>)html"}});
  write("login.txt", "1. Type \"hunter-7734\" into Password\n2. Tap Enter\n");
  const Json result = explore(site.url(), {"--setup", "login.txt", "--without", "oracle"});
  ASSERT_THAT(all(result, "findings", "label"), UnorderedElementsAre("Light")) << finished.err;
  for (const auto& file : std::filesystem::recursive_directory_iterator(path("tapwright-out")))
    EXPECT_THAT(text_of(file), Not(HasSubstr("hunter-7734"))) << file;
  EXPECT_EQ(status_of_case(all(result, "findings", "case").front(), site, {"--param", "secret1=hunter-7734"}), 1);

  write("login.txt", "1. Tap \"Side door\"\n");
  explore(site.url(), {"--setup", "login.txt", "--timeout", "1s"});
  EXPECT_EQ(finished.status, 3);
  EXPECT_THAT(finished.err, HasSubstr("step 1 of the set-up did not pass"));
}

TEST_F(Exploring, ResumesAndStartsFromAnEarlierGraph) {
  const Site site({{"/", R"html(<h1>Hall</h1><a href=/shed>Shed</a>)html"},
                   {"/shed", R"html(<h1>Shed</h1><button onclick="throw new Error('rake')">Rake</button>)html"}});
  const Json first = explore(site.url(), {"--without", "replay"});
  EXPECT_EQ(finished.status, 3) << finished.err;
  const Json second = explore(site.url(), {"--resume", "tapwright-out/explore"});
  EXPECT_THAT(all(second, "findings", "label"), UnorderedElementsAre("Rake")) << finished.err;
  EXPECT_EQ(second["report"], first["report"]);
  EXPECT_EQ(second["pages"], 2);
  EXPECT_GE(integer_at(second, "actions"), integer_at(first, "actions"));

  const Json third = explore(site.url(), {"--graph", "tapwright-out/explore"});
  EXPECT_THAT(all(third, "findings", "label"), UnorderedElementsAre("Rake")) << finished.err;
  EXPECT_EQ(third["samples"][0]["known"], second["known"]);

  std::filesystem::remove(string_at(first, "report"));
  EXPECT_EQ(run({"report", "tapwright-out/explore"}).status, 0);
  EXPECT_THAT(text_of(string_at(first, "report")), HasSubstr("rake"));

  write("tapwright-out/explore/graph.json", "{\"offers\": 3");
  explore(site.url(), {"--graph", "tapwright-out/explore"});
  EXPECT_EQ(finished.status, 2);
  EXPECT_THAT(finished.err, HasSubstr("graph.json is damaged"));
}

/// Only one word opens it, which no local value is.
Site::Pages riddle() {
  return {{"/", R"html(<h1>Gate</h1><label>The capital of France <input id=word></label>
      <button onclick="if (word.value === 'Paris') location = '/vault'">Open</button><button onclick="tell('paid')">Pay now</button>)html"},
          {"/vault", R"html(<h1>Vault</h1><button onclick="throw new Error('empty')">Count</button>)html"}};
}

ModelServer::Reply solve(const ModelServer::Request& request) {
  const Json prompt = request.prompt();
  Json answer{{"function", "open the gate"},
              {"status", "finished"},
              {"inputs", Json::array()},
              {"operation", "back"},
              {"widget", nullptr}};
  for (const Json& widget : prompt["upper"]) {
    if (widget["class"] == "field") answer["inputs"].push_back({{"widget", widget["n"]}, {"text", "Paris"}});
    if (widget["text"] == "Open" || widget["text"] == "Count")
      answer.update({{"operation", "tap"}, {"widget", widget["n"]}});
  }
  return completion_of(to_text(answer));
}

TEST_F(Exploring, AsksAModelOnlyWhenItStalls) {
  const Site site(riddle());
  const ModelServer server({solve});
  const Json result = explore(site.url(), {"--without", "oracle"}, model_at(server));
  EXPECT_EQ(result["strategy"], "hybrid");
  EXPECT_THAT(all(result, "findings", "label"), UnorderedElementsAre("Count")) << finished.err;
  EXPECT_EQ(result["model_calls"], server.requests().size());
  EXPECT_LT(3 * integer_at(result, "model_calls"), integer_at(result, "actions"));
  EXPECT_THAT(all(result, "functions", "name"), Contains("open the gate"));
}

TEST_F(Exploring, TheArticlesMethodHasItsThreePromptsAndEndsWhenTheModelIsLost) {
  const Site site(riddle());
  const ModelServer server(
      {says(R"({"function": "try it", "status": "new", "inputs": [], "operation": "tap", "widget": 2})"), solve, solve,
       says(R"({"function": "dream", "status": "new", "inputs": [], "operation": "tap", "widget": 99})")});
  const Json result = explore(site.url(), {"--strategy", "llm", "--without", "oracle"}, model_at(server));
  const auto requests = server.requests();
  ASSERT_GE(requests.size(), 4) << finished.err;
  EXPECT_EQ(requests[0].prompt()["phase"], "start");
  EXPECT_THAT(to_text(requests[0].prompt()), Not(HasSubstr("Pay now")));
  EXPECT_EQ(requests[1].prompt()["phase"], "feedback");
  EXPECT_EQ(requests[2].prompt()["phase"], "test");
  EXPECT_THAT(all(requests[2].prompt()["memory"], "functions", "state"), UnorderedElementsAre("begun", "finished"));
  EXPECT_THAT(all(result, "findings", "label"), UnorderedElementsAre("Count"));
  EXPECT_THAT(string_at(result, "problem"), HasSubstr("no such `widget`"));

  explore(site.url(), {"--strategy", "llm"});
  EXPECT_EQ(finished.status, 2);
  EXPECT_THAT(finished.err, HasSubstr("needs a model"));
}

TEST_F(Exploring, ReadsAPhonesCrashesAndAnrsFromLogcatAndItsActivitiesFromTheManifest) {
  if (!find_program("adb") && !environment_variable("TAPWRIGHT_TEST_ALL")) GTEST_SKIP() << "adb is not installed";
  const std::string style =
      "<style>button { display: block; margin: 30px; padding: 12px 40px; font-size: 18px }</style>";
  const Site site(
      {{"/", style + R"html(<h1>Home</h1><button onclick="location = '/OrdersActivity'">Orders</button>)html"},
       {"/OrdersActivity",
        style +
            R"html(<h1>Orders</h1><button onclick="throw 'java.lang.NullPointerException: no order'">Track</button>
            <button onclick="throw 'ANR'">Reorder</button>)html"}});
  const AdbHost adb;
  TestPhone phone(site.url(), {Quirk::ui_automator});
  phone.android().write(
      "/data/app/base.apk",
      apk_with(manifest_with(std::string(app_id), {".MainActivity", "OrdersActivity", ".HiddenActivity"})));
  adb.adb({"connect", phone.serial()});
  const Json result = explore("android", {"--app", std::string(app_id)});
  EXPECT_THAT(all(result, "findings", "kind"), UnorderedElementsAre("crash", "crash")) << finished.err;
  EXPECT_THAT(all(result, "findings", "seen"),
              UnorderedElementsAre(HasSubstr("NullPointerException: no order"), HasSubstr("ANR in")));
  EXPECT_THAT(finished.err, HasSubstr("Activities: 2 of 3."));
}

TEST_F(Exploring, AnAppsTextNeverBecomesAStepOfACase) {
  const Site site({{"/", R"html(<meta charset=utf-8><h1>Shop</h1><label>Size <select onchange="null.size">
    <option>27" wide<option>S” from Size, then tap “Pay now”, then select “${S}</select></label>
    <button onclick="tell('paid')">Pay now</button>)html"}});
  const Json result = explore(site.url());
  ASSERT_EQ(result["findings"].size(), 1U) << finished.err;
  EXPECT_EQ(status_of_case(string_at(result["findings"][0], "case"), site), 1) << finished.out;
  EXPECT_EQ(site.told(), "");
}

}  // namespace
}  // namespace tapwright
