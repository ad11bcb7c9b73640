// Each kind of step, in a real browser.
#include <gtest/gtest.h>

#include "rigs/browser_run.hpp"

namespace tapwright::rigs {
namespace {

TEST(Steps, TapsAreRealTouchesOnAPhoneAndRealClicksOnADesktop) {
  const std::string page = R"html(<button id=b>Go</button><script>
    for (const type of ["touchstart", "click"]) b.addEventListener(type, (e) => note(`${type} ${e.isTrusted}`))</script>)html";
  EXPECT_EQ(run_in_browser(page, "Tap Go").notes, "touchstart true;click true;");
  EXPECT_EQ(run_in_browser(page, "Click Go", {.viewport = "desktop"}).notes, "click true;");
}

TEST(Steps, DoubleTapAndLongPressAreToldFromTwoTaps) {
  const std::string page = R"html(<p id=p>Item</p><script>
    p.ondblclick = () => note("double");
    p.onpointerdown = () => window.hold = setTimeout(() => note("long"), 600);
    p.onpointerup = () => clearTimeout(hold)</script>)html";
  for (const char* viewport : {"phone", "desktop"}) {
    const auto run =
        run_in_browser(page, "点击\"Item\"\n点击\"Item\"\n双击\"Item\"\nLong press \"Item\"", {.viewport = viewport});
    EXPECT_EQ(run, "PPPP") << viewport;
    EXPECT_EQ(run.notes, "double;long;") << viewport;
  }
}

TEST(Steps, TypeClearAndKeys) {
  const auto run = run_in_browser(
      R"html(<form onsubmit="note(q.value + '/' + d.value + '/' + e.innerText); return false"><input id=q placeholder="Search for a city">
    <p><label>Date <input id=d type=date></label></p><p>Story</p><div id=e contenteditable style="border: 1px solid; height: 60px"></div><button>Go</button></form>)html",
      R"(
    Type "Paris" into the search box
    Clear the search box
    输入"西昌X"
    按退格键
    Type "2026-03-09" into Date
    Type "Once" into Story
    Press Enter in the search box)");
  EXPECT_EQ(run, "PPPPPPP");
  EXPECT_EQ(run.notes, "西昌/2026-03-09/Once;");
}

TEST(Steps, AFieldThatRefusesTextFailsUnlessThatWasExpected) {
  const std::string page = "<label>Code <input maxlength=4></label>";
  EXPECT_EQ(run_in_browser(page, "Type 123456 into Code"), "F");
  EXPECT_EQ(run_in_browser(page, "Try to type 123456 into Code\nCode is 1234"), "PP");
}

TEST(Steps, TickingIsIdempotentAndTogglingIsNot) {
  const auto run = run_in_browser(R"html(<div onchange="note(event.target.id + ' ' + event.target.checked)">
    <p><label><input id=news type=checkbox checked> Newsletter</label>
    <p><label><input id=terms type=checkbox style="display: none"><span style="display: inline-block; width: 16px; height: 16px; border: 1px solid"></span> Terms</label>
    <p>Wi-Fi <input id=wifi type=checkbox role=switch>
    <p>性别 <label><input id=m type=radio name=s> 男</label><label><input id=f type=radio name=s> 女</label></div>)html",
                                  R"(
    Tick Newsletter
    Untick Newsletter
    勾选"Terms"
    Toggle the Wi-Fi switch
    打开"Wi-Fi"开关
    性别选择"女"
    "女"已选中，"男"未选中)");
  EXPECT_EQ(run, "PPPPPPP");
  EXPECT_EQ(run.notes, "news false;terms true;wifi true;f true;");
}

TEST(Steps, ChoosingOpensADropDownMadeOfPlainBoxes) {
  const auto run = run_in_browser(R"html(<p>Shipped to Paris</p><div onclick="m.hidden = false">City</div>
    <div id=m hidden onclick="note(event.target.textContent); hidden = true"><div>Rome</div><div>Paris</div></div>)html",
                                  "Choose Paris from City");
  EXPECT_EQ(run, "P");
  EXPECT_EQ(run.notes, "Paris;");
}

TEST(Steps, ChoosingConfirmsAPickerThatHasItsOwnButton) {
  const auto run = run_in_browser(
      R"html(<div onclick="p.hidden = false">城市</div><div id=p hidden style="position: fixed; inset: auto 0 0; background: #eee">
    <button onclick="note(picked); p.hidden = true">确认</button><ul onclick="picked = event.target.textContent"><li>北京<li>广州</ul></div>)html",
      "城市选择广州");
  EXPECT_EQ(run, "P");
  EXPECT_EQ(run.notes, "广州;");
}

TEST(Steps, AKindsNameCountsControlsEvenWhereAHeadingSaysIt) {
  const auto run = run_in_browser(R"html(<h1>开关</h1><div onchange="note(event.target.id)">
    <p>通知 <input id=news type=checkbox role=switch><p>夜间模式 <input id=night type=checkbox role=switch></div>)html",
                                  "打开第一个开关\n打开夜间模式");
  EXPECT_EQ(run, "PP");
  EXPECT_EQ(run.notes, "news;night;");
}

TEST(Steps, SwipeAndDrag) {
  const std::string page = R"html(<style>li, div { touch-action: none; padding: 20px; user-select: none }</style>
    <ul><li id=Ann>Ann<li id=Bob>Bob</ul><div id=File>File</div><div id=Bin style="margin-top: 200px">Bin</div>
    <label>Volume <input type=range onchange="note(value)"></label><script>
    let start;
    onpointerdown = (e) => start = e;
    onpointerup = (e) => start.target.id && note(`${start.target.id} ${e.x < start.x - 80 ? "left" : document.elementFromPoint(e.x, e.y).id}`)</script>)html";
  for (const char* viewport : {"phone", "desktop"}) {
    const auto run = run_in_browser(
        page, "在\"Bob\"上向左滑动\nDrag \"File\" onto \"Bin\"\nDrag the Volume slider all the way to the right",
        {.viewport = viewport});
    EXPECT_EQ(run, "PPP") << viewport;
    EXPECT_EQ(run.notes, "Bob left;File Bin;100;") << viewport;
  }
}

constexpr const char* lists =
    R"html(<button style="position: fixed; top: 0; right: 0" onclick="note(`${scrollY > 0} ${scrollY + innerHeight > document.body.offsetHeight} ${inner.scrollTop > 0}`)">Where</button>
  <section style="margin-top: 300px; border: 1px solid"><h2>Cities</h2><ul id=inner style="height: 200px; overflow: auto" onclick="note(event.target.textContent)"></ul></section>
  <p style="margin-top: 2500px">The end</p><script>for (let i = 1; i <= 60; i++) inner.innerHTML += `<li>City ${i}`</script>)html";

TEST(Steps, ScrollingThePageLeavesAnInnerListAlone) {
  const auto run =
      run_in_browser(lists, "向下滑动\nTap Where\n滑动到页面底部\nTap Where\nScroll to the top\nTap Where");
  EXPECT_EQ(run, "PPPPPP");
  EXPECT_EQ(run.notes, "true false false;true true false;false false false;");
}

TEST(Steps, ScrollingAnInnerListLeavesThePageAlone) {
  const auto run = run_in_browser(
      lists,
      "Scroll the Cities list to the bottom\nTap Where\nTap \"City 3\"\n向下滑动找到\"The end\"\nTap \"City 55\"");
  EXPECT_EQ(run, "PPPPP");
  EXPECT_EQ(run.notes, "false false true;City 3;City 55;");
}

TEST(Steps, AListThatLoadsAsItScrollsIsSearched) {
  const std::string page = R"html(<div id=feed onclick="note(event.target.textContent)"></div><script>
    let n = 0, busy = false;
    const more = () => { for (let i = 0; i < 15 && n < 60; i++) feed.innerHTML += `<p style="height: 60px">Post ${++n}</p>`; busy = false };
    onscroll = () => { if (!busy && scrollY + innerHeight > feed.offsetHeight - 20) { busy = true; fetch("/wait/200").then(more) } };
    more()</script>)html";
  const auto run = run_in_browser(page, "Scroll down until \"Post 50\" is visible\nTap \"Post 50\"");
  EXPECT_EQ(run, "PP");
  EXPECT_EQ(run.notes, "Post 50;");
  EXPECT_EQ(run_in_browser(page, "Scroll down until \"Post 61\" is visible", impatient), "F");
}

TEST(Steps, OpenReloadBackAndWait) {
  const auto run = run_in_browser(
      "<h1>Home</h1><script>note('home')</script>", R"(
    Open /late
    等待"Ready"出现
    Wait for "Preparing" to disappear
    刷新页面
    Go back
    The page shows "Home")",
      {.pages = {
           {"/late",
            "<p id=p>Preparing</p><script>note('late'); setTimeout(() => p.textContent = 'Ready', 800)</script>"}}});
  EXPECT_EQ(run, "PPPPPP");
  EXPECT_EQ(run.notes, "home;late;late;home;");
}

TEST(Steps, TargetsByOrdinalPositionAndIcon) {
  const auto run = run_in_browser(
      R"html(<style>.icon-trash { display: inline-block; width: 20px; height: 20px } .icon-trash::before { content: ""; display: block; height: 20px; background: #444 }</style>
    <ul id=list></ul><script>for (const name of ["写周报", "订会议室", "交电费"])
    list.innerHTML += `<li><input type=checkbox onchange="note('tick ${name}')"> <span>${name}</span> <i class=icon-trash onclick="note('bin ${name}')"></i>`</script>)html",
      R"(
    Tap the checkbox to the left of 写周报
    勾选第二条
    Tap the last checkbox
    点击"订会议室"右边的垃圾桶图标)");
  EXPECT_EQ(run, "PPPP");
  EXPECT_EQ(run.notes, "tick 写周报;tick 订会议室;tick 交电费;bin 订会议室;");
}

TEST(Steps, PixelsAloneAreEnoughForWords) {
  const auto run = run_in_browser(R"html(<input id=f placeholder="请输入姓名"><p style="margin-top: 1200px"></p>
    <button style="background: #07c160; color: #fff; border: 0" onclick="note(f.value); out.textContent = '欢迎 ' + f.value">提交</button><p id=out>&nbsp;</p>)html",
                                  "在姓名输入框中输入\"张三\"\n点击\"提交\"\n页面显示\"欢迎 张三\"\n页面不显示\"错误\"",
                                  {.pixels = true});
  EXPECT_EQ(run, "PPPP");
  EXPECT_EQ(run.notes, "张三;");
}

TEST(Steps, WordsThatAreNotUnderstoodDoNothing) {
  const auto run =
      run_in_browser(R"html(<button onclick="note('tapped')">Save</button>)html", "Tap Save, unless it rains");
  EXPECT_EQ(run, "U");
  EXPECT_EQ(run.notes, "");
  EXPECT_TRUE(run.story(1).contains("“unless it rains”")) << run;
}

}  // namespace
}  // namespace tapwright::rigs
