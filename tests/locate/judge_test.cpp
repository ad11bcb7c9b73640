#include "locate/judge.hpp"

#include <random>

#include <gtest/gtest.h>

#include "language/sentence.hpp"
#include "locate/amounts.hpp"
#include "locate/search.hpp"
#include "locate/text_match.hpp"
#include "rigs/sketch.hpp"

namespace tapwright::rigs {
namespace {

Fit fit(std::string_view sought, std::string_view text) {
  return SoughtText(sought, built_in_phrasebook()).fit_in(text);
}

TEST(SoughtText, GradesHowWellWordsFit) {
  EXPECT_EQ(fit("sign in", "SIGN  IN"), Fit::exact);
  EXPECT_EQ(fit("Email", "* Email:"), Fit::decorated);
  EXPECT_EQ(fit("Inbox", "Inbox (3)"), Fit::decorated);
  EXPECT_EQ(fit("Send", "Send later"), Fit::partial);
  EXPECT_EQ(fit("Task", "Task 1"), Fit::partial);
  EXPECT_EQ(fit("成功", "提交成功"), Fit::partial);
}

TEST(SoughtText, NeverMatchesPartOfANumberOrWordOrANegation) {
  const std::vector<std::pair<std::string, std::string>> pairs{
      {"3 items", "13 items"}, {"1 item", "1 items"},  {"5 kg", "2.5 kg"},
      {"300", "1,300"},        {"¥12", "¥12.50"},      {"5", "-5"},
      {"10", "10:30"},         {"三条", "十三条"},     {"3", "3万"},
      {"active", "Inactive"},  {"saved", "Not saved"}, {"saved", "wasn't saved"},
      {"成功", "不成功"},      {"支付", "未支付"}};
  for (const auto& [sought, text] : pairs) EXPECT_EQ(fit(sought, text), Fit::none) << sought << " in " << text;
}

struct Person {
  std::string name;
  std::string status;
  bool ticked = false;
};

Sketch people(const std::vector<Person>& rows) {
  Sketch sketch;
  const int list = sketch.add(Role::list, {0, 100, 400, 700});
  int y = 100;
  for (const Person& person : rows) {
    const int row = sketch.row(y, list);
    sketch[sketch.add(Role::checkbox, {0, y + 10, 20, y + 30}, "", row)].checked = person.ticked;
    sketch.text(person.name, 30, y + 10, row);
    sketch.text(person.status, 200, y + 10, row);
    sketch.button("Delete", 320, y + 10, row);
    y += 40;
  }
  return sketch;
}

Verdict verdict_on(const Sketch& sketch, const std::string& step) {
  const Screen screen = sketch.screen();
  Vocabulary vocabulary;
  vocabulary.learn(screen);
  const Lexicon lexicon = vocabulary.as_lexicon();
  const Intent intent = Sentence(step, built_in_phrasebook(), lexicon).likeliest().at(0);
  for (const Claim& claim : std::get<intent::Expect>(intent).claims) {
    const Verdict verdict = judge(claim, {screen, built_in_phrasebook(), vocabulary}).outcome.verdict;
    if (verdict != Verdict::pass) return verdict;
  }
  return Verdict::pass;
}

/// The words of the row that a tap would land in; otherwise the verdict.
std::string tapped_row(const Sketch& sketch, const std::string& step) {
  const Screen screen = sketch.screen();
  const Vocabulary vocabulary;
  const Scene scene{screen, built_in_phrasebook(), vocabulary};
  const Target target = std::get<intent::Tap>(Sentence(step, scene.book).likeliest().at(0)).target;
  const Search result = search(target, Purpose::tap, scene);
  if (result.found.size() == 1) return screen[screen[result.found[0].element].row].words;
  return std::string(
      name_of((result.found.empty() ? explain_absence : explain_ambiguity)(target, result, scene).verdict));
}

Sketch team() { return people({{"Ann Lee", "Active", true}, {"Bob Lee", "Away"}, {"Cy", "Active"}}); }

TEST(Search, ByRowOrdinalAndPosition) {
  EXPECT_EQ(tapped_row(team(), "Tap Delete in Bob's row"), "Bob Lee Away Delete");
  EXPECT_EQ(tapped_row(team(), "Tap the last Delete button"), "Cy Active Delete");
  EXPECT_EQ(tapped_row(team(), "点击倒数第二个复选框"), "Bob Lee Away Delete");
  EXPECT_EQ(tapped_row(team(), "Tap the checkbox next to Cy"), "Cy Active Delete");
  EXPECT_EQ(tapped_row(team(), "Tap \"Active\" below \"Away\""), "Cy Active Delete");
}

TEST(Search, FailsOnlyForWhatWasNamedLiterally) {
  EXPECT_EQ(tapped_row(team(), "Tap \"Archive\""), "fail");
  EXPECT_EQ(tapped_row(team(), "Tap the 4th \"Delete\""), "fail");
  EXPECT_EQ(tapped_row(team(), "Tap \"Delete\" in the row of \"Dan\""), "fail");
  EXPECT_EQ(tapped_row(team(), "Tap the thing that archives"), "undecided");
  EXPECT_EQ(tapped_row(team(), "Tap the gear icon"), "undecided");
  EXPECT_EQ(tapped_row(team(), "Tap Delete in the row of Lee"), "undecided");
}

TEST(Search, NeverTakesANeighboursControl) {
  Sketch sketch = people({{"Ann", "Active"}});
  sketch.text("Bob", 30, 150, sketch.row(140, 1));
  EXPECT_EQ(tapped_row(sketch, "Tap \"Delete\" next to \"Bob\""), "fail");
  EXPECT_EQ(tapped_row(sketch, "Tap the checkbox to the left of \"Bob\""), "fail");
}

TEST(Judge, AnAbsenceNeedsWordsThatAreCertainlyTheApps) {
  EXPECT_EQ(verdict_on(team(), "页面不显示\"Error\""), Verdict::pass);
  EXPECT_EQ(verdict_on(team(), "页面没有出现乱码"), Verdict::undecided);
  EXPECT_EQ(verdict_on(team(), "The spinner is gone"), Verdict::undecided);
  EXPECT_EQ(verdict_on(team(), "Dan's row does not show \"Away\""), Verdict::undecided);
}

TEST(Judge, AnErrorIsKnownByItsWords) {
  Sketch sketch = team();
  EXPECT_EQ(verdict_on(sketch, "页面没有出现报错"), Verdict::pass);
  sketch.text("保存失败", 0, 0);
  EXPECT_EQ(verdict_on(sketch, "页面没有出现报错"), Verdict::fail);
}

TEST(Judge, AnAnchorThatFitsSeveralRowsDecidesOnlyIfTheyAgree) {
  EXPECT_EQ(verdict_on(team(), "The \"Lee\" row shows \"Away\""), Verdict::undecided);
  EXPECT_EQ(verdict_on(team(), "The \"Lee\" row shows \"Delete\""), Verdict::pass);
}

TEST(Judge, OnlyMeansNothingElse) {
  EXPECT_EQ(verdict_on(team(), "The list shows only \"Cy\""), Verdict::fail);
  EXPECT_EQ(verdict_on(people({{"Cy", "Active"}}), "列表中只有\"Cy\""), Verdict::pass);
}

TEST(Judge, ALabelsValueIsItsOwnAndNotTheNextOnes) {
  Sketch sketch;
  sketch.text("Total", 0, 0);
  sketch.text("25", 300, 0);
  sketch.text("Shipping", 0, 30);
  sketch.text("30", 300, 30);
  EXPECT_EQ(verdict_on(sketch, "Total is 25"), Verdict::pass);
  EXPECT_EQ(verdict_on(sketch, "Total is 30"), Verdict::fail);
  EXPECT_EQ(verdict_on(sketch, "Total shows 30"), Verdict::fail);
  EXPECT_EQ(verdict_on(sketch, "Total is correct"), Verdict::undecided);
}

TEST(Judge, AgreesWithTheTruthOnRandomLists) {
  std::mt19937 random(3);
  const std::array statuses{"Active", "Inactive", "Away", "1 task", "11 tasks"};
  for (int round = 0; round < 60; ++round) {
    std::vector<Person> rows(1 + (random() % 12));
    for (std::size_t i = 0; i < rows.size(); ++i) {
      rows[i] = {std::format("User {}", i + 1), statuses.at(random() % statuses.size()), random() % 2 == 0};
    }
    const Sketch sketch = people(rows);
    const Person& person = rows[random() % rows.size()];
    const std::string status = statuses.at(random() % statuses.size());
    const std::size_t count = rows.size() + (random() % 2);
    const auto expect = [&](const std::string& step, bool truth) {
      EXPECT_EQ(verdict_on(sketch, step), truth ? Verdict::pass : Verdict::fail) << step;
    };
    expect(std::format(R"(The "{}" row shows "{}")", person.name, status), person.status == status);
    expect(std::format(R"("{}"所在行不显示"{}")", person.name, status), person.status != status);
    expect(std::format(R"(The checkbox to the left of "{}" is checked)", person.name), person.ticked);
    expect(std::format(R"("{}"未勾选)", person.name), !person.ticked);
    expect(std::format("列表中有{}条记录", count), count == rows.size());
    expect(std::format("There are fewer than {} rows", count), rows.size() < count);
  }
}

TEST(Judge, AnUpperBoundDoesNotHoldWhereNothingCouldBeCounted) {
  Sketch bare;
  bare.text("Hello", 0, 0);
  EXPECT_NE(verdict_on(bare, "There are at most 3 rows"), Verdict::fail);
  EXPECT_NE(verdict_on(team(), R"(There are at most 3 "Zebra" buttons in the "Nowhere" dialog)"), Verdict::pass);
}

TEST(Amounts, ASignOrADecimalCommaIsNoDecoration) {
  EXPECT_TRUE(is_same_amount("1200", "¥1,200.00"));
  EXPECT_FALSE(is_same_amount("99", "99+"));
  EXPECT_FALSE(is_same_amount("35", "3,5"));
  EXPECT_TRUE(is_same_amount("₹100000", "₹1,00,000"));
  EXPECT_FALSE(is_same_amount("100", "1,00"));
}

TEST(Amounts, APluralOrAPlusSignIsNoOtherUnit) {
  EXPECT_TRUE(are_in_one_unit("1 item left", "2 items left"));
  EXPECT_TRUE(are_in_one_unit("+1.2%", "-0.5%"));
  EXPECT_FALSE(are_in_one_unit("5 ms", "5 m"));
  EXPECT_FALSE(are_in_one_unit("99+", "98"));
}

}  // namespace
}  // namespace tapwright::rigs
