// What goes wrong on phones, on the test phone behind a real adb server.
#include <gmock/gmock.h>

#include "base/encoding.hpp"
#include "rigs/stage.hpp"

namespace tapwright {
namespace {

using namespace rigs;
using namespace std::chrono_literals;
using testing::HasSubstr;

constexpr const char* two_pages = R"html(<h3 id=h>First page</h3>
  <button onclick="tell('next'); h.textContent = 'Second page'; box.checked = false; this.remove()">Next</button>
  <p><label><input id=box type=checkbox checked> Remember</label>)html";

constexpr const char* form = R"html(<p>Name <input id=a oninput="tell('a=' + a.value)">
  <p style="margin-top: 480px">City <input id=b oninput="tell('b=' + b.value)">)html";

constexpr const char* counter = R"html(<p id=out>Paid 0</p>
  <button onclick="tell('pay'); out.textContent = 'Paid ' + ++n">Pay</button><script>n = 0</script>)html";

std::string incidents_of(const BrowserRun& run) {
  std::string all;
  for (const StepRecord& step : run.record.steps) {
    for (const auto& incident : step.incidents) all += incident.kind + ": " + incident.message + "\n";
  }
  return all;
}

class Phones : public StageTest {
 protected:
  bool show_app(const std::string& html, const Quirks& quirks = {}) {
    return show(Driver::android, {{"/", html}}, quirks);
  }
  std::size_t times_run(std::string_view words) { return phone->android().times_run(words); }
  std::string refusal() { return open_device(options, clock).error_or(Error{}).message; }
};

TEST_F(Phones, UncoversTheNextFieldAndTypesOnlyThere) {
  if (!show_app(form)) return;
  EXPECT_EQ(run("Type \"7\" into Name\nType \"8\" into City\nName is \"7\" and City is \"8\""), "PPP");
  EXPECT_EQ(site->told(), "a=7;b=8;");
}

TEST_F(Phones, TypesNothingIntoAFieldThatKeepsTheFocusFromAnother) {
  if (!show_app(R"html(<p>Name <input id=a oninput="tell(a.value)"><p>City <input onfocus="a.focus()">)html")) return;
  const BrowserRun result = run("Type \"7\" into Name\nType \"8\" into City");
  EXPECT_EQ(result, "PF");
  EXPECT_EQ(result.notes, "7;");
}

TEST_F(Phones, PressesBackOnlyForAKeyboardThatIsShowing) {
  if (!show_app(form)) return;
  EXPECT_EQ(run("Hide the keyboard"), "P");
  EXPECT_EQ(times_run("keyevent 4"), 0U);
  EXPECT_EQ(run("Type \"7\" into Name\n收起键盘\n收起键盘\nThe page shows \"City\""), "PPPP");
  EXPECT_EQ(times_run("keyevent 4"), 1U);
}

TEST_F(Phones, TheBarsAndTheKeyboardAreNotThePage) {
  if (!show_app(form)) return;
  EXPECT_EQ(run("Tap the Name field\nThe page shows \"09:41\""), "PF");
  EXPECT_EQ(run("Tap the Name field\nTap \"Search\"", impatient), "PF");
  EXPECT_EQ(site->told(), "");
}

TEST_F(Phones, AFailedDumpGivesPixelsAndNeverTheOldTree) {
  if (!show_app(two_pages)) return;
  EXPECT_EQ(run("\"Remember\" is checked"), "P");
  phone->handset().set(Quirk::stale_dump, true);
  const BrowserRun result = run(R"(
    Tap "Next"
    The page shows "Second page"
    The page shows "First page"
    "Second page" is not shown
    "Remember" is checked)",
                                impatient);
  // Whether pixels make out so small a box depends on the fonts around it.
  EXPECT_THAT(result.verdicts(), testing::AnyOf("PPFFU", "PPFFF")) << result;
  EXPECT_THAT(incidents_of(result), HasSubstr("could not get idle state"));
}

TEST_F(Phones, PlainWordsNeedNoDump) {
  if (!show_app(two_pages, {Quirk::slow})) return;
  EXPECT_EQ(run("Tap \"Next\"\nThe page shows \"Second page\""), "PP");
  EXPECT_EQ(times_run("uiautomator"), 0U);
}

TEST_F(Phones, WordsAloneDoNotSettleWhatIsDisabledCoveredOrShared) {
  if (!show_app(
          R"html(<h3>Save</h3><button onclick="tell('save'); d.showModal()">Save</button><button disabled>Send</button>
    <p><button onclick="tell('behind')">Behind</button><dialog id=d style="margin-top: 400px">Busy</dialog>
    <style>::backdrop { background: #0008 }</style>)html")) {
    return;
  }
  EXPECT_EQ(run("Tap \"Send\"", impatient), "F");
  EXPECT_EQ(run("Tap \"Save\"\nThe page shows \"Behind\"\nTap \"Behind\"", impatient), "PFF");
  EXPECT_EQ(site->told(), "save;");
}

TEST_F(Phones, SkipsWarningsAndCapturesTheRightDisplay) {
  if (!show_app(two_pages, {Quirk::noisy_capture, Quirk::old})) return;
  EXPECT_EQ(device().capture().value().size(), (Size{720, 1600}));
  EXPECT_EQ(run("Tap \"Next\"\nThe page shows \"Second page\"", {.pixels = true}), "PP");
}

TEST_F(Phones, ASecureWindowIsReadByItsTreeAndSaidToBeBlack) {
  if (!show_app(two_pages, {Quirk::secure})) return;
  const BrowserRun result = run("Tap \"Next\"\nThe page shows \"Second page\"\n\"First page\" is not shown");
  EXPECT_EQ(result, "PPP");
  EXPECT_THAT(incidents_of(result), HasSubstr("captures as black"));
  phone->handset().set(Quirk::no_tree, true);
  EXPECT_EQ(run("\"Second page\" is not shown\nThe page shows \"Second page\"", impatient), "UU");
}

TEST_F(Phones, AWebViewWithNoChildrenIsReadFromPixels) {
  if (!show_app(std::string(two_pages) + R"html(<p><input id=f placeholder="搜索商品" oninput="tell(f.value)">)html",
                {Quirk::web_view, Quirk::ui_automator})) {
    return;
  }
  EXPECT_EQ(run("Tap \"Next\"\n在\"搜索商品\"中输入\"绿茶\"\nThe page shows \"Second page\""), "PPP");
  EXPECT_EQ(site->told(), "next;绿;绿茶;");
  EXPECT_EQ(run("There is no switch", impatient), "U");
}

TEST_F(Phones, NoticesAPasteThatBringsTheOldClipboard) {
  if (!show_app("<p>Name <input value=A>", {Quirk::ui_automator, Quirk::stale_clipboard})) return;
  const BrowserRun result = run("Type \"张三\" into Name");
  EXPECT_EQ(result, "F");
  EXPECT_THAT(result.story(1), HasSubstr("copied yesterday"));
}

TEST_F(Phones, ChineseWithNothingInstalledIsUndecidedAndNamesTheRemedy) {
  if (!show_app(form, {Quirk::no_adb_keyboard})) return;
  const BrowserRun result = run("Type \"张三\" into Name");
  EXPECT_EQ(result, "U");
  EXPECT_THAT(result.story(1), HasSubstr("doctor --fix"));
  EXPECT_EQ(result.notes, "");
}

TEST_F(Phones, TypesPastAPinyinKeyboardAndPutsThePhoneBackAsItWas) {
  if (!show_app(form, {Quirk::pinyin})) return;
  EXPECT_EQ(run("Type \"ann\" into Name\nRotate to landscape\nName is \"ann\""), "PPP");
  EXPECT_EQ(device().capture().value().size(), (Size{1600, 720}));
  close_device();
  EXPECT_THAT(phone->android().setting("default_input_method"), HasSubstr("pinyin"));
  EXPECT_EQ(phone->handset().layout().size, (Size{720, 1600}));
}

TEST_F(Phones, AnOldPhonesHintIsNotTakenForAValue) {
  if (!show_app(
          R"html(<p>Name <input placeholder="Your name"><p>Code <input id=p type=password oninput="tell(p.value)">)html",
          {Quirk::old}))
    return;
  EXPECT_EQ(run("Name is \"Your name\"\nType \"Ann\" into Name\nName is \"Ann\"\nType \"42\" into Code", impatient),
            "UPPP");
  EXPECT_EQ(site->told(), "4;42;");
}

TEST_F(Phones, SeesAToastThatIsInNoTreeButNotAnEarlierStepsToast) {
  if (!show_app(R"html(<button onclick="toast('Saved to drafts', 3000)">Save</button><button>Nothing</button>
    <style>body > div { left: 50% !important; translate: -50% }</style>
    <p style="margin-top: 540px; text-align: center">Some words under the place<br>where the toast comes up)html",
                {Quirk::ui_automator})) {
    return;
  }
  EXPECT_EQ(run("Tap \"Save\"\nWait 4 seconds\nThe toast \"Saved to drafts\" appears"), "PPP");
  EXPECT_EQ(run("Tap \"Save\"\nTap \"Nothing\"\nThe toast \"Saved to drafts\" appears", impatient), "PPF");
}

TEST_F(Phones, CountsAndFindsTheLastOfAListThatIsLongerThanTheScreen) {
  if (!show_app(R"html(<ul id=list></ul><script>for (let i = 1; i <= 23; i++) {
      list.insertAdjacentHTML('beforeend', `<li style="height: 50px">Order ${i} <button onclick="tell(${i})">Open</button>`);
    }</script>)html",
                {Quirk::ui_automator})) {
    return;
  }
  EXPECT_EQ(run("The list has 23 rows\nTap the last \"Open\""), "PP");
  EXPECT_EQ(run("The list has 22 rows\nTap the 20th \"Open\"", impatient), "FU");
  EXPECT_EQ(site->told(), "23;");
}

TEST_F(Phones, AnAbsenceIsNotJudgedOnAPageThatIsStillBlank) {
  if (!show_app(
          R"html(<button onclick="this.remove(); setTimeout(() => document.body.append('Error'), 5000)">Load</button>)html"))
    return;
  EXPECT_EQ(run("Tap \"Load\"\n\"Error\" is not shown", {.timeout = 9s}), "PF");
}

TEST_F(Phones, CrashesAndFreezesFailTheirStep) {
  if (!show_app(R"html(<button onclick="throw 'java.lang.NullPointerException: no cart'">Java</button>
    <button onclick="throw 'SIGSEGV'">Native</button><button onclick="throw 'ANR'">Freeze</button>)html")) {
    return;
  }
  for (const auto& [button, words] : {std::pair("Java", "crashed: java.lang.NullPointerException: no cart"),
                                      {"Native", "crashed: Fatal signal 11"},
                                      {"Freeze", "stopped responding: ANR in"}}) {
    const BrowserRun result = run(std::format("Launch the app\nTap \"{}\"", button));
    EXPECT_EQ(result, "PF");
    EXPECT_THAT(result.story(2), HasSubstr(words));
  }
}

TEST_F(Phones, ManagesTheApp) {
  if (!show(Driver::android, {{"/",
                               "<p id=out></p><script>out.textContent = 'Start ' + (localStorage.n = +(localStorage.n "
                               "?? 0) + 1)</script>"},
                              {"/cart", "Your cart"}})) {
    return;
  }
  const TemporaryFolder folder = TemporaryFolder::make("test").value();
  const std::string apk = "PK AndroidManifest.xml" + std::string(200'000, 'x');
  ASSERT_TRUE(write_file(folder.path() / "a.apk", apk));
  EXPECT_EQ(run(std::format(R"(
    Send the app to the background
    The page shows "Launcher"
    Launch the app, and the page shows "Start 1"
    重启应用，页面显示"Start 2"
    Clear the app's data and launch the app
    The page shows "Start 1"
    Grant the camera permission
    Install "{}"
    Open example://cart
    The page shows "Your cart"
    Open other://cart)",
                            (folder.path() / "a.apk").string())),
            "PPPPPPPPPPU");
  EXPECT_EQ(phone->android().setting("granted"), "android.permission.CAMERA;");
  EXPECT_EQ(phone->android().setting("installed"), sha256(apk) + ";");
}

TEST_F(Phones, ATapThatArrivedBeforeTheCableSlippedIsNotRepeated) {
  if (!show_app(counter)) return;
  phone->unplug_at("input tap", TestPhone::Moment::after, 1s);
  const BrowserRun result = run("Tap \"Pay\"\nThe page shows \"Paid 1\"");
  EXPECT_EQ(result, "PP");
  EXPECT_EQ(result.notes, "pay;");
  EXPECT_THAT(incidents_of(result), HasSubstr("dropped out"));
}

TEST_F(Phones, ATapThatMayHaveBeenLostIsUndecidedAndNotRepeated) {
  if (!show_app(counter)) return;
  phone->unplug_at("input tap", TestPhone::Moment::before, 1s);
  EXPECT_EQ(run("Tap \"Pay\""), "U");
  EXPECT_EQ(times_run("input tap"), 0U);
}

TEST_F(Phones, TheFastServerComesBackAfterADisconnectAndIsEndedAtTheEnd) {
  if (!show_app(counter, {Quirk::ui_automator})) return;
  device();
  phone->unplug_at("screencap", TestPhone::Moment::before, 1s);
  EXPECT_EQ(run("Tap \"Pay\"\nThe page shows \"Paid 1\""), "PP");
  EXPECT_EQ(times_run("uiautomator dump"), 0U);
  close_device();
  EXPECT_EQ(phone->android().server_port(), 0);
  EXPECT_FALSE(phone->android().server().has_session());
  EXPECT_THAT(adb->adb({"forward", "--list"}), testing::Not(HasSubstr("6790")));
}

TEST_F(Phones, APulledCableIsUndecidedAndSaysWhatToDo) {
  if (!show_app(counter)) return;
  options.reconnect_patience = 1s;
  device();
  phone->unplug_at("screencap", TestPhone::Moment::before, 1h);
  const BrowserRun result = run("\"Error\" is not shown\nTap \"Pay\"", impatient);
  EXPECT_EQ(result, "U");
  EXPECT_THAT(result.story(1), HasSubstr("check its cable"));
}

TEST_F(Phones, BlockedInputIsUndecidedAndSaysWhatToDo) {
  if (!show_app(counter, {Quirk::blocked_input})) return;
  const BrowserRun result = run("Tap \"Pay\"");
  EXPECT_EQ(result, "U");
  EXPECT_THAT(result.story(1), HasSubstr("USB debugging (Security settings)"));
}

TEST_F(Phones, APhoneThatCannotBeUsedSaysWhatToDo) {
  if (!show_app(counter, {Quirk::locked})) return;
  EXPECT_THAT(refusal(), HasSubstr("is locked: unlock it"));
  const TestPhone second(site->url(), {});
  adb->adb({"connect", second.serial()});
  EXPECT_THAT(refusal(), HasSubstr("several Android devices are attached; give --on one of android:127.0.0.1:"));
  options = {.address = "android:" + second.serial(), .app = "com.example.absent"};
  EXPECT_THAT(refusal(), HasSubstr("com.example.absent is not installed"));
  adb->adb({"disconnect"});
  options.address = "android";
  EXPECT_THAT(refusal(), HasSubstr("no Android device is attached"));
}

TEST_F(Phones, AnUnauthorisedPhoneSaysWhatToDo) {
  if (!show_app(counter, {Quirk::unauthorized})) return;
  EXPECT_THAT(refusal(), HasSubstr("Allow USB debugging?"));
}

TEST_F(Phones, AnOfflinePhoneSaysWhatToDo) {
  if (!show_app(counter, {Quirk::offline})) return;
  options.address = "android:" + phone->serial();
  EXPECT_THAT(refusal(), HasSubstr("is offline: plug it in again"));
}

class Examples : public StageTest, public testing::WithParamInterface<std::tuple<const char*, const char*>> {};

TEST_P(Examples, PassUnchangedOnAndroid) {
  const auto [name, quirk] = GetParam();
  const auto known = from_name<Quirk>(quirk);
  if (!show(Driver::android, {}, known ? Quirks{*known} : Quirks(), "examples/flights/app")) return;
  const BrowserRun result = run(read_file(std::format("examples/flights/cases/{}.txt", name), megabyte).value());
  EXPECT_EQ(result.record.verdict(), Verdict::pass) << result;
}

INSTANTIATE_TEST_SUITE_P(Flights, Examples,
                         testing::Combine(testing::Values("book-en", "book-zh", "validation"),
                                          testing::Values("stock", "ui-automator")));

}  // namespace
}  // namespace tapwright
