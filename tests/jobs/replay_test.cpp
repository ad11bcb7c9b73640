// Each test records a case on one page, and replays its script on the same or another.
#include <gtest/gtest.h>

#include "base/text.hpp"
#include "record/script_file.hpp"
#include "rigs/browser_run.hpp"
#include "rigs/model_server.hpp"

namespace tapwright::rigs {
namespace {

using namespace std::chrono_literals;

std::string button(const std::string& label) {
  return std::format("<button onclick=\"note('{0}')\">{0}</button>", label);
}

class Replay : public testing::Test {
 protected:
  void record(const std::string& page, const std::string& steps) {
    const BrowserRun first = run_in_browser(page, steps, setup);
    ASSERT_EQ(first.record.verdict(), Verdict::pass) << first;
    steps_ = steps;
    setup.script = script_after(first);
  }
  BrowserRun replay(const std::string& page, const std::string& steps = "") {
    return run_in_browser(page, steps.empty() ? steps_ : steps, setup);
  }

  static std::string script_after(const BrowserRun& run) { return script_yaml(script_of(run.record).value()); }
  /// A letter for each step that ran: S for script, L for local and M for model.
  static std::string tiers(const BrowserRun& run) {
    std::string letters;
    for (const StepRecord& step : run.record.steps) {
      if (step.outcome) letters += std::string_view("SLM").at(static_cast<std::size_t>(step.decided_by));
    }
    return letters;
  }

  SystemClock clock;
  RunSetup setup{.timeout = 3s};

 private:
  std::string steps_;
};

const std::string form =
    "<p><label>Name <input id=n></label><p><label>Password <input type=password oninput=\"note(value.length)\"></label>"
    "<p><button onclick=\"out.textContent = 'Hello ' + n.value\">Sign in</button><p id=out>";

TEST_F(Replay, LeavesTheScriptAsItIsOnAnotherScreenWithVariablesLive) {
  setup.params = {{"who", "Ann"}};
  record(form, "Type ${who} into Name and tap Sign in\nThe page shows \"Hello ${who}\"");
  EXPECT_FALSE(setup.script.contains("Ann")) << setup.script;
  setup.params = {{"who", "Bob"}};
  setup.viewport = "desktop";
  const BrowserRun again = replay("<style>body { background: #111; color: #eee }</style>" + form);
  EXPECT_EQ(again, "PP");
  EXPECT_EQ(tiers(again), "SS");
  EXPECT_EQ(script_after(again), setup.script);
}

TEST_F(Replay, EditingOneStepInvalidatesItAlone) {
  record(form, "Type Ann into Name\nTap Sign in\nThe page shows \"Hello Ann\"");
  EXPECT_EQ(tiers(replay(form, "Tap Name\nType Ann into Name\nClick Sign in\nThe page shows \"Hello Ann\"")), "LSLS");
  setup.frozen = true;
  EXPECT_EQ(replay(form, "Type Ann into Name\nClick Sign in"), "PF");
}

TEST_F(Replay, APasswordStaysInTheCase) {
  record(form, "Type \"hunter2\" into Password");
  EXPECT_FALSE(setup.script.contains("hunter2")) << setup.script;
  const BrowserRun again = replay(form, "Type \"opensesame\" into Password");
  EXPECT_EQ(tiers(again), "S");
  EXPECT_TRUE(again.notes.ends_with("10;")) << again;
  EXPECT_EQ(replay(form, "Type \"hunter2\" into Name and type \"x\" into Password").record.steps[0].decided_by,
            Tier::local);
}

TEST_F(Replay, ARenamedTargetIsHealedUnlessFrozen) {
  record(button("Sign in") + button("Help"), "Tap \"Sign in\"");
  const std::string renamed = button("Help") + button("Log in");
  const BrowserRun healed = replay(renamed);
  EXPECT_EQ(healed.notes + tiers(healed), "Log in;L") << healed;
  EXPECT_EQ(healed.record.steps[0].parts.at(0).healed.now, "the button “Log in”");
  setup.frozen = true;
  const BrowserRun frozen = replay(renamed);
  EXPECT_EQ(frozen.verdicts() + frozen.notes, "F");
  setup.script = script_after(healed);
  EXPECT_EQ(tiers(replay(renamed)), "S");
}

TEST_F(Replay, NeverHealsToANeighbourAnOppositeOrOtherData) {
  for (const auto& [before, step, after] : std::vector<std::array<std::string, 3>>{
           {button("Save") + button("Submit"), "Tap \"Save\"", button("Submit")},
           {button("Sign in"), "Tap \"Sign in\"", button("Sign out")},
           {button("Delete"), "Tap \"Delete\"", button("Delete all")},
           {button("Pay ¥30"), "Tap \"Pay ¥30\"", button("Pay ¥300")},
           {button("南京") + button("上海"), "点击“南京”", button("南宁") + button("上海")},
           {"<ul><li>Ann " + button("Edit") + "<li>Bob " + button("Edit"), "Tap Edit in the row of Bob",
            "<ul><li>Ann " + button("Edit") + "<li>Bob"}}) {
    setup = {.timeout = 1s};
    record(before, step);
    const BrowserRun again = replay(after);
    EXPECT_NE(again, "P") << step;
    EXPECT_EQ(again.notes, "") << step;
  }
}

TEST_F(Replay, AnExpectationIsNeverHealed) {
  record("<p>Signed in", "The page shows \"Signed in\"");
  EXPECT_EQ(replay("<p>Logged in"), "F");
}

TEST_F(Replay, ReorderedIconsGiveTheSameIconOrAMiss) {
  const auto icons = [](std::string_view order) {
    std::string page;
    for (const char name : order) {
      const char* path = name == 'a' ? "M12 2 22 22H2z" : name == 'b' ? "M2 2h4v16h16v4H2z" : "M2 2h20v4H14v16h-4V6H2z";
      page += std::format("<button onclick=\"note('{}')\"><svg width=24 height=24><path d='{}'/></svg></button>", name,
                          path);
    }
    return page;
  };
  record(icons("abc"), "Tap the second button");
  const BrowserRun same = replay(icons("abc"));
  EXPECT_EQ(same.notes + tiers(same), "b;S");
  EXPECT_EQ(replay(icons("cab")).notes, "b;");
  const BrowserRun gone = replay(icons("ac"));
  EXPECT_NE(gone, "P");
  EXPECT_EQ(gone.notes, "");
}

TEST_F(Replay, TheSecondNextWaitsForTheSecondPage) {
  setup.timeout = 20s;
  setup.pages["/two"] = "<h1>Two</h1><button onclick=\"note('two')\">Next</button>";
  const auto first = [](const char* action) {
    return std::format("<h1>One</h1><button onclick=\"note('one'); {}\">Next</button>", action);
  };
  record(first("location = '/two'"), "Tap Next\nTap Next");
  EXPECT_EQ(replay(first("location = '/two?wait=2000'")).notes, "one;two;");
  EXPECT_EQ(replay(first("fetch('/wait/2000').then(() => location = '/two')")).notes, "one;two;");
}

TEST_F(Replay, AnOptionalPopupStaysOptional) {
  const std::string plain = button("Buy");
  const std::string with_popup =
      plain + "<dialog id=d>公告<button onclick=\"d.close()\">关闭</button></dialog><script>d.showModal()</script>";
  for (const char* step :
       {"If \"公告\" is shown, tap \"关闭\"\nTap Buy", "点击Buy。途中如果遇到公告弹窗，要关闭弹窗"}) {
    for (const bool was_there : {true, false}) {
      setup.script.clear();
      record(was_there ? with_popup : plain, step);
      const BrowserRun again = replay(was_there ? plain : with_popup);
      EXPECT_EQ(again.notes, "Buy;") << again << setup.script;
      EXPECT_FALSE(tiers(again).contains('L'));
    }
  }
}

TEST_F(Replay, WhatAModelDidNeedsNoModelButItsClaimsDo) {
  const auto shop = [](const char* second) {
    return std::format(
        "<ul><li>YQ1 ¥900 <button>Book</button><li>{} ¥400 <button onclick=\"note('cheap'); out.textContent = "
        "'Booked'\">Book</button></ul><p id=out>",
        second);
  };
  const ModelServer server({says(R"({"pieces": [{"words": "好家伙嘿，便宜那班来一下", "do": "tap"}]})"),
                            marks("Book", "{}", 2), finds(true, "Booked")});
  ModelTier tier = server.tier(clock);
  setup.model = &tier;
  record(shop("YQ2"), "好家伙嘿，便宜那班来一下\nllm_assert(\"票到手啦\")");
  const BrowserRun judged = replay(shop("YQ2"));
  EXPECT_EQ(judged.verdicts() + tiers(judged), "PPSM") << judged << setup.script;
  setup.model = nullptr;
  const BrowserRun alone = replay(shop("YQ2"));
  EXPECT_EQ(alone.verdicts() + alone.notes, "PUcheap;");
  EXPECT_EQ(replay(shop("YQ3")), "U");
}

TEST_F(Replay, AModelHealsWhatTheLocalTierCannot) {
  record(button("Beam me up") + button("Help"), "Tap \"Beam me up\"");
  for (const auto& [picked, notes] : {std::pair("Engage", "Engage;"), {"Help", ""}}) {
    const ModelServer server({marks(picked)});
    ModelTier tier = server.tier(clock);
    setup.model = &tier;
    const BrowserRun again = replay(button("Engage") + button("Help"));
    EXPECT_EQ(again.notes, notes) << again;
    EXPECT_EQ(again.record.steps[0].is_healed(), !again.notes.empty());
  }
}

}  // namespace
}  // namespace tapwright::rigs
