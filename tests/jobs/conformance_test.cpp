// What every driver must do, on the same page and by the same steps.
#include <gmock/gmock.h>

#include "rigs/stage.hpp"

namespace tapwright {
namespace {

using namespace rigs;
using testing::EndsWith;

struct Setting {
  const char* name;
  Driver driver;
  Quirks quirks;
};

class Conformance : public StageTest, public testing::WithParamInterface<Setting> {
 protected:
  bool show_page(const std::string& html) {
    const bool shown = show(GetParam().driver, {{"/", html + "<script>tell('ready')</script>"}}, GetParam().quirks);
    if (shown) device();
    return shown && await_told("ready").contains("ready");
  }
};

TEST_P(Conformance, TouchesLandOnceAndWhereTheyShould) {
  if (!show_page(
          R"html(<style>body { user-select: none } div { padding: 14px; margin: 8px; background: #def; touch-action: none }</style>
    <button onclick="tell('left')">Left</button><button onclick="tell('right'); out.textContent = '已保存 13 items'">Right</button>
    <p id=out>Nothing yet</p><div id=twice>Photo</div><div id=hold>Message</div><div id=card>Card</div><div id=bin>Basket</div>
    <p style="margin: 1100px 0 40px"><button onclick="tell('far')">Far below</button>
    <script>
      let down;
      oncontextmenu = () => false;
      twice.ondblclick = () => tell('twice');
      addEventListener('pointerdown', (event) => down = event);
      hold.onpointerup = (event) => event.timeStamp - down.timeStamp > 500 && tell('held');
      addEventListener('pointerup', (event) => {
        if (down.target !== card) return;
        if (document.elementFromPoint(event.x, event.y) === bin) tell('dropped');
        else if (event.x < down.x - 30) tell('swiped');
      });
    </script>)html")) {
    return;
  }
  const BrowserRun result = run(R"(
    Tap "Right"
    页面显示"已保存 13 items"
    Double tap "Photo"
    Long press "Message"
    Swipe left on "Card"
    Drag "Card" onto "Basket"
    Tap "Far below")");
  EXPECT_EQ(result, "PPPPPPP");
  EXPECT_EQ(await_told("far"), "ready;right;twice;held;swiped;dropped;far;");
}

TEST_P(Conformance, TypesAnyTextAndNeverPassesWhatIsFalse) {
  if (!show_page(R"html(<p>13 items</p>
    <input id=f placeholder="Your name" style="width: 300px" onkeydown="event.key === 'Enter' && tell(f.value)">)html")) {
    return;
  }
  EXPECT_EQ(run("Type \"Ann Lee\" into \"Your name\"\nPress Enter\nThe page shows \"13 items\""), "PPP");
  EXPECT_EQ(await_told("Lee"), "ready;Ann Lee;");

  const std::string hard = R"(Größe 不动产 😀 %s '$x' "a;b" \)";
  for (const std::string& text : {hard, std::string("100%s & `x` | (y) $HOME")}) {
    ASSERT_TRUE(device().perform(input::Erase{}));
    ASSERT_TRUE(device().perform(input::Text{text}));
    ASSERT_TRUE(device().perform(input::Keystroke{Key::enter}));
    EXPECT_THAT(await_told(text), EndsWith(";" + text + ";"));
  }
  EXPECT_EQ(run("The page shows \"3 items\"\n\"13 items\" is not shown", impatient), "FF");
}

INSTANTIATE_TEST_SUITE_P(
    Drivers, Conformance,
    testing::Values(Setting{"Web", Driver::web}, Setting{"Android", Driver::android},
                    Setting{"OldAndroid", Driver::android, {Quirk::old, Quirk::resized}},
                    Setting{"UiAutomator2", Driver::android, {Quirk::ui_automator, Quirk::no_adb_keyboard}},
                    Setting{"AppiumAndroid", Driver::appium_android}, Setting{"AppiumIos", Driver::appium_ios},
                    Setting{"WebDriverAgent", Driver::agent}, Setting{"Harmony", Driver::harmony},
                    Setting{"ChromeDriver", Driver::chromedriver}, Setting{"X11", Driver::x11},
                    Setting{"Vnc", Driver::vnc}),
    [](const auto& setting) { return setting.param.name; });

}  // namespace
}  // namespace tapwright
