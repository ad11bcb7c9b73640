// Whole cases with no tree: ruled lists and tables, fields with no border, and pages that are zoomed out.
#include <gmock/gmock.h>

#include "rigs/browser_run.hpp"

namespace tapwright {
namespace {

using namespace rigs;

const RunSetup by_sight{.timeout = Duration(3000), .pixels = true, .continue_on_error = true};

TEST(ByPixels, ReadsATableByItsRules) {
  const BrowserRun result =
      run_in_browser(R"html(<style>table { margin: 80px 20px; border-collapse: collapse; width: 340px }
      td, th { border: 1px solid #bbb; padding: 10px; text-align: left }</style>
    <table><tr><th>Parcel<th>Courier<th>Status<tr><td>Lamp<td>Swift<td>Delivered<tr><td>Chair<td>Heron<td>Delayed
    <tr><td>Kettle<td>Swift<td>Packed</table>)html",
                     R"(
    The Status of Chair is "Delayed"
    The Status of Lamp is "Delayed"
    The table has 3 rows
    The table has 4 rows)",
                     by_sight);
  EXPECT_EQ(result, "PFPF");
}

TEST(ByPixels, CountsARuledListOnlyIfBothItsEndsAreInView) {
  const auto list_of = [](int rows) {
    std::string page = R"html(<style>ul { margin: 80px 20px; padding: 0; list-style: none; border: 1px solid #bbb }
      li { padding: 14px; border-bottom: 1px solid #bbb } li:last-child { border: 0 }</style><ul>)html";
    for (int row = 1; row <= rows; ++row) page += std::format("<li>Parcel number {}", row);
    return page;
  };
  EXPECT_EQ(run_in_browser(list_of(4), "The list has 4 rows\nThe list has 3 rows", by_sight), "PF");
  EXPECT_EQ(run_in_browser(list_of(30), "The list has 14 rows", by_sight), "U");
}

TEST(ByPixels, AThickUnderlineMakesAField) {
  const BrowserRun result = run_in_browser(R"html(<body style="background: #123"><input placeholder="Parcel number"
      oninput="note(value)" style="margin: 120px 20px; width: 300px; border: 0; border-bottom: 2px solid #6db; outline: 0;
      background: none; color: #fff; font-size: 22px">)html",
                                           "Type 7 into the field", {.pixels = true});
  EXPECT_EQ(result, "P");
  EXPECT_EQ(result.notes, "7;");
}

TEST(ByPixels, TellsAHintFromAValueOnceItHasGivenWay) {
  const BrowserRun result = run_in_browser(R"html(<input placeholder="Name of the parcel"
      style="margin: 80px 20px; width: 300px; padding: 10px; border: 1px solid #888"
      onkeydown="if (event.key == 'Enter') value = ''">)html",
                                           R"(
    Type "Lamp" into the field
    The field is empty
    Press Enter
    The field is empty)",
                                           by_sight);
  EXPECT_EQ(result, "PFPP");
}

TEST(ByPixels, ChangesAValueThatTurnsOutToBeADropDown) {
  const BrowserRun result = run_in_browser(R"html(<p style="margin: 80px 20px">Courier
      <select style="margin-left: 90px; border: 0; appearance: none; background: none" onchange="note(value)">
      <option>Swift<option>Heron</select>)html",
                                           "Change Courier from Swift to Heron", by_sight);
  EXPECT_EQ(result, "P");
  EXPECT_EQ(result.notes, "Heron;");
}

TEST(ByPixels, SplitsAMenuThatIsReadAsOneLine) {
  const BrowserRun result = run_in_browser(R"html(<style>a { margin: 6px }</style>
      <p style="margin: 80px 20px" onclick="note(event.target.textContent)"><a>Open</a><a>Sent</a><a>Returned</a>)html",
                                           "Tap Sent\nTap Open", by_sight);
  EXPECT_EQ(result, "PP");
  EXPECT_EQ(result.notes, "Sent;Open;");
}

TEST(ByPixels, CallsNothingAbsentFromThePageBehindADialog) {
  const BrowserRun result = run_in_browser(R"html(<p style="margin: 80px 20px">Lamp
      <p style="margin: 20px" onclick="if (confirm('Really throw it away?')) note('yes')">Discard)html",
                                           R"(
    Tap "Discard"
    "Lamp" is not shown
    If a dialog comes up, confirm it
    "Lamp" is shown)",
                                           by_sight);
  EXPECT_EQ(result, "PUPP");
  EXPECT_EQ(result.notes, "yes;");
}

TEST(ByPixels, TapsInTheRightPlaceAfterCapturesThatANavigationOvertook) {
  const BrowserRun result = run_in_browser(R"html(<p style="margin: 80px 20px" onclick="
      for (let hop = 0; hop < 40; hop++) setTimeout(() => { location.hash = hop; style.opacity = 1 - hop / 80 }, hop * 25)
      ">Wander<p style="margin: 400px 0 0 250px" onclick="note('arrived')">Arrive)html",
                                           "Tap \"Wander\"\nWait 2 seconds\nTap \"Arrive\"", {.pixels = true});
  EXPECT_EQ(result, "PPP");
  EXPECT_EQ(result.notes, "arrived;");
}

TEST(ByPixels, DoesNotBlameTheAppForLabelsThatAreReadAsOne) {
  const BrowserRun result =
      run_in_browser(R"html(<p style="margin: 80px 20px"><a>水果</a><a>蔬菜</a>)html", "点击“水果”按钮", by_sight);
  EXPECT_EQ(result, "U");
}

TEST(ByPixels, KnowsABoldCrossAsClose) {
  const BrowserRun result = run_in_browser(R"html(<body style="background: #db8b0b"><p style="margin: 80px 20px">Parcel
      <b style="float: right; font: bold 21px Arial; opacity: .2; text-shadow: 0 1px #fff" onclick="note('shut')">×</b>)html",
                                           "Tap the close icon", by_sight);
  EXPECT_EQ(result, "P");
  EXPECT_EQ(result.notes, "shut;");
}

}  // namespace
}  // namespace tapwright
