#include "language/case_draft.hpp"

#include <random>

#include <gtest/gtest.h>

namespace tapwright {
namespace {

const Phrasebook& book() {
  static const Phrasebook loaded = Phrasebook::load().value();
  return loaded;
}

TEST(CaseDraft, KeepsTheFilesOwnKeysAndEveryOtherLine) {
  const std::string text = "用例名称：登录\n优先级：P0\n标签：冒烟\n// 备注\n\n1、点击\"登录\"\n";
  CaseDraft draft = CaseDraft::of(text, book());
  EXPECT_EQ(draft.title + draft.priority + draft.body, "登录P0标签：冒烟\n// 备注\n\n1、点击\"登录\"\n");
  EXPECT_EQ(draft.text(), text);
  draft.title = "退出\n登录";
  draft.priority = "";
  EXPECT_EQ(draft.heading(), "用例名称：退出 登录\n");
}

TEST(CaseDraft, AFileWithNoStepYetHasItsTitle) {
  const CaseDraft draft = CaseDraft::of("# Sign in\nPriority: P1\n", book());
  EXPECT_EQ(draft.title + "|" + draft.priority + "|" + draft.body, "Sign in|P1|");
}

TEST(CaseDraft, ChangingTheHeadingNeverChangesAStep) {
  const std::vector<std::string> heads{
      "", "# Tap Save\n", "Title: P1\n", "Shopping\n\n", "// note\n# Cart\nPriority: P1\n", "Tags: a\n"};
  const std::vector<std::string> bodies{"1. Tap Save\n2. Priority: P1", "Tap Save\nPriority: P1\n",
                                        "- Tap Save\n- Go back"};
  const auto steps_of = [](const std::string& text) {
    std::vector<std::string> steps;
    for (const CaseStep& step : parse_case(text, "a.txt", book()).value().steps) steps.push_back(step.text);
    return steps;
  };
  std::mt19937 random(7);
  for (int turn = 0; turn < 60; ++turn) {
    const std::string text = heads[random() % heads.size()] + bodies[random() % bodies.size()];
    CaseDraft draft = CaseDraft::of(text, book());
    draft.title = std::array{"Tap Delete", "1. 点击删除", "Priority: P3"}.at(random() % 3);
    draft.priority = std::array{"", "P2"}.at(random() % 2);
    EXPECT_EQ(steps_of(draft.text()), steps_of(text)) << draft.text();
    const Case parsed = parse_case(draft.text(), "a.txt", book()).value();
    EXPECT_EQ(parsed.title + parsed.priority, draft.title + draft.priority) << draft.text();
  }
}

}  // namespace
}  // namespace tapwright
