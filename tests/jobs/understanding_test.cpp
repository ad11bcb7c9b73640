// Steps as testers word them, in a real browser.
#include <gtest/gtest.h>

#include "rigs/browser_run.hpp"

namespace tapwright::rigs {
namespace {

const char* const todo_page = R"html(<h1>Chores</h1><input id=i placeholder="Add a chore"><ul id=l></ul><script>
  i.onkeydown = (e) => { if (e.key != "Enter") return;
    const row = l.appendChild(document.createElement("li"));
    row.innerHTML = "<input type=checkbox> <span></span> <button>Delete</button>";
    row.children[1].textContent = i.value; i.value = "";
    row.onchange = () => note("tick " + row.children[1].textContent);
    row.lastChild.onclick = () => row.remove() }</script>)html";

TEST(Understanding, ListsReferencesAndRepeats) {
  const auto run = run_in_browser(todo_page, R"(
    Type "Sweep" into the Add a chore box and press Enter
    Add two more the same way: "Dust" and "Mop"
    依次添加两条待办：洗碗、浇花（每输完一条按回车）
    Tick the checkbox next to Dust. It should be ticked
    Do the same for Mop
    Delete 洗碗, and it disappears
    The list has exactly four items and the input is empty)");
  EXPECT_EQ(run, "PPPPPPP");
  EXPECT_EQ(run.notes, "tick Dust;tick Mop;");
}

TEST(Understanding, EntriesOfSeveralLinesSegmentsAndDrawnSwitches) {
  const auto run = run_in_browser(
      R"html(<style>.x-switch { display: inline-block; width: 48px; height: 26px; background: #ccc; cursor: pointer }
      .x-switch i { display: block; width: 22px; height: 22px; background: #fff } .lit i { margin-left: 24px } .seg b { cursor: pointer; margin: 9px }</style>
    <div class=seg><b class=active>Open</b><b onclick="note('filter')">Paid</b></div><nav><a href=# class=active>Home</a> <a href=# onclick="note('mine')">Mine</a></nav>
    <div><div class=order><div class=line><b>Tea</b></div><div class=line><span>¥8</span> <button onclick="note('tea')">Paid</button></div></div>
      <div class=order><div class=line><b>Rice</b></div><div class=line><span>¥9</span> <button onclick="note('rice')">Paid</button></div></div></div>
    <p>Alerts <span class=x-switch onclick="classList.toggle('lit'); note('switch')"><i></i></span>)html",
      R"(
    On the Mine tab, tap Paid in the row of Rice
    Filter by Paid
    点击价格为¥8的那一条的Paid
    Turn on the Alerts switch
    The Alerts switch is on)");
  EXPECT_EQ(run, "PPPPP");
  EXPECT_EQ(run.notes, "mine;rice;filter;tea;switch;");
}

TEST(Understanding, ARowMayHaveWrappedOrBeALoneArticle) {
  const auto run = run_in_browser(R"html(<style>li button { display: block; margin-top: 150px }</style>
    <ul><li>Tea <button onclick="note('tea')">Buy</button><li>Rice <button onclick="note('rice')">Buy</button></ul>
    <div><article><p>Order 71</p><button onclick="note('order')">Buy</button></article></div>)html",
                                  "Tap Buy in the row of Rice\nTap Buy in the row of Order 71");
  EXPECT_EQ(run, "PP");
  EXPECT_EQ(run.notes, "rice;order;");
}

TEST(Understanding, ARowThatIsNamedIsNotOneMentionedEarlier) {
  const auto run = run_in_browser(R"html(<table><tr><th>Owner<th>Status<tr><td>Ann Roe<td>Pending
      <tr><td>Max Poe<td>Denied</table>)html",
                                  R"(
    “Ann Roe”所在行的“Status”是“Pending”
    “Max Poe”那一行包含“Denied”
    “Max Poe”那一行包含“Pending”)",
                                  impatient);
  EXPECT_EQ(run, "PPF");
}

TEST(Understanding, ConditionsAndEndings) {
  const std::string page =
      R"html(<button onclick="note('yes'); this.remove()">Agree</button> <button onclick="note('skip')">Skip</button><p>Total 40)html";
  const auto run = run_in_browser(page, R"(
    If "Agree" is shown, tap Agree, otherwise tap Skip
    如果页面显示"Agree"，就点击Agree，否则点击Skip
    Tap "Agree" if it is there
    把Total记为[合计]。如果Total为[合计]，任务成功；否则任务失败
    如果页面显示"Agree"，任务成功)");
  EXPECT_EQ(run, "PPPPF");
  EXPECT_EQ(run.notes, "yes;skip;");
}

TEST(Understanding, AValueIsRememberedAsItIsWritten) {
  const std::string page = R"html(<input placeholder=Note oninput="note(value)">
    <p>Coupon: Plum-77X<p>取件码：<b>aB3ß</b><p>Room <span>Ⅱ East</span>)html";
  const auto run = run_in_browser(page, R"(
    Remember "Coupon" as [a]
    把"取件码"的值记为[b]
    Remember "Room" as [c]
    Type "[a] [b] [c]" into Note)");
  EXPECT_EQ(run, "PPPP");
  EXPECT_TRUE(run.notes.ends_with("Plum-77X aB3ß Ⅱ East;")) << run;
}

TEST(Understanding, AnEmptyFieldIsNotTakenForTheValueWrittenAboveIt) {
  const std::string page = "<p>Guest</p><input><p>Room <span>East</span></p><input>";
  const auto run = run_in_browser(page, R"(
    Remember "Guest" as [a]
    Remember the "Room" field as [b]
    Remember "Room" as [c])",
                                  impatient);
  EXPECT_EQ(run, "PPU");
}

TEST(Understanding, OnlyAKnownWordsAbsenceIsActedOn) {
  const auto run = run_in_browser(R"html(<button onclick="note('more')">More</button>)html", R"(
    If there is no settings button, tap More
    If there is no frobnicator button, tap More)",
                                  impatient);
  EXPECT_EQ(run, "PU");
  EXPECT_EQ(run.notes, "more;");
}

TEST(Understanding, AStandingConditionIsWatchedForOnTheWay) {
  const auto run =
      run_in_browser(R"html(<button onclick="d.showModal()">查询</button> <button onclick="note('booked')">预订</button>
    <dialog id=d><h2>公告</h2><p>请提前到达</p><button onclick="note('closed'); d.close()">知道了</button></dialog>)html",
                     "点击查询，再点击预订。途中如果遇到公告弹窗，要关闭这个弹窗");
  EXPECT_EQ(run, "P");
  EXPECT_EQ(run.notes, "closed;booked;");
}

TEST(Understanding, TheScreenSaysWhereALabelEnds) {
  const auto run = run_in_browser(R"html(<div onclick="note(event.target.textContent)"><button>保存</button>
    <button>保存并继续编辑</button> <button>Save</button> <button>Save and go back</button></div>)html",
                                  "点击保存并继续编辑\nTap Save and go back\n點選保存");
  EXPECT_EQ(run, "PPP");
  EXPECT_EQ(run.notes, "保存并继续编辑;Save and go back;保存;");
}

const char* const stock_page =
    R"html(<nav><ul><li><a href=#>Notes</a></ul></nav><article><h2>Notes</h2><p>Order milk</p></article>
  <table><tr><th>Item<th>Stock<th>State<th>Buyer<tr><th>Tea<td><input size=3 value=4 oninput="note('tea ' + value)"><td>Sold out<td>Ann
  <tr><th>Rice<td><input size=3 value=9 oninput="note('rice ' + value)"><td>In stock<td>Bob</table><p><label>Name <input></label>)html";

TEST(Understanding, ATablesColumnsNameItsControls) {
  const auto run = run_in_browser(
      stock_page, "In the Rice row, overwrite the Stock box with 7\nRice is In stock\nRice is Sold out", impatient);
  EXPECT_EQ(run, "PPF");
  EXPECT_TRUE(run.notes.ends_with("rice 7;") && !run.notes.contains("tea")) << run.notes;
}

TEST(Understanding, WhatCouldNotBeToldIsNeverTheAppsFailure) {
  EXPECT_EQ(run_in_browser(stock_page, "The cheapest thing we sell is \"Oats\"\n页面看起来很整齐", impatient), "UU");
  EXPECT_EQ(run_in_browser(stock_page, "The Notes card should no longer mention \"milk\"\nName: Ann", impatient), "FU");
}

TEST(Understanding, ABarNeedNotBeDeclared) {
  const auto run = run_in_browser(R"html(<body style="margin: 0" onclick="note(event.target.id)">
    <div style="position: fixed; top: 0; width: 100%; padding: 12px">Shop <button id=top>Help</button></div>
    <p style="padding-top: 300px"><button id=middle>Help</button>
    <div style="position: fixed; bottom: 0; padding: 12px"><button id=bottom>Help</button></div>)html",
                                  "Tap Help in the title bar\n点击底部导航栏中的Help");
  EXPECT_EQ(run, "PP");
  EXPECT_EQ(run.notes, "top;bottom;");
}

TEST(Understanding, LabelsAfterAnExpectationAreNotTapped) {
  const auto run =
      run_in_browser(R"html(<ul onclick="note('tapped')"><li><a href=#>绿茶</a><li><a href=#>大米</a></ul>)html",
                     "剩两条：绿茶、大米\nYou are on the Rice page", impatient);
  EXPECT_EQ(run, "PU");
  EXPECT_EQ(run.notes, "");
}

TEST(Understanding, RepeatsUntilAndReopens) {
  const auto run = run_in_browser(
      R"html(<p>Seats <b id=n>1</b></p><button onclick="n.textContent++; note('more')">More</button>
    <button onclick="note('open'); d.showModal()">Options</button><dialog id=d><p>Pick a seat<p><button onclick="d.close()">Done</button></dialog>)html",
      "Tap More until Seats is 4\nTap Options, then Done\nReopen the dialog\nThe page shows \"Pick a seat\"");
  EXPECT_EQ(run, "PPPP");
  EXPECT_EQ(run.notes, "more;more;more;open;open;");
}

TEST(Understanding, ValuesInTurnGoIntoFieldsInTurn) {
  const auto run = run_in_browser(
      R"html(<p oninput="note(event.target.id + event.target.value)"><input id=a size=1><input id=b size=1><input id=c size=1>)html",
      "从左到右依次输入4、8、2");
  EXPECT_EQ(run, "P");
  EXPECT_EQ(run.notes, "a4;b8;c2;");
}

TEST(Understanding, ADescribedPlaceIsPassedOverOnlyForAControlOfNoRow) {
  const auto run = run_in_browser(
      R"html(<div onclick="note(event.target.textContent)"><ul><li>李四 <button>删除</button></ul><button>下一批</button></div>)html",
      "点击页码旁边的下一批\n点击张某旁边的删除", impatient);
  EXPECT_EQ(run, "PU");
  EXPECT_EQ(run.notes, "下一批;");
}

TEST(Understanding, ComponentsAreReadAsTheyAreDrawn) {
  const auto run = run_in_browser(
      R"html(<x-field><label>Title <input></label></x-field> <x-switch>Beta</x-switch> <x-tab onclick="note('tab')"></x-tab>
    <div><div class=entry>Eggs</div><div class="done entry">Oil</div><div class=entry>Tea</div></div><script>
    customElements.define("x-field", class extends HTMLElement { get childNodes() { return [] } });
    customElements.define("x-switch", class extends HTMLElement { get checked() { throw new Error("not ready") } });
    customElements.define("x-tab", class extends HTMLElement { constructor() { super();
      this.attachShadow({mode: "open"}).innerHTML = "<button role=tab style='pointer-events: none'>Paid</button>" } });
    document.querySelector("x-tab").style.display = "inline-block"</script>)html",
      "Type \"Lunch\" into \"Title\"\nTap \"Paid\"\nThe list has 3 rows", impatient);
  EXPECT_EQ(run, "PPP");
  EXPECT_EQ(run.notes, "tab;");
}

}  // namespace
}  // namespace tapwright::rigs
