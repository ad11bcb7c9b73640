// The ways in which tools of this kind judge wrongly, each in a real browser. Secrets and the exit status are tested
// with the whole program, in tests/app.
#include <gtest/gtest.h>

#include "rigs/browser_run.hpp"

namespace tapwright::rigs {
namespace {

constexpr const char* toasts = R"html(<button onclick="toast('Saved')">Save</button><button>Idle</button>)html";

TEST(Judging, AToastIsSeenFromTheMomentOfTheAction) {
  // The toast has long gone when the expectation's turn comes.
  EXPECT_EQ(run_in_browser(toasts, "Tap Save\nWait 2 seconds\nThe page shows \"Saved\""), "PPP");
  EXPECT_EQ(run_in_browser(toasts, "Tap Save\nWait 2 seconds\nThe page shows \"Saved\"", {.pixels = true}), "PPP");
}

TEST(Judging, AnEarlierStepsToastDoesNotCount) {
  const std::string lingering = R"html(<button onclick="toast('Saved', 2500)">Save</button><button>Idle</button>)html";
  const RunSetup outlasting{.timeout = Duration(4000)};
  EXPECT_EQ(run_in_browser(lingering, "Tap Save\nTap Idle\nThe page shows \"Saved\"", outlasting), "PPF");
  EXPECT_EQ(run_in_browser(lingering, "Tap Save\nTap Idle\nWait 0.1 s\nThe page shows \"Saved\"", outlasting), "PPPF");
}

TEST(Judging, TheSameToastShownAgainCounts) {
  const auto run =
      run_in_browser(R"html(<div id=t hidden style="position: fixed; top: 300px; background: #ccc">Saved</div>
    <button onclick="t.hidden = false; clearTimeout(window.timer); timer = setTimeout(() => t.hidden = true, 1000)">Save</button>)html",
                     "Tap Save\nThe page shows \"Saved\"\nTap Save\nThe page shows \"Saved\"\n\"Saved\" is not shown");
  EXPECT_EQ(run, "PPPPP");
}

TEST(Judging, AnErrorToastThatCameAndWentIsNotAbsent) {
  EXPECT_EQ(run_in_browser(toasts, "Tap Save\nThe page does not show \"Saved\"\n\"Saved\" disappears",
                           {.continue_on_error = true}),
            "PFP");
}

TEST(Judging, AChangeThatIsRolledBackDoesNotPass) {
  const auto run = run_in_browser(R"html(<p id=c>2 items</p>
    <button onclick="c.textContent = '3 items'; fetch('/wait/400').then(() => c.textContent = '2 items')">Add</button>)html",
                                  "Tap Add\nThe page shows \"3 items\"", impatient);
  EXPECT_EQ(run, "PF");
  const std::string returning =
      R"html(<p id=c>Invoice 7</p><button onclick="c.hidden = true; setTimeout(() => c.hidden = false, 1000)">Archive</button>)html";
  EXPECT_EQ(run_in_browser(returning, "Tap Archive\n\"Invoice 7\" is not shown", {.timeout = Duration(2500)}), "PF");
}

TEST(Judging, WhatWasAlreadyShownIsJudgedAfterTheActionHasTakenEffect) {
  const auto run =
      run_in_browser(R"html(<p id=c>Draft</p><button onclick="setTimeout(() => c.remove(), 1200)">Keep</button>)html",
                     "Tap Keep\nThe page shows \"Draft\"", {.timeout = Duration(3000)});
  EXPECT_EQ(run, "PF");
}

TEST(Judging, HiddenClippedOrTransparentTextIsNotShown) {
  const std::vector<std::string> ways{
      "<p hidden>Secret</p>",
      "<p style='visibility: hidden'>Secret</p>",
      "<div style='opacity: 0'><p>Secret</p></div>",
      "<p style='color: transparent'>Secret</p>",
      "<p style='color: #fff'>Secret</p>",
      "<p style='font-size: 0'>Secret</p>",
      "<div style='height: 0; overflow: hidden'><p>Secret</p></div>",
      "<p style='position: absolute; width: 1px; height: 1px; overflow: hidden; clip: rect(0 0 0 0)'>Secret</p>",
      "<p style='clip-path: inset(50%)'>Secret</p>",
      "<p style='position: absolute; left: -9999px'>Secret</p>",
      "<p style='position: fixed; top: 200px; translate: 0 -100vh'>Secret</p>",
      "<p style='transform: scale(0)'>Secret</p>",
      "<p style='filter: opacity(0)'>Secret</p>",
      "<p style='width: 90px; overflow: hidden; white-space: nowrap'>A long beginning and then Secret</p>",
      "<details><summary>More</summary>Secret</details>",
      "<div style='position: relative'>Secret<div style='position: absolute; inset: 0; background: teal; "
      "pointer-events: none'></div></div>",
      "<button aria-label=Secret>Go</button><img alt=Secret width=40 height=40 src='data:image/svg+xml,<svg "
      "xmlns=\"http://www.w3.org/2000/svg\"/>'>",
      "<select><option>First<option>Secret</select>"};
  std::string page = "<p>Plain</p>";
  std::string steps = "The page shows \"Plain\"\n";
  for (std::size_t i = 0; i < ways.size(); ++i) {
    std::string way = ways[i];
    for (std::size_t at = way.find("Secret"); at != std::string::npos; at = way.find("Secret", at + 1)) {
      way.insert(at + 6, std::to_string(i));
    }
    page += way;
    steps += "The page does not show \"Secret" + std::to_string(i) + "\"\n";
  }
  EXPECT_EQ(run_in_browser(page, steps, {.continue_on_error = true}), std::string(ways.size() + 1, 'P'));
  EXPECT_EQ(run_in_browser(page, "The page shows \"Secret2\"\nThe page shows \"Secret4\"\nThe page shows \"Secret13\"",
                           impatient),
            "FFF");
}

TEST(Judging, ExpectationsAreNeverFuzzy) {
  const auto run = run_in_browser("<p>1<b>3 items</b></p><p>Received</p><p>Not saved</p><ul><li>a<li>b<li>c</ul>", R"(
    The page shows "13 items"
    The page shows "3 items"
    The page shows 3 items
    The page shows "Recieved"
    The page shows "saved")",
                                  impatient);
  EXPECT_EQ(run, "PFFFF");
  EXPECT_TRUE(run.story(2).contains("“13 items”")) << run;
}

TEST(Judging, AbsenceIsJudgedOnlyOnceThePageHasSettled) {
  for (const char* load : {"fetch('/wait/1500').then(show)", "setTimeout(show, 1500)",
                           "out.textContent = 'Loading…'; let n = 0; setInterval(() => ++n == 3 && show(), 500)"}) {
    const std::string page =
        std::string("<p id=out>Orders</p><script>const show = () => out.textContent = 'Error 500'; ") + load +
        "</script>";
    EXPECT_EQ(run_in_browser(page, "The page does not show \"Error\"", {.timeout = Duration(3500)}), "F") << load;
  }
}

TEST(Judging, APageThatNeverFinishesLoadingIsUndecided) {
  const auto run = run_in_browser("<p>Orders</p><script>fetch('/wait/5000')</script>",
                                  "The page does not show \"Error\"", impatient);
  EXPECT_EQ(run, "U");
  EXPECT_TRUE(run.story(1).contains("still loading")) << run;
}

TEST(Judging, AFailedCheckCountsUnderContinueOnErrorAndAFailedActionStillStops) {
  const auto run = run_in_browser(
      "<p>Hello</p>", "The page shows \"Goodbye\"\nThe page shows \"Hello\"\nTap \"Leave\"\nThe page shows \"Hello\"",
      impatient);
  EXPECT_EQ(run, "FPF");
  EXPECT_EQ(run.record.verdict(), Verdict::fail);
  EXPECT_EQ(run.record.stopped_at()->number, 1);
}

TEST(Judging, WhatIsBelowTheFoldIsOnThePage) {
  const auto run =
      run_in_browser("<p>Top</p><p style='margin-top: 3000px'>Bottom</p>",
                     "The page shows \"Bottom\" and \"Top\"\nThe page does not show \"Bottom\"", impatient);
  EXPECT_EQ(run, "PF");
}

TEST(Judging, TextLeftInTheFieldIsNoProofThatItWasAdded) {
  EXPECT_EQ(run_in_browser("<input placeholder=Task><button>Add</button>",
                           "Type \"Buy milk\" into Task\nTap Add\nThe page shows \"Buy milk\"", impatient),
            "PPU");
}

TEST(Judging, AListThatGoesWithItsLastRowIsEmpty) {
  const std::string page =
      R"html(<input onchange="out.innerHTML = `<ul><li>${value} <button onclick='out.replaceChildren()'>Delete</button></ul>`; value = ''"><div id=out></div>)html";
  EXPECT_EQ(run_in_browser(page,
                           "The list is empty\nType Tea and press Enter\nThe list is empty\nTap Delete\nThe list is "
                           "empty\n列表中没有记录\nThe list has 1 row",
                           impatient),
            "UPFPPPF");
}

TEST(Judging, StatesValuesAndRows) {
  const std::string page = R"html(<table><tr><th>姓名<th>状态<th>选择
    <tr><td>张三<td>已完成<td><input type=checkbox checked><tr><td>李四<td>进行中<td><input type=checkbox> 120</table>
    <p><label>备注 <input value="加急"></label><p><label>邮箱 <input></label><p>合计：<b>¥</b><span>120</span></p>
    <button disabled>提交</button><button>保存</button>)html";
  EXPECT_EQ(run_in_browser(page, R"(
    "张三"所在行显示"已完成"
    李四的状态是"进行中"
    张三所在行的复选框已勾选
    表格中有2行
    备注的值为"加急"
    备注不为空，邮箱为空
    合计为120，合计为"¥120"
    "提交"按钮不可点击，"保存"按钮可点击)"),
            "PPPPPPPP");
  EXPECT_EQ(run_in_browser(page, R"(
    "李四"所在行显示"已完成"
    "王五"所在行不显示"已完成"
    李四的状态是"已完成"
    李四所在行的复选框已勾选
    表格中有3行
    表格有120行
    备注的值为"加"
    邮箱不为空
    合计为12
    "提交"按钮可点击)",
                           {.timeout = Duration(600), .continue_on_error = true}),
            "FFFFFFFFFF");
}

constexpr const char* account = R"html(<style>.r { display: flex; justify-content: space-between }</style><h1>Cart</h1>
  <div><div class=r><span>Tea</span><span>$5</span></div><div class=r><span>Coffee</span><span>$7</span></div></div>
  <div class=r><span>Shipping</span><span><s>$4</s> Free</span></div><div class=r><span>Total</span><span>$12</span></div>
  <h3>Members</h3><ul><li>Alice<li>Carol</ul><h3>Blocked</h3><p>Dave</p>
  <p>Smoker <label><input type=radio name=s> Yes</label><label><input type=radio name=s checked> No</label>
  <p>Theme <button>Light</button><button aria-pressed=true>Dark</button>
  <div style="display: flex; gap: 40px"><div><b>12</b><br>Posts</div><div><b>340</b><br>Followers</div></div>
  <p>Your changes could not be saved</p><p>Invoice 7</p><p style="filter: blur(8px)">Premium</p>
  <button style="opacity: .4; pointer-events: none">Checkout</button>)html";

TEST(Judging, AHeadingStandsForItsSectionAndALabelForItsOwnValue) {
  EXPECT_EQ(run_in_browser(account, R"(
    Cart contains Coffee
    Members does not contain Dave
    Carol is in the Members list
    Shipping is Free
    Smoker is No
    Theme is Dark
    Posts is 12
    The Checkout button is disabled
    "Premium" is not shown)"),
            "PPPPPPPPP");
  EXPECT_EQ(run_in_browser(account, R"(
    Cart does not contain Coffee
    Members does not contain Carol
    Dave is in the Members list
    Shipping is $4
    Smoker is Yes
    Theme is Light
    Posts is 340
    The Checkout button is enabled
    "saved" is shown
    The toast "Invoice 7" is shown
    Cart has 3 items)",
                           {.timeout = Duration(600), .continue_on_error = true}),
            "FFFFFFFFUUU");
}

TEST(Judging, ControlsAsComponentKitsBuildThem) {
  const std::string page =
      R"html(<style>#e::placeholder { color: transparent } table { width: 300px; table-layout: fixed }</style>
    <input id=e placeholder="name@example.com"><p>Role <span style="color: #bbb">Select role</span><p>Tags <span>Green</span> <span>Orange</span>
    <p>合计 <span>¥</span><span>82</span><span>.00</span>
    <div><input type=checkbox checked title=阅读 hidden><div class=fancy-checkbox style="width: 60px">阅读</div></div>
    <div><kit-radio checked>Light</kit-radio> <kit-radio>Dark</kit-radio><input type=radio checked tabindex=-1 style="opacity: 0"></div>
    <table><tr><th>Name<th>Status</table><table><tr><td>Ann<td>Active<tr><td>Bob<td>Away</table>
    <script>customElements.define("kit-radio", class extends HTMLElement { get checked() { return this.hasAttribute("checked") } })</script>)html";
  EXPECT_EQ(run_in_browser(page, R"(
    "name@example.com" is shown
    Role is not empty
    Tags is "Green"
    合计为"¥82.00"
    "阅读"已勾选
    "Light" is checked
    "Dark" is checked
    The "Status" of "Bob" is "Away"
    The "Status" of "Ann" is "Away")",
                           {.timeout = Duration(600), .continue_on_error = true}),
            "FUUPPPFPF");
}

TEST(Judging, TextOnACanvasIsReadFromPixels) {
  const auto run = run_in_browser(R"html(<canvas id=c width=720 height=400 style="width: 360px"></canvas><script>
    const g = c.getContext("2d");
    let score = 13;
    function draw() { g.fillStyle = "#07c160"; g.fillRect(0, 0, 720, 400); g.fillStyle = "#fff"; g.font = "40px sans-serif"; g.fillText("得分 " + score, 40, 80); g.fillText("开始游戏", 400, 320) }
    c.onclick = (e) => { if (e.offsetX > 200 && e.offsetY > 130) { score++; note("start"); draw() } };
    draw()</script>)html",
                                  "点击\"开始游戏\"\n页面显示\"得分 14\"\n页面显示\"得分 4\"\n页面不显示\"开始游戏\"",
                                  {.timeout = Duration(3000), .continue_on_error = true});
  EXPECT_EQ(run, "PPFF");
  EXPECT_EQ(run.notes, "start;");
}

TEST(Judging, AnUncaughtErrorIsRecordedWithItsStep) {
  const auto run = run_in_browser(R"html(<button onclick="missing()">Go</button>)html", "Tap Go");
  ASSERT_EQ(run, "P");
  ASSERT_EQ(run.record.steps[0].incidents.size(), 1U);
  EXPECT_TRUE(run.record.steps[0].incidents[0].message.starts_with("ReferenceError: missing is not defined"));
}

TEST(Judging, AnAppThatOpensOnAnErrorNeverPassesForHavingNone) {
  const std::string steps = "No error is shown\nAn error is shown";
  EXPECT_EQ(run_in_browser("<h1>Shop</h1><p style='color: red'>Error: the database is down", steps, impatient), "FP");
  EXPECT_EQ(run_in_browser("<h1>Internal Server Error</h1>", steps, impatient), "UU");
  EXPECT_EQ(run_in_browser("<h1 style='color: red'>Big winter sale</h1>", "No error is shown"), "P");
}

TEST(Judging, AnOrderIsJudgedOnlyWhereItIsPlain) {
  const char* page = R"html(<table><tr><th>Up<th>Down<th>Day<th>Size<th>Date
    <tr><td>2 MB<td>30 MB<td>2023-12-01<td>2 GB<td>01/05/2025
    <tr><td>30 MB<td>2 MB<td>2024-06-01<td>30 MB<td>06/01/2024</table>)html";
  std::string steps;
  for (const char* column : {"Up", "Down", "Day", "Size", "Date"})
    steps += std::format("The table is sorted by \"{}\", ascending\n", column);
  EXPECT_EQ(run_in_browser(page, steps, impatient), "PFPUU");
}

}  // namespace
}  // namespace tapwright::rigs
