#include "language/case_file.hpp"

#include <gtest/gtest.h>

#include "base/text.hpp"
#include "language/variables.hpp"

namespace tapwright {
namespace {

const Phrasebook& book() {
  static const Phrasebook loaded = Phrasebook::load().value();
  return loaded;
}

/// "title: 1=step 2=step"
std::string outline(std::string_view text) {
  const auto parsed = parse_case(text, "dir/login.txt", book());
  if (!parsed) return parsed.error().message;
  std::string result = parsed->title + ":";
  for (const CaseStep& step : parsed->steps) result += std::format(" {}={}", step.number, step.text);
  return result;
}

TEST(CaseFile, ReadsEveryKindOfNumberingAndBullet) {
  const std::vector<std::pair<std::string, std::string>> markers{{"1. ", "2. "},
                                                                 {"1.", "2."},
                                                                 {"1、", "2、"},
                                                                 {"1) ", "2) "},
                                                                 {"１．", "２．"},
                                                                 {"（1）", "（2）"},
                                                                 {"(1) ", "(2) "},
                                                                 {"Step 1: ", "step 2 - "},
                                                                 {"步骤1：", "步骤二："},
                                                                 {"第一步，", "第2步 "},
                                                                 {"①", "②"},
                                                                 {"一、", "二、"},
                                                                 {"1\t", "2\t"},
                                                                 {"- ", "* "},
                                                                 {"•", "· "},
                                                                 {"- [ ] ", "- [x] "},
                                                                 {"1. ", "1. "},
                                                                 {"", ""},
                                                                 {"\u3000", "\t"}};
  for (const auto& [first, second] : markers) {
    EXPECT_EQ(outline(std::format("{}Tap Save\n{}点击返回\n", first, second)), "login: 1=Tap Save 2=点击返回") << first;
  }
}

TEST(CaseFile, KeepsTheWrittenNumbers) {
  EXPECT_EQ(outline("1. Tap A\n# 2. Tap B\n3. Tap C"), "login: 1=Tap A 3=Tap C");
}

TEST(CaseFile, ANumberThatStartsASentenceIsNoMarker) {
  EXPECT_EQ(outline("1 row is shown\n2.5 is shown"), "login: 1=1 row is shown 2=2.5 is shown");
  EXPECT_EQ(outline("1. Tap A\n2.3 rows are shown"), "login: 1=Tap A 2=3 rows are shown");
}

TEST(CaseFile, FindsTheTitle) {
  for (const char* top :
       {"登录成功\n", "# 登录成功\n", "用例名称：登录成功\n测试步骤：\n", "Title: 登录成功\n\n", "登录成功\n====\n"}) {
    EXPECT_EQ(outline(std::string(top) + "1. Tap A"), "登录成功: 1=Tap A") << top;
  }
  EXPECT_EQ(outline("点击删除后列表清空\n前置条件：已登录\n1. Tap A"), "点击删除后列表清空: 1=Tap A");
  EXPECT_EQ(outline("Signing in\n\nTap A\nTap B"), "Signing in: 1=Tap A 2=Tap B");
}

TEST(CaseFile, NeverLosesAStepAsATitle) {
  EXPECT_EQ(outline("Tap A\n\nTap B"), "login: 1=Tap A 2=Tap B");
  EXPECT_EQ(outline("Wiggle A\nTap B"), "login: 1=Wiggle A 2=Tap B");
  EXPECT_EQ(outline("Tap A\n2. Tap B"), "login: 1=Tap A 2=Tap B");
  EXPECT_EQ(outline("Tap A\nTap B\n3. Tap C"), "login: 1=Tap A 2=Tap B 3=Tap C");
  EXPECT_EQ(outline("Tap A\nTap B\n- Tap C"), "login: 1=Tap A 2=Tap B 3=Tap C");
  EXPECT_EQ(outline("# Title\nTap A\n- Tap B"), "Title: 1=Tap A 2=Tap B");
  EXPECT_EQ(outline("1. Tap A\n   预期：页面显示\"B\""), "login: 1=Tap A\n预期：页面显示\"B\"");
}

TEST(CaseFile, NoStepsIsAnError) {
  EXPECT_EQ(outline(" \n\n"), "dir/login.txt is empty");
  EXPECT_EQ(outline("# Title\n// later\n1.\n"), "dir/login.txt has no steps, only a title or comments");
}

TEST(Variables, AreFilledInOnceAndStayText) {
  const Variables variables = [](const std::string& name) {
    return name == "A" ? std::optional<std::string>("${B}\"") : std::nullopt;
  };
  EXPECT_EQ(expand("x${A}y $${A} $A", variables).value(), "x${B}\"y ${A} $A");
  EXPECT_TRUE(expand("${B}", variables).error().message.starts_with("${B} has no value"));
}

TEST(Phrasebook, AProjectsOwnFileIsCheckedLineByLine) {
  const auto folder = TemporaryFolder::make("test").value();
  const auto complaint = [&](std::string_view yaml) {
    const std::array files{folder.path() / "own.yaml"};
    EXPECT_TRUE(write_file(files[0], yaml));
    const auto loaded = Phrasebook::load(files);
    return loaded ? "" : replace_all(loaded.error().message, folder.path().string() + "/", "");
  };
  EXPECT_EQ(complaint("rules:\n  tap: poke|戳\n"), "");
  EXPECT_EQ(complaint("rules:\n  tap: (poke\n"), "own.yaml:2: in “(poke”: ( is never closed");
  EXPECT_EQ(complaint("rules:\n  tap: <pok>\n"), "own.yaml:2: the rule “tap” refers to <pok>, which is not a rule");
  EXPECT_EQ(complaint("rule:\n  tap: poke\n"), "own.yaml:1: “rule” is not known here; did you mean rules?");
}

}  // namespace
}  // namespace tapwright
