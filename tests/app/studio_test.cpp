#include <csignal>

#include <gmock/gmock.h>

#include "app/program.hpp"
#include "base/http.hpp"
#include "base/image.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "rigs/phone/test_phone.hpp"
#include "rigs/servers.hpp"
#include "rigs/site.hpp"

namespace tapwright {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

class Studio : public ProgramTest {
 protected:
  Process launch() {
    write("project/tapwright.yaml", "on: {shop: '" + site.url() + "'}");
    Process studio = start({"studio", "project", "--json"});
    await_output("}");
    address = string_at(parse_json(text_of("stdout")), "url");
    return studio;
  }

  Json ask(const std::string& route, const Json& request = Json::object()) const {
    return parse_json(fetch({"POST", address + route, to_text(request)}).value().body);
  }
  std::string text_of(const std::string& name) const { return read_file(path(name), megabyte).value_or(""); }

  static void await(const std::function<bool()>& test) {
    SystemClock clock;
    for (const Deadline deadline(clock, 100s); !test(); clock.sleep(100ms)) ASSERT_FALSE(deadline.passed());
  }

  rigs::Site site{
      {{"/", R"html(<h1>Shop</h1><p><label>Name <input id=n></label><p><label>PIN <input type=password></label>
      <p><button onclick="out.textContent = 'Hello ' + n.value; tell('greeted')">Greet</button><p id=out></p>)html"},
       {"/dead", "<h1>Lamp</h1><button>&lt;img src=x onerror=alert(1)&gt;</button>"}}};
  std::string address;
  /// Its pages list the phones, which must not start or ask the user's own adb server.
  std::unique_ptr<rigs::AdbHost> own_adb = find_program("adb") ? std::make_unique<rigs::AdbHost>(false) : nullptr;
};

TEST_F(Studio, AnswersOnlyItsOwnPageAndOnlyFromTheProject) {
  write("secret.txt", "outside");
  write("project/.env/secret.txt", "outside");
  write("project/notes.md", "outside");
  write("secret.png", Image::black({9, 9}).encode(ImageFormat::png));
  std::filesystem::create_symlink(path("secret.txt"), path("project/link.txt"));
  std::filesystem::create_directory_symlink(path(""), path("project/up"));
  const Process studio = launch();
  const std::string origin = address.substr(0, address.find('/', 8));
  EXPECT_TRUE(origin.starts_with("http://127.0.0.1:"));
  EXPECT_EQ(fetch({.url = address, .headers = {"Origin: " + origin}}).value().status, 200);
  for (const HttpRequest& request : std::vector<HttpRequest>{
           {.url = origin + "/"},
           {.url = origin + "/" + std::string(32, '0') + "/"},
           {.url = address, .headers = {"Host: shop.test"}},
           {.method = "POST", .url = address + "project", .body = "{}", .headers = {"Origin: null"}}})
    EXPECT_EQ(fetch(request).value().status, 403) << request.url;
  EXPECT_EQ(fetch({.url = address + "live/disconnect"}).value().status, 404);

  for (const std::string& name : std::vector<std::string>{"../secret.txt", path("secret.txt"), "link.txt",
                                                          "up/secret.txt", ".env/secret.txt", "notes.md"}) {
    EXPECT_EQ(fetch({.url = address + "files/" + replace_all(name, "/", "%2F")}).value().status, 400) << name;
    for (const char* route : {"case/open", "text/open", "text/save", "file/remove"})
      EXPECT_TRUE(ask(route, {{"path", name}, {"draft", "mine"}}).contains("error")) << route << name;
  }
  for (const std::string& device : {"folder:" + path("").string(), "file://" + path("secret.txt").string()})
    EXPECT_THAT(to_text(ask("live/connect", {{"on", device}})), HasSubstr("outside the project"));
  EXPECT_THAT(to_text(ask("task/start", {{"job", "audit"}, {"options", {{"browser", "sh"}}}})), HasSubstr("no option"));
  EXPECT_EQ(ask("project")["cases"], Json::array());
  EXPECT_EQ(text_of("secret.txt"), "outside");
}

TEST_F(Studio, NeverOverwritesAnEditMadeElsewhereAndKeepsAFilesManner) {
  write("project/a.txt", "# \xB5\xC7\xC2\xBC\r\n1. \xB5\xE3\xBB\xF7\xB5\xC7\xC2\xBC\r\n");
  const Process studio = launch();
  std::filesystem::permissions(path("project/a.txt"), std::filesystem::perms::owner_all);
  Json opened = ask("case/open", {{"path", "a.txt"}});
  opened["path"] = "a.txt";
  opened["draft"]["priority"] = "P0";
  const Json saved = ask("case/save", opened);
  EXPECT_EQ(text_of("project/a.txt"), "\xEF\xBB\xBF# 登录\r\n优先级：P0\r\n1. 点击登录\r\n");
  EXPECT_EQ(std::filesystem::status(path("project/a.txt")).permissions(), std::filesystem::perms::owner_all);
  write("project/a.txt", "Tap Theirs");
  for (const Json& version : {opened["version"], saved["version"], Json("")}) {
    opened["version"] = version;
    for (const char* route : {"case/save", "file/remove"}) EXPECT_EQ(ask(route, opened)["conflict"], true);
  }
  EXPECT_EQ(text_of("project/a.txt"), "Tap Theirs");
  for (const char* name : {"cases/A-b.txt", "cases/A-b-2.txt"})
    EXPECT_EQ(ask("case/save", {{"draft", {{"title", "A/b"}}}})["path"], name);
}

TEST_F(Studio, ATaskCanBeCancelledAndEndsWithAKilledStudio) {
  write("project/slow.txt", "Tap Greet\nWait 100 seconds");
  const Process studio = launch();
  const Json slow{{"job", "run"}, {"paths", Json::array({"slow.txt"})}};
  const Json task = ask("task/start", slow);
  await([&] { return to_text(ask("task", task)["log"]).contains("1. Tap Greet"); });
  ask("task/cancel", task);
  await([&] { return ask("task", task)["state"] == "cancelled"; });
  EXPECT_EQ(ask("history")["runs"][0]["counts"]["undecided"], 1);

  ask("task/start", slow);
  await([&] { return site.told() == "greeted;greeted;"; });
  ::kill(studio.id(), SIGKILL);
  await([&] { return !text_of("project/tapwright-out/slow-2/report.html").empty() && browser_processes().empty(); });
}

TEST_F(Studio, RecordsOnAPhoneAndHandsItToOneTaskAtATime) {
  if (!find_program("adb") && !environment_variable("TAPWRIGHT_TEST_ALL")) GTEST_SKIP() << "adb is not installed";
  const rigs::Site app(
      {{"/", R"html(<button style="width: 90%; height: 200px" onclick="tell('rung')">Ring</button>)html"}});
  const rigs::AdbHost adb;
  const rigs::TestPhone phone(app.url(), {rigs::Quirk::ui_automator});
  adb.adb({"connect", phone.serial()});
  write("project/slow.txt", "Wait 100 seconds");
  const Process studio = launch();
  EXPECT_THAT(to_text(ask("devices")), HasSubstr(phone.serial()));
  ASSERT_EQ(ask("live/connect", {{"on", "android"}, {"app", rigs::app_id}})["on"], "android");
  EXPECT_EQ(ask("live/record", {{"gesture", "tap"}, {"x", 200}, {"y", 200}, {"language", "zh"}})["words"],
            "点击\"Ring\"按钮");
  await([&] { return app.told() == "rung;"; });

  const Json slow{{"job", "run"}, {"paths", Json::array({"slow.txt"})}, {"on", "android:" + phone.serial()}};
  EXPECT_EQ(ask("task/start", slow)["state"], "running");
  EXPECT_EQ(ask("project")["live"], nullptr);
  for (const char* route : {"task/start", "live/connect"})
    EXPECT_THAT(to_text(ask(route, slow)), HasSubstr("in use by task 1"));
  ::kill(studio.id(), SIGINT);
  EXPECT_EQ(finish(studio).status, 0);
}

TEST_F(Studio, ACaseOfItsOwnWritesACaseMakesAPlanRunsItAndFetchesTheScript) {
  const Process studio = launch();
  const Finished finished = run({"run", std::filesystem::absolute("tests/app/studio.txt"), "--on", address,
                                 "--viewport", "desktop", "--timeout", "30s", "--no-script"});
  EXPECT_EQ(finished.status, 0) << finished.out << finished.err;
  EXPECT_EQ(site.told(), "greeted;");
  EXPECT_EQ(text_of("project/Nightly.plan.yaml"), "name: Nightly\ncases:\n  - cases/Greeting.txt\n");
}

TEST_F(Studio, EveryPageWorksInABrowser) {
  if (!tool("TAPWRIGHT_TEST_NODE_MODULES")) GTEST_SKIP();
  const Process studio = launch();
  const ProgramOutput output = run_script("studio.mjs", {address, site.url()});
  EXPECT_EQ(output.status, 0) << output.text;
}

}  // namespace
}  // namespace tapwright
