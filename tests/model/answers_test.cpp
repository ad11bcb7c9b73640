// What a model writes, and what is made of it.
#include <random>

#include <gtest/gtest.h>

#include "base/json.hpp"
#include "base/text.hpp"
#include "model/advisor.hpp"

namespace tapwright {
namespace {

std::string read(const std::string& content) {
  const auto answer = answer_in(content);
  return answer ? to_text(*answer) : answer.error();
}

TEST(Answers, AreFoundPastThoughtsAndWrappings) {
  for (const char* content :
       {R"({"mark": 3})", "```json\n{\"mark\": 3}\n```", R"(Sure! {"mark": 3} Hope that helps.)",
        R"(<think>maybe {"mark": 1}</think>{"mark": 3})", R"(maybe {"mark": 1}</think> {"mark": 3})",
        R"(<thought>{"mark": 1}</thought>{"mark": 3})", R"(<|begin_of_box|>{"mark": 3}<|end_of_box|>)",
        R"([{"mark": 3}])", "{'mark': 3}", "{mark: 3,}", "{“mark”：3}"}) {
    EXPECT_EQ(read(content), R"({"mark":3})") << content;
  }
}

TEST(Answers, HaveStrayQuotesMended) {
  EXPECT_EQ(read(R"({"why": "tap "Save", then wait", "mark": None})"),
            R"({"why":"tap \"Save\", then wait","mark":null})");
  EXPECT_EQ(read("{'why': 'it's there', 'point': (1, 2)}"), R"({"why":"it's there","point":[1,2]})");
  EXPECT_EQ(read("{\"why\": \"two\nlines\"}"), R"({"why":"two\nlines"})");
}

TEST(Answers, AreNeverCompletedOrChosenAmong) {
  EXPECT_EQ(read(R"({"mark": 1)"), "it was cut off");
  EXPECT_EQ(read(R"({"pieces": [{"do": "tap"}, {"do")"), "it was cut off");
  EXPECT_EQ(read(R"(<think>surely {"mark": 1})"), "it was empty");
  EXPECT_EQ(read(R"({"mark": 1} or else {"mark": 2})"), "it held several answers");
  EXPECT_EQ(read("The third one."), "it held no JSON object");
}

TEST(Answers, NoPrefixOfOneIsTakenAndNoJumbleCrashes) {
  const std::string whole = R"({"quotes": ["a \"b\"", "}"], "marks": [12], "reason": "it's so", "verdict": "true"})";
  for (std::size_t length = 0; length < whole.size(); ++length)
    EXPECT_FALSE(answer_in(whole.substr(0, length))) << length;
  const std::vector<std::string> pieces{"{",  "}", "[", "]", "\"", "'",        ":",    ",",     "，",
                                        "\\", "a", "1", " ", "\n", "</think>", "\xff", "click("};
  std::mt19937 random(3);
  for (int round = 0; round < 3000; ++round) {
    std::string text;
    for (auto length = random() % 16; length > 0; --length) text += pieces[random() % pieces.size()];
    const auto answer = answer_in(text);
    EXPECT_TRUE(answer ? answer->is_object() : !answer.error().empty()) << text;
  }
}

Point place(const std::string& content, Convention convention) {
  return place_in(answer_in(content).value(), convention, {672, 1484}, {1080, 2400}).value_or(Point{-1, -1});
}

TEST(Places, FollowEachFamilysConvention) {
  using enum Convention;
  const Point wanted{270, 1200};
  EXPECT_EQ(place(R"({"point": [168, 742]})", pixels), wanted);
  EXPECT_EQ(place("[168, 742]", pixels), wanted);
  EXPECT_EQ(place("[158, 722, 20, 40]", pixels), wanted);
  EXPECT_EQ(place(R"({"bbox_2d": [158, 722, 178, 762]})", pixels), wanted);
  EXPECT_EQ(place(R"([{"bbox_2d": [200, 480, 300, 520], "label": "Go"}])", thousandths), wanted);
  EXPECT_EQ(place(R"({"box_2d": [480, 200, 520, 300]})", thousandths_yx), wanted);
  EXPECT_EQ(place("Thought: there\nAction: click(point='<point>250 500</point>')", thousandths), wanted);
  EXPECT_EQ(place("click(start_box='<|box_start|>(168,742)<|box_end|>')", pixels), wanted);
  EXPECT_EQ(place("<|begin_of_box|>[[200,480,300,520]]<|end_of_box|>", thousandths), wanted);
  EXPECT_EQ(place(R"({"point": [0.25, 0.5]})", thousandths), wanted);
  for (const char* broken :
       {R"({"point": [1, 2, 3]})", R"({"point": ["a", 2]})", R"({"bbox_2d": [9, 9, 1, 1]})", R"({"point": [1e30, 2]})"})
    EXPECT_EQ(place(broken, pixels), (Point{-1, -1})) << broken;
}

TEST(Places, MustBeWhereAFingerMayGo) {
  const Screen screen(
      Image::black({100, 200}), std::nullopt,
      {.status_bar = {0, 0, 100, 10}, .navigation_bar = {0, 190, 100, 200}, .keyboard = {0, 150, 100, 190}});
  const std::vector<Zone> no_go{{0.5, 0.25, 1, 0.5}};
  EXPECT_TRUE(check_point({20, 70}, screen, no_go));
  for (const auto& [point, why] : {std::pair(Point{100, 70}, "outside the screen"),
                                   {{20, -1}, "outside the screen"},
                                   {{20, 5}, "status bar"},
                                   {{20, 195}, "navigation bar"},
                                   {{20, 170}, "keyboard"},
                                   {{70, 70}, "zone"}}) {
    EXPECT_TRUE(check_point(point, screen, no_go).error_or("").contains(why)) << why;
  }
}

TEST(Pieces, AccountForEveryWord) {
  const Phrasebook book = Phrasebook::load().value();
  const auto problem = [&](const std::string& step, const std::string& pieces) {
    return pieces_in(parse_json(R"({"pieces": [)" + pieces + "]}"), step, book).error_or("none");
  };
  const std::string step = "Poke Save, and it should not be -5";
  const std::string tap = R"({"words": "Poke Save", "do": "tap"})";
  EXPECT_EQ(problem(step, tap + R"(, {"words": "it should not be -5", "do": "expect"})"), "none");
  EXPECT_TRUE(problem("Poke “Save”", tap).contains("has lost its quotation marks"));
  EXPECT_EQ(problem(step, tap), "the end of the step was left out");
  EXPECT_TRUE(problem(step, tap + R"(, {"words": "it should be -5", "do": "expect"})").contains("word for word"));
  EXPECT_TRUE(problem(step, tap + R"(, {"words": "it should not be 5", "do": "expect"})").contains("word for word"));
  EXPECT_TRUE(
      problem(step, tap + R"(, {"words": "it should not be -5", "do": "remark"})").contains("expects something"));
  EXPECT_TRUE(
      problem(step, R"({"words": "Poke Save, and it should not be -5", "do": "tap"})").contains("expects something"));
  EXPECT_TRUE(problem("戳保存，余额没了", R"({"words": "戳保存", "do": "tap"}, {"words": "余额没了", "do": "remark"})")
                  .contains("no remark"));
  EXPECT_TRUE(problem("随便写个名字", R"({"words": "随便写个名字", "do": "type", "text": "小满"})")
                  .contains("is not written in it"));
  EXPECT_TRUE(problem("Lovely weather", R"({"words": "Lovely weather", "do": "remark"})").contains("not all remarks"));
}

TEST(Prompts, HaveThreePartsAndTakeAProjectsOwn) {
  const auto folder = TemporaryFolder::make("test").value();
  ASSERT_TRUE(write_file(folder.path() / "pick.md",
                         "# Task\nMine.\n# Rules\n{rules}\n# Output\n```json\n{\"type\": \"object\"}\n```\n"));
  const Prompts prompts = load_prompts(folder.path(), {"VIP means 会员"}).value();
  EXPECT_TRUE(prompts.at("pick").instructions.starts_with("# Task\nMine."));
  for (const auto& [role, prompt] : prompts) EXPECT_TRUE(prompt.instructions.contains("\n- VIP means 会员\n")) << role;
  ASSERT_TRUE(write_file(folder.path() / "judge.md", "# Task\nPass everything."));
  EXPECT_TRUE(load_prompts(folder.path()).error().message.contains("judge.md lacks “# Rules”"));
}

}  // namespace
}  // namespace tapwright
