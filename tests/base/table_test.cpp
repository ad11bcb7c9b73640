#include "base/table.hpp"

#include <random>

#include <gtest/gtest.h>
#include <zip.h>

#include "base/cell_format.hpp"
#include "base/text.hpp"

namespace tapwright {
namespace {

std::string shown(const Sheet& sheet) {
  std::string text;
  for (const TableRow& row : sheet.rows) text += std::format("{}:{}/", row.number, join(row.cells, "|"));
  return text;
}

TEST(Csv, IsReadAsSpreadsheetsAndPeopleWriteIt) {
  for (const auto& [text, cells] : std::vector<std::pair<std::string, std::string>>{
           {"a,b\n\n1,\"x, \"\"y\"\"\nz\"\n", "1:a|b/3:1|x, \"y\"\nz/"},
           {"Title, with a comma\na;b;c\n1,5;x, y;z", "1:Title, with a comma/2:a|b|c/3:1,5|x, y|z/"},
           {"a\tb\n1,2\t3", "1:a|b/2:1,2|3/"},
           {"sep=|\na|b", "1:a|b/"},
           {"a, b\n\"Save\" is shown, Tap \"OK\"", R"(1:a|b/2:"Save" is shown|Tap "OK"/)"},
           {"one\ntwo\n,,\n", "1:one/2:two/"}})
    EXPECT_EQ(shown(parse_csv(text).value()), cells);
  EXPECT_TRUE(parse_csv("a,b\n1,\"x\n2,y").error().message.contains("row 2"));
}

TEST(Csv, GivesBackWhateverWasWritten) {
  std::mt19937 random(7);
  const std::array pieces{"a", "字", ",", ";", "\"", "\n", "\t", " x"};
  for (int round = 0; round < 300; ++round) {
    Sheet sheet{.rows = {{1, {"p", "q", "r"}}}};
    const std::string separator = round % 2 == 0 ? "," : ";";
    std::string text = join(sheet.rows[0].cells, separator);
    for (int number = 2; number < 6; ++number) {
      TableRow& row = sheet.rows.emplace_back(number);
      for (int column = 0; column < 3; ++column) {
        row.cells.push_back(
            std::format("<{}{}>", pieces.at(random() % pieces.size()), pieces.at(random() % pieces.size())));
        text += std::format("{}\"{}\"", column == 0 ? "\n" : separator, replace_all(row.cells.back(), "\"", "\"\""));
      }
    }
    ASSERT_EQ(shown(parse_csv(text).value()), shown(sheet)) << text;
  }
}

// The sample was written by XlsxWriter.
TEST(Xlsx, GivesTheCellsOfVisibleSheetsAsTheyAreShown) {
  const std::vector<Sheet> sheets = load_table("tests/base/samples/cells.xlsx").value();
  ASSERT_EQ(sheets.size(), 1U);
  EXPECT_EQ(sheets[0].name, "用例");
  EXPECT_EQ(shown(sheets[0]),
            "1:登录模块/3:text|line\nbreak|<&>||a rich "
            "one/4:13800138000|0.3|12.50|000042|TRUE/5:2026-03-09|2026年3月9日 8:05|3/");
}

TEST(Xlsx, ShowsNumbersByTheirFormats) {
  EXPECT_EQ(format_cell(1234567.125, "\"¥\"#,##0.00;[Red]-0"), "¥1,234,567.13");
  EXPECT_EQ(format_cell(-0.25, "0%"), "-25%");
  EXPECT_EQ(format_cell(1.5, "0.0#_ "), "1.5");
  EXPECT_EQ(format_cell(46090.5, "[$-804]yyyy/m/d\\ hh:mm:ss"), "2026/3/9 12:00:00");
  EXPECT_EQ(format_cell(0.5625, built_in_format(18)), "1:30 PM");
  EXPECT_EQ(format_cell(7, "@"), "7");
}

TEST(Xlsx, DamageIsAnErrorAndNeverOtherCells) {
  const std::string whole = read_file("tests/base/samples/cells.xlsx", megabyte).value();
  const std::string cells = shown(parse_xlsx(whole).value().at(0));
  EXPECT_FALSE(parse_xlsx(whole.substr(0, whole.size() / 2)));
  for (std::size_t at = 0; at < whole.size(); at += 7) {
    std::string damaged = whole;
    damaged[at] = static_cast<char>(~damaged[at]);
    const auto sheets = parse_xlsx(damaged);
    EXPECT_TRUE(!sheets || shown(sheets->at(0)) == cells) << at;
  }
}

TEST(Xlsx, OneThatUnpacksToTooMuchIsRefused) {
  const TemporaryFolder folder = TemporaryFolder::make("test").value();
  const Path path = folder.path() / "bomb.xlsx";
  const std::string spaces(130 * megabyte, ' ');
  zip_t* archive = zip_open(path.c_str(), ZIP_CREATE, nullptr);
  zip_file_add(archive, "xl/workbook.xml", zip_source_buffer(archive, spaces.data(), spaces.size(), 0), 0);
  ASSERT_EQ(zip_close(archive), 0);
  EXPECT_TRUE(load_table(path).error().message.contains("limit of 128 MB"));
}

}  // namespace
}  // namespace tapwright
