#include "language/sentence.hpp"

#include <random>

#include <gtest/gtest.h>

#include "base/text.hpp"
#include "language/paraphrase.hpp"

namespace tapwright {
namespace {

const Phrasebook& book() {
  static const Phrasebook loaded = Phrasebook::load().value();
  return loaded;
}

std::string likeliest(std::string_view text, const Phrasebook& phrasebook = book()) {
  const Sentence sentence(text, phrasebook);
  std::vector<std::string> clauses;
  for (const Intent& intent : sentence.likeliest()) clauses.push_back(paraphrase(intent));
  return sentence.understood() ? join(clauses, "; ") : "?";
}

TEST(Sentence, ReadsEachWordingAsListed) {
  std::string expected;
  int count = 0;
  for (const std::string& line : split(read_text_file("tests/language/readings.txt", megabyte).value(), '\n')) {
    if (line.starts_with("= ")) {
      expected = line.substr(2);
    } else if (!line.empty() && !line.starts_with('#')) {
      EXPECT_EQ(likeliest(line), expected) << line;
      ++count;
    }
  }
  EXPECT_GT(count, 100);
}

/// What sort of thing each clause asks for, and each of its claims says.
std::vector<std::size_t> shape_of(const std::string& step) {
  std::vector<std::size_t> shape;
  for (const Intent& intent : Sentence(step, book()).likeliest()) {
    shape.push_back(intent.index());
    if (const auto* expect = std::get_if<intent::Expect>(&intent)) {
      for (const Claim& claim : expect->claims) shape.push_back(claim.predicate.index());
    }
  }
  return shape;
}

TEST(Sentence, ReadsEveryExampleInTheManualAlikeInBothLanguages) {
  for (const auto& [page, start] :
       {std::pair("docs/writing-cases.md", "## Actions"), std::pair("docs/writing-cases.zh.md", "## 操作")}) {
    const std::string manual = read_text_file(page, megabyte).value();
    int count = 0;
    for (const std::string& line : split(manual.substr(manual.find(start)), '\n')) {
      const std::vector<std::string> pieces = split(line, '`');
      if (!line.starts_with('|') || pieces.size() != 5) continue;
      EXPECT_FALSE(shape_of(pieces[1]).empty()) << line;
      EXPECT_EQ(shape_of(pieces[1]), shape_of(pieces[3])) << likeliest(pieces[1]) << " | " << likeliest(pieces[3]);
      ++count;
    }
    EXPECT_GT(count, 80) << page;
  }
}

TEST(Sentence, TakesAnyQuotationMarks) {
  for (const char* quoted : {"\"a b\"", "“a b”", "”a b”", "“a b\"", "„a b“", "'a b'", "‘a b’", "「a b」", "『a b』",
                             "【a b】", "《a b》", "«a b»", "＂a b＂", "`a b`"}) {
    EXPECT_EQ(likeliest(std::format("输入{}并回车", quoted)), "type “a b” into the focused field; press Enter")
        << quoted;
  }
  EXPECT_EQ(likeliest(R"(Type “say "hi"”)"), R"(type 「say "hi"」 into the focused field)");
  EXPECT_EQ(likeliest(R"(Type "say \"hi\"")"), R"(type 「say "hi"」 into the focused field)");
  EXPECT_EQ(likeliest("Tap 'Don't save'"), "tap “Don't save”");
}

TEST(Sentence, SaysWhatItCouldNotRead) {
  EXPECT_EQ(Sentence("点击保存，随便逛逛", book()).problem(), "these words were not understood: “随便逛逛”");
  EXPECT_EQ(Sentence("Tap \"Save", book()).problem(), "the quotation mark \" is never closed");
  EXPECT_EQ(Sentence("Tap " + std::string(3000, 'x'), book()).problem(), "the step is too long; split it");
}

TEST(Sentence, KeepsTheMostLiteralReadingForTheScreenToChoose) {
  const Sentence sentence("Tap Save and go back", book());
  EXPECT_EQ(paraphrase(sentence.readings_at(0).front().intent), "tap “Save”");
  EXPECT_EQ(paraphrase(sentence.readings_at(0).back().intent), "tap “Save and go back”");
}

TEST(Sentence, GrowsWithAProjectsOwnWords) {
  const auto folder = TemporaryFolder::make("test").value();
  const std::array files{folder.path() / "own.yaml"};
  ASSERT_TRUE(write_file(files[0], "rules:\n  tap: 戳\n  kind: 胶囊 => kind=button\n"));
  EXPECT_EQ(likeliest("戳\"保存\"胶囊", Phrasebook::load(files).value()), "tap the “保存” button");
}

TEST(Sentence, ARoutinesStepsLoseTheirNumberingButNoNumber) {
  const auto folder = TemporaryFolder::make("test").value();
  const std::array files{folder.path() / "own.yaml"};
  ASSERT_TRUE(
      write_file(files[0], "steps:\n  weigh it: |\n    1. Tap Weigh\n    0.5 kg is shown\n    0 Items are shown\n"));
  const Phrasebook own = Phrasebook::load(files).value();
  EXPECT_EQ(std::get<intent::Routine>(Sentence("weigh it", own).likeliest().at(0)).steps,
            (std::vector<std::string>{"Tap Weigh", "0.5 kg is shown", "0 Items are shown"}));
}

// Wherever a word that changes the meaning is put, no reading comes out as if it were not there.
TEST(Sentence, NeverDropsAWord) {
  const std::vector<std::vector<std::string>> sentences{
      {"Tap ", "the ", "Delete ", "button ", "in ", "the ", "row ", "of ", "Bob "},
      {"The ", "page ", "shows ", "\"Saved\" "},
      {"The ", "list ", "has ", "3 ", "rows "},
      {"\"Terms\" ", "is ", "checked "},
      {"页面", "显示", "\"已保存\""},
      {"点击", "张三", "右边", "的", "删除", "按钮"},
      {"列表", "中", "有", "3", "条", "记录"},
      {"在", "姓名", "中", "输入", "\"张三\""}};
  const std::vector<std::string> words{"not ", "never ", "second ", "red ", "twice ", "except ",
                                       "不",   "没",     "第二个",  "红色", "除了",   "两次"};
  std::mt19937 random(11);
  for (int round = 0; round < 400; ++round) {
    std::vector<std::string> parts = sentences[random() % sentences.size()];
    const std::string plain = likeliest(join(parts, ""));
    ASSERT_NE(plain, "?");
    parts.insert(parts.begin() + static_cast<std::ptrdiff_t>(random() % (parts.size() + 1)),
                 words[random() % words.size()]);
    const Sentence changed(join(parts, ""), book());
    for (const Reading& reading : changed.readings_at(0)) {
      const bool is_whole_step = changed.readings_at(reading.next).empty();
      EXPECT_FALSE(is_whole_step && paraphrase(reading.intent) == plain) << join(parts, "");
    }
  }
}

TEST(Sentence, SurvivesAnyJumbleOfItsOwnWords) {
  const std::vector<std::string> pieces{"点击", "的", "中", "在",    "第",   "1",    "个",    "\"",   "“",
                                        "'",    "，", "并", " the ", " in ", " of ", " and ", " is ", "${",
                                        "}",    "(",  ")",  "\\",    "\n",   "\xff", "😀",    " # "};
  std::mt19937 random(5);
  for (int round = 0; round < 500; ++round) {
    std::string text;
    for (auto length = random() % 24; length > 0; --length) text += pieces[random() % pieces.size()];
    const Sentence sentence(text, book());
    EXPECT_EQ(sentence.understood(), sentence.problem().empty()) << text;
    EXPECT_EQ(sentence.understood(), !sentence.likeliest().empty()) << text;
  }
}

}  // namespace
}  // namespace tapwright
