// The ways in which tools of this kind act wrongly, each in a real browser.
#include <gtest/gtest.h>

#include "rigs/browser_run.hpp"

namespace tapwright::rigs {
namespace {

TEST(Acting, AwkwardTextReadsBackExactly) {
  const auto run =
      run_in_browser(R"html(<label>Note <input id=f></label><button onclick="note(f.value)">Save</button>)html", R"(
    Type "Größe 不动产 😀 %s '$x'" into Note
    Tap Save)");
  EXPECT_EQ(run, "PP");
  EXPECT_EQ(run.notes, "Größe 不动产 😀 %s '$x';");
}

TEST(Acting, ASlowFieldThatDropsDigitsIsRetypedOnce) {
  // It drops every third of the first eighteen keys, as a page that is still warming up does.
  const auto run =
      run_in_browser(R"html(<label>ID <input id=f></label><button onclick="note(f.value); note(keys)">Save</button>
    <script>let keys = 0; f.onkeydown = (e) => { if (/^\d$/.test(e.key) && ++keys <= 18 && keys % 3 == 0) e.preventDefault() }</script>)html",
                     "Type 110101199003074514 into ID\nTap Save");
  EXPECT_EQ(run, "PP");
  EXPECT_EQ(run.notes, "110101199003074514;36;");
}

TEST(Acting, AFieldThatKeepsDroppingDigitsFails) {
  const auto run = run_in_browser(
      R"html(<label>ID <input onkeydown="if (event.key == '7') { note('7'); return false }"></label>)html",
      "Type 110101199003074514 into ID");
  EXPECT_EQ(run, "F");
  EXPECT_EQ(run.notes, "7;7;");
  EXPECT_TRUE(run.story(1).contains("“11010119900304514” instead of “110101199003074514”")) << run;
}

TEST(Acting, ReplacingALongValueWithTheCaretInTheMiddleLeavesOnlyTheNewOne) {
  const auto run = run_in_browser(
      R"html(<label>Address <textarea id=f></textarea></label><button onclick="note(f.value)">Save</button>
    <script>f.value = "a long old address\n".repeat(30); f.focus(); f.setSelectionRange(200, 200)</script>)html",
      "Replace the text in Address with \"短地址\"\nTap Save");
  EXPECT_EQ(run, "PP");
  EXPECT_EQ(run.notes, "短地址;");
}

TEST(Acting, TypingAppendsWhereverTheTapPutTheCaret) {
  const auto run = run_in_browser(
      R"html(<label>Title <input id=f size=8 value="a rather long title"></label><button onclick="note(f.value)">Save</button>)html",
      "Type \"!\" into Title\nTap Save");
  EXPECT_EQ(run, "PP");
  EXPECT_EQ(run.notes, "a rather long title!;");
}

TEST(Acting, AFieldThatSendsEachCharacterIsNeverRetyped) {
  for (const char* send : {"fetch('/wait/0')", "log.append(e.key)"}) {
    const auto run = run_in_browser(std::string(R"(<p id=log></p><label>Message <input id=f></label>
      <script>f.onkeydown = (e) => { if (e.key.length > 1) return; note(e.key); )") +
                                        send + "; return e.key != 'l' }</script>",
                                    "Type hello into Message");
    EXPECT_EQ(run, "F") << send;
    EXPECT_EQ(run.notes, "h;e;l;l;o;") << send;
  }
}

TEST(Acting, RealTimeTextThatLeavesTheFieldPasses) {
  const auto run = run_in_browser(
      R"(<p id=log></p><label>Message <input oninput="log.append(value); note(value); value = ''"></label>)",
      "Type hey into Message");
  EXPECT_EQ(run, "P");
  EXPECT_EQ(run.notes, "h;e;y;");
}

TEST(Acting, AFieldThatFormatsItselfOrMasksIsNoFailure) {
  const auto run = run_in_browser(R"html(
    <p><label>手机号 <input id=a oninput="value = value.replace(/\D/g, '').replace(/^(\d{3})(\d{1,4})(\d*)/, '$1 $2 $3').trim()"></label>
    <p><label>密码 <input id=b type=password></label><button onclick="note(a.value); note(b.value)">登录</button>)html",
                                  "在手机号中输入13800138000\n在密码中输入\"s3cret!\"\n点击登录");
  EXPECT_EQ(run, "PPP");
  EXPECT_EQ(run.notes, "138 0013 8000;s3cret!;");
}

TEST(Acting, ARowInsertedAfterTheTargetWasFoundDoesNotTakeTheTap) {
  // Rows arrive as the page is being read, so the first position found is always out of date.
  const auto run = run_in_browser(R"html(<ul id=list></ul><script>
    const row = (name) => list.insertAdjacentHTML("afterbegin", `<li>${name} <button onclick="note('${name}')">Delete</button>`);
    row("Bob");
    let reads = 0;
    const rects = Range.prototype.getClientRects;
    Range.prototype.getClientRects = function () {
      if (this.toString().startsWith("Bob") && ++reads <= 6) queueMicrotask(() => row("Guest" + reads));
      return rects.call(this);
    };</script>)html",
                                  "Tap Delete in the row of Bob");
  EXPECT_EQ(run, "P");
  EXPECT_EQ(run.notes, "Bob;");
}

TEST(Acting, EndlessMotionBesideAStillButtonIsNotWaitedOut) {
  // With an hour to wait, only a bounded wait ends before the test runner gives up.
  const auto run = run_in_browser(R"html(<style>@keyframes turn { to { rotate: 1turn } }</style>
    <div style="width: 40px; height: 40px; border-top: 4px solid; animation: turn 1s linear infinite"></div>
    <p id=slide>Slide 0</p><input autofocus><button onclick="note('buy'); out.textContent = 'Bought'">Buy</button><p id=out></p>
    <script>let n = 0; (function next() { slide.textContent = "Slide " + ++n; setTimeout(next, 90) })()</script>)html",
                                  "Tap Buy\nThe page shows \"Bought\"\nThe page does not show \"Error\"",
                                  {.timeout = std::chrono::hours(1)});
  EXPECT_EQ(run, "PPP");
  EXPECT_EQ(run.notes, "buy;");
}

TEST(Acting, AToggleThatOnlyChangesColourAndASlowSubmitGetOneTapEach) {
  const auto run = run_in_browser(R"html(<button onclick="note('like'); style.color = 'red'">Like</button>
    <button onclick="note('submit'); fetch('/wait/1500').then(() => out.textContent = 'Sent')">Submit</button><p id=out></p>)html",
                                  "Tap Like\nTap Submit\nThe page shows \"Sent\"");
  EXPECT_EQ(run, "PPP");
  EXPECT_EQ(run.notes, "like;submit;");
}

TEST(Acting, AButtonBeatsATitleWithTheSameWords) {
  const auto run = run_in_browser(
      R"html(<h1 onclick="note('title')">登录</h1><p>登录</p><div onclick="note('button')">登录</div>)html",
      "点击\"登录\"");
  EXPECT_EQ(run, "P");
  EXPECT_EQ(run.notes, "button;");
}

TEST(Acting, TwoEquallyGoodTargetsAreUndecidedAndBothListed) {
  const auto run = run_in_browser(
      R"html(<ul><li>Ann <button onclick="note(1)">Delete</button><li>Bob <button onclick="note(2)">Delete</button></ul>)html",
      "Tap Delete");
  EXPECT_EQ(run, "U");
  EXPECT_EQ(run.notes, "");
  EXPECT_TRUE(run.story(1).contains("Ann Delete") && run.story(1).contains("Bob Delete")) << run;
}

TEST(Acting, ASliverUnderABarIsScrolledClearFirst) {
  const auto run = run_in_browser(
      R"html(<div onclick="note('header')" style="position: sticky; top: 0; height: 60px; background: #ccc">Header</div>
    <div style="height: 700px"></div><button style="height: 60px" onclick="note('low')">Low</button>
    <div style="height: 1500px"></div><button onclick="note('align'); scrollTo(0, 735)">Align</button>
    <div onclick="note('tabs')" style="position: fixed; inset: auto 0 0; height: 64px; background: #ccc">Tabs</div><div style="height: 90px"></div>)html",
      "Tap Low\nTap Align\nTap Low");
  EXPECT_EQ(run, "PPP");
  EXPECT_EQ(run.notes, "low;align;low;");
}

TEST(Acting, AModalIsNotTappedThroughAndHidesWhatItCovers) {
  for (
      const char* modal :
      {R"(<div style="position: fixed; inset: 0; background: #0006"><p style="margin: 300px 40px; padding: 30px; background: #fff">Notice</p></div>)",
       "<dialog id=d>Notice</dialog><script>d.showModal()</script>",
       R"(<div id=h>Notice</div><script>h.attachShadow({mode: "open"}).innerHTML = "<div style='position: fixed; inset: 0; background: #0006'><p style='margin: 300px 40px; background: #fff'><slot></slot>"</script>)"}) {
    const auto run = run_in_browser(
        std::string(
            R"html(<p>Balance</p><button onclick="note('pay')">Pay</button><p style="margin-top: 2000px">Far below</p>)html") +
            modal,
        R"(
      The page shows "Notice"
      The page shows "Balance"
      The page does not show "Balance"
      The page shows "Far below"
      Tap "Pay")",
        impatient);
    EXPECT_EQ(run, "PFPFF") << modal;
    EXPECT_EQ(run.notes, "");
    EXPECT_TRUE(run.story(5).contains("covered")) << run;
  }
}

TEST(Acting, AnInvisibleOverlayOrADisabledButtonIsWaitedFor) {
  const auto run = run_in_browser(
      R"html(<button id=b disabled onclick="note('go')">Go</button><div id=o onclick="note('overlay')" style="position: fixed; inset: 0"></div>
    <script>let n = 0; setInterval(() => ++n == 2 ? b.disabled = false : n == 4 && o.remove(), 500)</script>)html",
      "Tap Go");
  EXPECT_EQ(run, "P");
  EXPECT_EQ(run.notes, "go;");
}

TEST(Acting, LabelsAreMatchedLiterally) {
  const auto run = run_in_browser(
      R"html(<div onclick="note(event.target.textContent)"><button>Film 1999</button><button>Film (1999)</button>
    <button>$0x00</button><button>$0.00</button><button>44</button><button>+44</button><button>a.*</button><button>ab</button></div>)html",
      "Tap Film (1999)\nTap \"$0.00\"\nTap +44\n点击“a.*”");
  EXPECT_EQ(run, "PPPP");
  EXPECT_EQ(run.notes, "Film (1999);$0.00;+44;a.*;");
}

constexpr const char* corners =
    R"html(<style>button { position: fixed; padding: 0; margin: 0; font-size: 12px }</style><div onclick="note(event.target.textContent + (innerWidth > innerHeight ? ' wide' : ' tall'))">
  <button style="top: 2px; left: 2px">NW</button><button style="bottom: 2px; right: 2px">SE</button></div>)html";

TEST(Acting, GeometryHoldsAtEveryScale) {
  for (const char* viewport : {"360x640@1", "360x640@1.5", "360x640@2", "360x640@3"}) {
    const auto run = run_in_browser(corners, "Tap NW\nTap SE", {.viewport = viewport});
    EXPECT_EQ(run, "PP") << viewport;
    EXPECT_EQ(run.notes, "NW tall;SE tall;") << viewport;
  }
}

TEST(Acting, GeometryFollowsRotationAndLandscapeDevices) {
  const auto phone = run_in_browser(corners, "Tap SE\nRotate to landscape\nTap SE\n切换为竖屏\nTap SE");
  EXPECT_EQ(phone, "PPPPP");
  EXPECT_EQ(phone.notes, "SE tall;SE wide;SE tall;");
  EXPECT_EQ(phone.record.steps[2].parts.at(0).screen, (Size{1688, 780}));
  for (const char* viewport : {"900x500@1.5", "desktop"}) {
    EXPECT_EQ(run_in_browser(corners, "Tap SE", {.viewport = viewport}).notes, "SE wide;") << viewport;
  }
}

TEST(Acting, APageWithNoMobileLayoutIsTappedWhereItIsDrawn) {
  const auto run = run_in_browser(
      R"html(<!doctype html><p style="margin: 600px 0 0 800px"><button onclick="localStorage.notes = 'far'">Far</button>)html",
      "Tap Far\nWait for the page to load");
  EXPECT_EQ(run, "PP");
  EXPECT_EQ(run.notes, "far");
}

TEST(Acting, FramesAndShadowRootsAreFoundAndTapped) {
  const auto run = run_in_browser(
      R"html(<iframe src="/same"></iframe><div style="height: 900px"></div>
    <iframe src="http://localhost:{port}/cross" style="border: 9px solid; padding: 7px"></iframe><div id=a></div><div id=b><i>Slotted</i></div><script>
    a.attachShadow({mode: "open"}).innerHTML = `<button onclick="note('open')">Open root</button>`;
    b.attachShadow({mode: "closed"}).innerHTML = `<button onclick="note('closed')">Closed root</button><button onclick="note('slot')"><slot></slot></button>`</script>)html",
      "Tap \"Same origin\"\nType 你好 into Inner\nTap \"Cross origin\"\nTap \"Open root\"\nTap \"Closed root\"\nTap "
      "Slotted",
      {.pages = {
           {"/same", R"html(<button onclick="note('same')">Same origin</button>)html"},
           {"/cross",
            R"html(<input id=f placeholder=Inner><div style="height: 400px"></div><button onclick="note('cross ' + f.value)">Cross origin</button>)html"}}});
  EXPECT_EQ(run, "PPPPPP");
  EXPECT_EQ(run.notes, "same;cross 你好;open;closed;slot;");
}

TEST(Acting, NativeDialogsAreSeenAndAnswered) {
  const auto run = run_in_browser(R"html(<button onclick="alert('Saved <b>it</b>'); note('alerted')">Alert</button>
    <button onclick="note(confirm('删除这条记录？'))">Confirm</button><button onclick="note(prompt('Your name', 'Guest'))">Prompt</button>)html",
                                  R"(
    Tap "Alert"
    The dialog shows "Saved <b>it</b>"
    The page does not show "Prompt"
    Tap OK
    点击"Confirm"，弹窗显示"删除这条记录？"，点击"取消"
    Tap "Confirm" and accept the dialog
    Tap "Prompt"
    Fill the field with "张三" and tap OK)");
  EXPECT_EQ(run, "PPPPPPPP");
  EXPECT_EQ(run.notes, "alerted;false;true;张三;");
}

TEST(Acting, AnAlertWhileThePageLoadsIsSeen) {
  EXPECT_EQ(run_in_browser("<script>alert('Welcome')</script><p>Home</p>",
                           "The page shows \"Welcome\"\nDismiss the alert\nThe page shows \"Home\""),
            "PPP");
}

TEST(Acting, ANativeSelectIsSeenAndAnswered) {
  const auto run = run_in_browser(R"html(<label>Year <select id=s onchange="note(value)"></select></label>
    <script>for (let y = 1960; y < 2030; y++) s.add(new Option(y))</script>)html",
                                  R"(
    Choose 2024 from Year
    Year is 2024
    Tap the Year dropdown
    The page shows "2023"
    Tap "2022"
    选择"1961")");
  EXPECT_EQ(run, "PPPPPP");
  EXPECT_EQ(run.notes, "2024;2022;1961;");
}

TEST(Acting, AfterALinkOpensANewTabTheNextStepRunsThere) {
  const auto run = run_in_browser(
      R"html(<a href="/help?wait=600" target=_blank>Help</a><button onclick="note('first')">Done</button>)html",
      "Tap Help\nTap Done\nGo back\nTap Done",
      {.pages = {{"/help", R"html(<button onclick="note('second')">Done</button>)html"}}});
  EXPECT_EQ(run, "PPPP");
  EXPECT_EQ(run.notes, "second;first;");
}

TEST(Acting, TheNextTapWaitsForTheNextPage) {
  const auto run = run_in_browser(
      R"html(<button onclick="note('one'); setTimeout(() => location = '/two?wait=1000', 700)">Next</button>)html",
      "Tap Next\nTap Next", {.pages = {{"/two", R"html(<button onclick="note('two')">Next</button>)html"}}});
  EXPECT_EQ(run, "PP");
  EXPECT_EQ(run.notes, "one;two;");
}

}  // namespace
}  // namespace tapwright::rigs
