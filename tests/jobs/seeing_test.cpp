// Controls, icons and relations from pixels alone, on screens that a real browser draws.
#include <gmock/gmock.h>

#include "engine/query.hpp"
#include "locate/judge.hpp"
#include "rigs/stage.hpp"
#include "vision/pixels.hpp"
#include "vision/pp_ocr.hpp"
#include "vision/weights.hpp"

namespace tapwright {
namespace {

using namespace rigs;

constexpr const char* kit = R"html(<style>
  body { margin: 0; color: #222 } header, .row { display: flex; gap: 22px; align-items: center; padding: 14px 18px }
  .row span, header span { flex: 1 } svg { width: 24px; height: 24px; fill: none; stroke: #333; stroke-width: 2 }
  .switch { width: 46px; height: 26px; border-radius: 13px; background: #bbb; position: relative }
  .switch::after { content: ""; position: absolute; inset: 3px 23px 3px 3px; border-radius: 50%; background: #fff }
  .switch.on { background: #2a6df4 } .switch.on::after { inset: 3px 3px 3px 23px }
  input[type=checkbox] { width: 20px; height: 20px } button { border: 0; border-radius: 8px; color: #fff; width: 140px; height: 44px }
  input[type=text] { width: 200px; border: 1px solid #888; border-radius: 4px }
  </style>)html";

constexpr const char* settings_page = R"html(
  <header><svg id=back viewBox="0 0 24 24"><path d="M20 12H5M11 5l-7 7 7 7"/></svg><span>Network</span>
    <svg id=search viewBox="0 0 24 24"><circle cx=10 cy=10 r=6.5 /><path d="M15 15l6 6"/></svg>
    <svg id=bin viewBox="0 0 24 24"><path d="M3 6h18M9 6V3h6v3M6 6l1 15h10l1-15M10 10v7M14 10v7"/></svg>
    <svg id=own viewBox="0 0 24 24"><path d="M2 3l7 18 3-12 10 4M2 21L22 3M17 21h5"/></svg></header>
  <div class=row><span id=wifi>Wireless</span><div id=first class="switch on"></div></div>
  <div class=row><span id=data>Mobile data</span><div id=second class=switch></div></div>
  <div class=row><span>Roaming</span><input id=box type=checkbox checked></div>
  <div class=row><span>Monthly plan</span><b id=price>$12.50</b></div>
  <div class=row>Email <input id=email type=text></div>
  <div class=row><button id=in style="background: #1a9c4b">Sign in</button><button id=later style="background: #d22">Send later</button></div>)html";

class Seeing : public StageTest {
 protected:
  void look_at(const std::string& html) {
    // Each thing with an id tells where it is, in the phone's pixels.
    show(Driver::agent,
         {{"/", kit + html + R"html(<script>onload = () => tell([...document.querySelectorAll("[id]")].map((e) => {
      const r = e.getBoundingClientRect();
      return `#${e.id} ` + [2 * r.left, 2 * r.top + 48, 2 * r.right, 2 * r.bottom + 48].map(Math.round).join(" ");
    }).join(";") + ";done")</script>)html"}});
    places_ = await_told("done");
    look_again();
  }

  void look_again(const Path& own_icons = {}, std::optional<Tree> tree = {}) {
    IconReader icons(default_models_folder(), own_icons);
    screen = Screen(handset->screen(), std::move(tree));
    ASSERT_TRUE(screen.read_pixels({ocr_, &icons}));
  }

  Box place_of(const std::string& id) const {
    std::istringstream numbers(places_.substr(places_.find("#" + id + " ") + id.size() + 1));
    Box box;
    numbers >> box.left >> box.top >> box.right >> box.bottom;
    return box;
  }

  Answer ask(const std::string& query) const { return answer_query(query, {screen, book_, Vocabulary()}); }

  void expect_answers(std::initializer_list<std::pair<std::string, std::string>> answers) const {
    for (const auto& [query, id] : answers) {
      const Answer answer = ask(query);
      EXPECT_TRUE(id.empty() ? !answer.found : answer.found && place_of(id).contains(answer.found->box.center()))
          << query << ": " << answer.reason;
    }
  }

  Screen screen;

 private:
  std::string places_;
  PpOcr ocr_{default_weights_folder()};
  Phrasebook book_ = Phrasebook::load().value();
};

TEST_F(Seeing, FindsIconsControlsAndWhatIsPlacedByThem) {
  look_at(settings_page);
  expect_answers({{"返回箭头", "back"},
                  {"the magnifying glass", "search"},
                  {"trash can", "bin"},
                  {"删除图标", "bin"},
                  {"the share icon", ""},
                  {"the icon in the top left corner", "back"},
                  {"the switch next to Mobile data", "second"},
                  {"the first switch", "first"},
                  {"the Roaming checkbox", "box"},
                  {"the price of Monthly plan", "price"},
                  {"the Email field", "email"},
                  {"the red button", "later"},
                  {"绿色的按钮", "in"},
                  {"the blue button", ""},
                  {"the text between Wireless and Roaming", "data"},
                  {"log in", "in"},
                  {"登录", "in"},
                  {"sign up", ""},
                  {"log out", ""},
                  {"send", ""},
                  {"\"Log in\"", ""},
                  {"09:41", ""}});
  for (const auto& [query, checked] :
       {std::pair("the first switch", true), {"the last switch", false}, {"the Roaming checkbox", true}}) {
    EXPECT_EQ(screen[ask(query).found.value().element].checked, checked) << query;
  }
  EXPECT_FALSE(screen.system_ui().navigation_bar.empty());
}

TEST_F(Seeing, LearnsAProjectsOwnIconFromOnePicture) {
  look_at(settings_page);
  expect_answers({{"金币图标", ""}});
  const TemporaryFolder library = TemporaryFolder::make("test").value();
  ASSERT_TRUE(add_own_icon(cut_out(screen.frame(), place_of("own")).shrunk_to(44), "金币", library.path()));
  EXPECT_FALSE(add_own_icon(screen.frame(), "whole screen", library.path()));
  EXPECT_FALSE(add_own_icon(cut_out(screen.frame(), place_of("own")), "../up", library.path()));
  look_again(library.path());
  expect_answers({{"金币图标", "own"}, {"trash can", "bin"}});
}

TEST_F(Seeing, WhatADialogDimsOrAKeyboardCoversIsNotThere) {
  look_at(std::string(settings_page) + R"html(<div style="position: fixed; inset: 0; background: #0009"></div>
    <div style="position: fixed; inset: 440px 30px auto; padding: 20px; background: #fff; border-radius: 12px">
    <p>Delete this plan?<p><span id=ok>OK</span></div>)html");
  expect_answers({{"OK in the dialog", "ok"}, {"Roaming", ""}, {"trash can", ""}});
}

TEST_F(Seeing, KnowsTheKeyboardAndTabs) {
  look_at(
      R"html(<div class=row style="text-align: center"><span>News</span><span id=sport>Sport</span><span>Weather</span></div><input id=f type=text>)html");
  handset->press(place_of("f").center(), Touch::tap);
  look_again();
  expect_answers({{"the second tab", "sport"}, {"English", ""}, {"Search", ""}});
  EXPECT_GT(share_inside(handset->layout().keyboard, screen.system_ui().keyboard), 0.85);
}

TEST_F(Seeing, DropsWhatATreeListsAndThePixelsContradict) {
  look_at(settings_page);
  const auto text = [&](const std::string& words, const std::string& id) {
    return Node{.role = Role::text, .parent = 0, .box = place_of(id), .seen = place_of(id), .text = words};
  };
  look_again(
      {},
      Tree{{{.box = screen.bounds(), .seen = screen.bounds()}, text("Wireless", "wifi"), text("Bluetooth", "data")}});
  expect_answers({{"Wireless", "wifi"}, {"Bluetooth", ""}, {"Mobile data", "data"}});
  const Claim absent{{.words = tapwright::Words{"Bluetooth"}}, predicate::Shown{}, true};
  EXPECT_EQ(judge(absent, {screen, Phrasebook::load().value(), Vocabulary()}).outcome.verdict, Verdict::undecided);
  EXPECT_LT(ask("Wireless").found.value().box.width() * 2, place_of("wifi").width());
}

TEST_F(Seeing, ACaseActsByIconsAndMeaningButNeverJudgesByMeaning) {
  const BrowserRun result = run_in_browser(std::string(kit) + settings_page + R"html(<script>
      onclick = (event) => note(event.target.closest("[id]").id); second.onclick = () => second.classList.toggle("on")</script>)html",
                                           R"(
    Tap the trash can icon
    Turn on the "Wireless" switch
    Turn on the "Mobile data" switch
    The "Mobile data" switch is on
    tap log in
    The page shows "Log in"
    Tap "Log in")",
                                           {.timeout = Duration(4000), .pixels = true, .continue_on_error = true});
  EXPECT_EQ(result, "PPPPPFF");
  EXPECT_EQ(result.notes, "bin;second;in;");
}

}  // namespace
}  // namespace tapwright
