#include <gmock/gmock.h>

#include "jobs/relay/dialogs.hpp"
#include "jobs/relay/mapping.hpp"
#include "jobs/relay/regions.hpp"
#include "rigs/must.hpp"

namespace tapwright::relay {
namespace {

using rigs::must;
using testing::HasSubstr;

class RelayRules : public testing::Test {
 protected:
  Path write(const std::string& name, const std::string& text) const {
    must(write_file(folder.path() / name, text));
    return folder.path() / name;
  }
  RuleBook rules_of(const std::string& text) const { return must(RuleBook::load(write("rules.yaml", text))); }
  Instruction read(const RuleBook& rules, const std::string& prompt, const std::string& device = "") const {
    return Mapper{rules, book, earlier, device}.read(prompt);
  }

  TemporaryFolder folder = TemporaryFolder::make("rules").value();
  Phrasebook book = must(Phrasebook::load({}));
  Values earlier;
};

TEST_F(RelayRules, TheExampleMapsItsScenariosInBothLanguages) {
  const RuleBook rules = must(RuleBook::load("examples/rtt/rules.yaml"));
  for (const auto& [prompt, rule] : std::map<std::string, std::string>{
           {"Make a voice call from the UE to 5552001, then press OK.", "call"},
           {"请使用被测终端拨打 5552001，接通后点击确定。", "call"},
           {"Upgrade the call to RTT on the UE, then press OK.", "upgrade"},
           {"请在终端上将通话升级为 RTT，完成后点击确定。", "upgrade"},
           {"Does the UE show that the call is in RTT mode?", "verify upgrade"},
           {"终端是否已进入 RTT 通话？", "verify upgrade"},
           {R"(Send the RTT message "hang up now" from the UE, then press OK.)", "send"},
           {"请在终端上发送 RTT 消息“你好”，然后点击确定。", "send"},
           {"Does the UE show the message that was sent?", "verify sent"},
           {"终端上是否显示了已发送的消息？", "verify sent"},
           {R"(Did the UE receive the message "amber 22"?)", "verify received"},
           {"终端是否收到消息“amber 22”？", "verify received"},
           {"Downgrade the call from RTT to voice, then press OK.", "downgrade"},
           {"请将 RTT 通话降级为语音通话，完成后点击确定。", "downgrade"},
           {"Is the UE back in a voice call?", "verify downgrade"},
           {"终端是否已回到语音通话？", "verify downgrade"},
           {"Hang up the call on the UE, then press OK.", "hang up"},
           {"请在终端上挂断通话，然后点击确定。", "hang up"},
           {R"(The simulator has sent "hello". Is it displayed?)", "verify received"},
           {"Check the UE display. Is the RTT chat window open?", "verify upgrade"},
           {"请关闭实时文本功能，保持语音通话不挂断。", "downgrade"},
           {"测试即将完成，请在终端上挂断电话后点击“确定”。", "hang up"},
           {"Could you leave RTT mode? The next step will ask about it.", "downgrade"},
           {"The call should now be RTT. Is that the case?", "verify upgrade"},
           {"已恢复为语音通话，请结束通话。", "hang up"},
           {"The test is complete. After removing the battery, press OK.", ""},
           {"The test is complete.", "notice"},
           {"Do not hang up the call.", ""},
           {"请勿挂断通话。", ""},
           {"语音通话切记勿挂机。", ""},
           {"Enter 5552001 on the keypad and press Send.", ""},
           {"Insert the second SIM card, then press OK.", ""},
           {"Insert the second SIM card. Hang up the call.", ""},
       })
    EXPECT_EQ(read(rules, prompt).rule, rule) << prompt << ": " << read(rules, prompt).reason;
  EXPECT_EQ(read(rules, "Dial 555-2001 and press OK").values.at("number"), "5552001");
  EXPECT_EQ(read(rules, "Dial 5552001 or 5552002").type, PromptType::unknown);
  EXPECT_EQ(read(rules, "Dial (415) 555-0134").values.at("number"), "4155550134");
  for (const char* prompt :
       {"Send the text <good day> now", "请键入【good day】，然后点击“确定”。", "Send this message: good day"})
    EXPECT_EQ(read(rules, prompt).values.at("message"), "good day") << prompt;
  earlier["message"] = "amber";
  EXPECT_EQ(read(rules, "Does the UE show the message that was sent?").text(), "The page shows amber");
}

TEST_F(RelayRules, AFuzzyMatchForgivesMisreadingButNoOpposite) {
  const RuleBook rules =
      rules_of("rules:\n- {name: up, like: [Upgrade the call to RTT, 将通话升级为 RTT], steps: Tap RTT}");
  EXPECT_EQ(read(rules, "Please upgrode the active call to RTT").rule, "up");
  for (const char* opposite : {"Downgrade the call from RTT", "Upgrade the call from RTT", "将通话降级为 RTT",
                               "Do not upgrade the call to RTT", "Did you upgrade the call to RTT?"})
    EXPECT_EQ(read(rules, opposite).rule, "") << opposite;
}

TEST_F(RelayRules, PrioritiesVariantsCapturesAndIncludes) {
  write("common.yaml", "rules:\n- {name: any, keywords: volume, steps: Tap Volume}");
  const RuleBook rules = rules_of(R"(include: common.yaml
rules:
- {name: set, priority: 1, regex: 'volume to (?<level>\d+)', steps: 'Tap ${level}', devices: {birch: 'Tap L${level}'}}
- {name: ring, keywords: ringer, steps: Tap Ringer})");
  EXPECT_EQ(read(rules, "Raise the volume").rule, "any");
  EXPECT_EQ(read(rules, "Set the volume to 7").text(), "Tap 7");
  EXPECT_EQ(read(rules, "Set the volume to 7", "birch").text(), "Tap L7");
  EXPECT_THAT(read(rules, "Raise the ringer volume").reason, HasSubstr("both match"));
}

TEST_F(RelayRules, APlainStepNeedsNoRule) {
  const RuleBook rules = must(RuleBook::load());
  EXPECT_EQ(read(rules, R"(On the UE, tap "Mute", then press OK.)").type, PromptType::action);
  EXPECT_EQ(read(rules, "手机屏幕上是否显示“已连接”？").type, PromptType::verification);
  EXPECT_EQ(read(rules, "Has the UE returned to the idle screen?").type, PromptType::unknown);
  EXPECT_EQ(read(rules, "Connect the antenna cable to port 2.").type, PromptType::unknown);
}

TEST_F(RelayRules, ABrokenEditKeepsTheLastGoodRulesAndNamesTheLine) {
  LiveRules live = must(LiveRules::open(write("rules.yaml", "rules:\n- {name: a, keywords: mute, steps: Tap Mute}")));
  const std::string version = read(live.book(), "mute it").rule_version;
  write("rules.yaml", "rules:\n- {name: a, keywords: mute, steps: Tap Mute}\n- {name: b, regex: '(', steps: Tap B}");
  const Result<bool> broken = live.reload();
  ASSERT_FALSE(broken);
  EXPECT_THAT(broken.error().message, HasSubstr("rules.yaml:3"));
  EXPECT_EQ(live.reload(), false);
  EXPECT_EQ(read(live.book(), "mute it").rule_version, version);
  write("rules.yaml", "rules:\n- {name: a, keywords: mute, steps: Tap Silence}");
  EXPECT_EQ(live.reload(), true);
  EXPECT_EQ(read(live.book(), "mute it").text(), "Tap Silence");
  EXPECT_NE(read(live.book(), "mute it").rule_version, version);
}

TEST_F(RelayRules, ATableOfResultsIsNoPrompt) {
  std::vector<TextLine> lines{{"Results", {20, 10, 90, 30}},  {"call", {20, 40, 60, 60}},
                              {"PASS", {150, 40, 200, 60}},   {"send", {20, 70, 60, 90}},
                              {"PASS", {150, 70, 200, 90}},   {"hang up", {20, 100, 90, 120}},
                              {"PASS", {150, 100, 200, 120}}, {"Band n78", {400, 10, 480, 30}}};
  const auto found = find_prompt(
      Image::black({640, 360}), {}, [&](Box) { return lines; }, must(RuleBook::load()).wording,
      [](const std::string& content) { return content.contains("send") && !content.contains("Band"); });
  EXPECT_FALSE(must(found));
}

TEST_F(RelayRules, RegionsAreClampedScaledAndKeptByName) {
  const Path file = folder.path() / "roi.json";
  must(save_area(file, must(Area::between("log", {0, 0}, {50, 50}, {800, 600}))));
  must(save_area(file, must(Area::between("prompt", {10, 10}, {20, 20}, {800, 600}))));
  must(save_area(file, must(Area::between("prompt", {900, 300}, {400, -20}, {800, 600}))));
  const std::vector<Area> areas = must(load_areas(file));
  ASSERT_EQ(areas.size(), 2U);
  EXPECT_EQ(areas[1].on({1600, 1200}), (Box{800, 0, 1600, 600}));
  EXPECT_FALSE(Area::between("outside", {900, 0}, {990, 90}, {800, 600}));
}

TEST_F(RelayRules, ASlipInTheRegionsIsToldWithItsLine) {
  const Path file = write("roi.json", "{\"regions\": [\n{\"name\": \"a\"}\n{\"name\": \"b\"}\n]}");
  EXPECT_THAT(load_areas(file).error().message, HasSubstr("roi.json:3: "));
  EXPECT_THAT(load_areas(write("roi.json", "[1e999]")).error().message, HasSubstr("too large"));
}

}  // namespace
}  // namespace tapwright::relay
