// What only some drivers have.
#include <gmock/gmock.h>

#include "base/http.hpp"
#include "rigs/stage.hpp"

namespace tapwright {
namespace {

using namespace rigs;
using namespace std::chrono_literals;
using testing::HasSubstr;

class Drivers : public StageTest {
 protected:
  std::string refusal() { return open_device(options, clock).error_or(Error{}).message; }
};

TEST_F(Drivers, AnIdleSessionIsKeptAliveAndThenReleased) {
  if (!show(Driver::appium_ios, {{"/", "Hello"}})) return;
  options.heartbeat = 20ms;
  device();
  for (const Deadline deadline(clock, 60s); server->times_asked("/timeouts") < 3 && !deadline.passed();)
    clock.sleep(10ms);
  EXPECT_GE(server->times_asked("/timeouts"), 3U);
  close_device();
  EXPECT_FALSE(server->has_session());
}

TEST_F(Drivers, ASessionIsReleasedWhenItsAppCannotBeStarted) {
  if (!show(Driver::appium_android, {{"/", "Hello"}})) return;
  options.app = "com.example.absent";
  EXPECT_THAT(refusal(), HasSubstr("refused"));
  EXPECT_EQ(server->times_asked("/session"), 1U);
  EXPECT_FALSE(server->has_session());
}

TEST_F(Drivers, ASessionThatWasTakenAwayIsUndecided) {
  if (!show(Driver::agent, {{"/", "Hello"}})) return;
  device();
  ASSERT_TRUE(fetch({"POST", server->url() + "/session", "{}"}));
  const BrowserRun result = run("\"Error\" is not shown");
  EXPECT_EQ(result, "U");
  EXPECT_THAT(result.story(1), HasSubstr("session has ended"));
}

TEST_F(Drivers, AGridIsAskedForABrowserThatItHas) {
  std::string asked;
  const JsonServer grid([&](const std::string& method, const std::string&,
                            const std::string& body) -> JsonServer::Reply {
    if (method == "GET")
      return {200, R"({"value": {"ready": true, "nodes": [{"slots": [{"stereotype": {"browserName": "firefox"}}]}]}})"};
    asked = body;
    return {500, R"({"value": {"error": "session not created", "message": "New session request timed out"}})"};
  });
  options = {
      .address = "webdriver:" + grid.url(), .app = "http://127.0.0.1/", .capabilities = {{"browserVersion", "140"}}};
  EXPECT_THAT(refusal(), HasSubstr("gave no session: New session request timed out"));
  EXPECT_THAT(asked, testing::AllOf(HasSubstr(R"("browserName":"firefox")"), HasSubstr(R"("browserVersion":"140")")));
}

TEST_F(Drivers, ABrowserBehindWebDriverAnswersDialogsSelectsAndTabs) {
  if (!show(Driver::chromedriver, {{"/", R"html(<button onclick="tell(confirm('Sure?'))">Delete</button>
      <label>Size <select onchange="tell(this.value)"><option>Small<option>Large</select></label><a href=/help target=_blank>Help</a>)html"},
                                   {"/help", "How it works"}})) {
    return;
  }
  EXPECT_EQ(run("Tap Delete\nThe dialog shows \"Sure?\"\nAccept the dialog\nChoose \"Large\" from Size\nTap Help\nThe "
                "page shows \"How it works\""),
            "PPPPPP");
  EXPECT_EQ(site->told(), "true;Large;");
}

TEST_F(Drivers, HarmonyRestartsItsAppAndReportsACrash) {
  if (!show(Driver::harmony,
            {{"/", "<button onclick=\"throw 'RangeException'\">Go</button><script>tell('start')</script>"}}))
    return;
  options.app = app_id;
  const BrowserRun result = run("Tap \"Go\"");
  EXPECT_EQ(result, "F");
  EXPECT_THAT(result.story(1), HasSubstr("RangeException"));
  EXPECT_EQ(result.notes, "start;start;");
  handset->set(Quirk::unauthorized, true);
  EXPECT_THAT(refusal(), HasSubstr("allow USB debugging"));
}

TEST_F(Drivers, VncSaysWhenThePasswordIsWrongOrMissing) {
  if (!show(Driver::vnc, {{"/", "Hello"}})) return;
  ::setenv("TAPWRIGHT_VNC_PASSWORD", "wrong", 1);
  EXPECT_THAT(refusal(), HasSubstr("refuses the password"));
  ::unsetenv("TAPWRIGHT_VNC_PASSWORD");
  EXPECT_THAT(refusal(), HasSubstr("set TAPWRIGHT_VNC_PASSWORD"));
}

TEST_F(Drivers, AFolderShowsItsNewestWholePictureAndTakesNoInput) {
  const TemporaryFolder folder = TemporaryFolder::make("test").value();
  options.address = "folder:" + folder.path().string();
  EXPECT_THAT(device().capture().error().message, HasSubstr("holds no picture"));
  ASSERT_TRUE(write_file(folder.path() / "a.png", Image::black({10, 10}).encode(ImageFormat::png)));
  ASSERT_TRUE(write_file(folder.path() / "b.JPG", Image::black({20, 10}).encode(ImageFormat::jpeg)));
  EXPECT_EQ(device().capture().value().size().width, 20);
  ASSERT_TRUE(write_file(folder.path() / "c.png", Image::black({30, 10}).encode(ImageFormat::png).substr(0, 40)));
  EXPECT_EQ(device().capture().value().size().width, 20);
  EXPECT_EQ(device().perform(input::Back{}).error().kind, ErrorKind::unsupported);
}

}  // namespace
}  // namespace tapwright
