#include "language/case_table.hpp"

#include <gtest/gtest.h>

#include "base/text.hpp"

namespace tapwright {
namespace {

class CaseTable : public testing::Test {
 protected:
  std::vector<Case> cases(const std::string& csv) const {
    return cases_in({parse_csv(csv).value()}, "t.csv", book).value();
  }

  static std::string steps(const Case& one) {
    std::string text;
    for (const CaseStep& step : one.steps) text += step.text + "/";
    return text;
  }

  Phrasebook book = Phrasebook::load().value();
};

TEST_F(CaseTable, HeadsAreFoundUnderTitlesAndResultsFollowTheirSteps) {
  const auto found = cases(
      "登录模块测试用例;;;\n编写日期：2026;;;\n用例编号;用例名称（必填）;优先级;所属模块;前置条件;步骤;预期结果\n"
      "TC/1;登录;P0;账号、冒烟;已注册;\"1.点击A\n2.点击B\n3.点击C\";\"1.显示甲\n2./\n3.显示丙\"\n"
      "二、其他;;;\n"
      "TC2;退出;;;;1、点击A；2、输入1.5 3、点击C;\"1.显示甲\n2.显示乙\"\n");
  ASSERT_EQ(found.size(), 2U);
  EXPECT_EQ(found[0].title + found[0].member + found[0].priority + join(found[0].tags, "+"),
            "TC/1 登录TC-1P0账号+冒烟");
  EXPECT_EQ(found[0].notes, std::vector<std::string>{"前置条件: 已注册"});
  EXPECT_EQ(steps(found[0]), "点击A/预期：显示甲/点击B/点击C/预期：显示丙/");
  EXPECT_EQ(steps(found[1]), "点击A；/输入1.5/点击C/预期：显示甲/预期：显示乙/");
}

TEST_F(CaseTable, ACaseMayTakeARowForEachStep) {
  const auto found =
      cases("Title,Step,Expected Result\nBuy,Tap A,\"\"\"甲\"\" is shown\"\n,Tap B,\nBuy,Tap C,\nSell,Tap D,\n");
  ASSERT_EQ(found.size(), 2U);
  EXPECT_EQ(steps(found[0]), "Tap A/Expected: \"甲\" is shown/Tap B/Tap C/");
  EXPECT_EQ(steps(found[1]), "Tap D/");
}

TEST_F(CaseTable, ACaseWithoutStepsIsAnErrorAndDataHasNoCases) {
  EXPECT_TRUE(cases("name,phone\nAnn,1").empty());
  EXPECT_TRUE(cases_in({parse_csv("id,title,steps\n1,Buy,").value()}, "t.csv", book)
                  .error()
                  .message.contains("“1 Buy” has no steps"));
}

TEST_F(CaseTable, NoStepOrResultIsLostToTheSpellingOfItsHead) {
  for (const char* table :
       {"Title,Steps,Expected Behavior\na,Tap A,Done", "Title,Stpes,Expeced Result\na,Tap A,Done",
        "Title,Description,Steps to Reproduce,Expected\na,Why,Tap A,Done", "Title,Step,Action,Expected\na,1,Tap A,Done",
        "Title,Step #,Action,Executed,Expected Output\na,1,Tap A,,Done"})
    EXPECT_EQ(steps(cases(table).at(0)), "Tap A/Expected: Done/") << table;
  EXPECT_FALSE(cases_in({parse_csv("Title,Steps,Expected\na,Tap A,Done, and gone").value()}, "t.csv", book));
  EXPECT_FALSE(cases_in({parse_csv("Title,Step,Details,Expected\na,1,Tap A,Done").value()}, "t.csv", book));
  EXPECT_EQ(steps(cases("Title,Steps,Expected time\na,Tap A,5 min").at(0)), "Tap A/");
}

TEST_F(CaseTable, ACaseHasAttributesOnlyAboveItsSteps) {
  const Case one = parse_case(
                       "登录\n优先级：P1\n**Tags:** a, b\n时限：2分钟\n数据：users.csv\n测试数据：任意账号\n1. Tap "
                       "A\n2. Priority: High",
                       "d/c.txt", book)
                       .value();
  EXPECT_EQ(one.title + one.priority + join(one.tags, "+") + one.data.string(), "登录P1a+bd/users.csv");
  EXPECT_EQ(one.time_limit, Duration(120'000));
  EXPECT_EQ(one.notes.size(), 1U);
  EXPECT_EQ(steps(one), "Tap A/Priority: High/");
  EXPECT_EQ(steps(parse_case("Tags: a\nTap A\nPriority: High", "c.txt", book).value()), "Tap A/Priority: High/");
  EXPECT_TRUE(parse_case("Time limit: soon\n1. Tap A", "c.txt", book).error().message.starts_with("c.txt:1: "));
}

TEST_F(CaseTable, EachRowOfDataGivesTheCaseOnce) {
  const Case source = parse_case("Sign in\nData: d.csv\n1. Type ${user}", "c.txt", book).value();
  const auto rows = with_rows(source, {parse_csv("Accounts\n场景,User\n空,\n场景,User\n,Ann").value()}, book).value();
  ASSERT_EQ(rows.size(), 2U);
  EXPECT_EQ(rows[0].title + rows[0].values.at("user"), "Sign in [空]");
  EXPECT_EQ(rows[1].title + rows[1].values.at("user"), "Sign in [2]Ann");
  EXPECT_EQ(with_rows(source, {parse_csv("user\nuser\nAnn").value()}, book).value().size(), 2U);
  for (const char* bad : {"user", "user,age\nuser,age", "name\nAnn", "user,user\na,b", "user,age\nAnn,1,2"})
    EXPECT_FALSE(with_rows(source, {parse_csv(bad).value()}, book)) << bad;
}

}  // namespace
}  // namespace tapwright
