#include <gtest/gtest.h>

#include "base/text.hpp"
#include "language/paraphrase.hpp"
#include "record/script_file.hpp"
#include "record/stand_ins.hpp"

namespace tapwright {
namespace {

TEST(Script, EveryListedWordingComesBackAsItWasRead) {
  const Phrasebook book = Phrasebook::load().value();
  Script script{.title = "a: \"b\" # c\u0085\u2028\x7f"};
  for (const std::string& line : split(read_text_file("tests/language/readings.txt", megabyte).value(), '\n')) {
    if (line.empty() || line.starts_with('=') || line.starts_with('#')) continue;
    ScriptStep& step = script.steps.emplace_back(2 * std::ssize(script.steps), line);
    for (const Intent& intent : Sentence(line, book).likeliest())
      step.clauses.push_back({{intent}, Joint::comma, {{Role::button, "null", "0123", {"a, b", "~"}, true}}});
  }
  const std::string yaml = script_yaml(script);
  const Script read = parse_script(yaml, "s").value();
  EXPECT_EQ(script_yaml(read), yaml);
  EXPECT_EQ(read.title, script.title);
  for (std::size_t i = 0; i < script.steps.size(); ++i) {
    for (std::size_t j = 0; j < script.steps[i].clauses.size(); ++j) {
      const ScriptClause& clause = read.steps.at(i).clauses.at(j);
      EXPECT_EQ(paraphrase(clause.readings.at(0)), paraphrase(script.steps[i].clauses[j].readings[0]));
      EXPECT_EQ(clause.found, script.steps[i].clauses[j].found);
    }
  }
}

TEST(Script, OneOfVersionOneOpensWhole) {
  const std::string yaml = read_text_file("tests/record/samples/v1.script.yaml", megabyte).value();
  EXPECT_EQ(script_yaml(parse_script(yaml, "s").value()), yaml);
}

TEST(Script, WhatIsNotKnownIsRefusedWithItsLine) {
  const std::string head = "tapwright_script: 1\nsteps:\n  - says: x\n    do:\n      - ";
  for (const auto& [yaml, cause] : std::vector<std::pair<std::string, std::string>>{
           {"tapwright_script: 2", "from a newer Tapwright"},
           {"steps: []", "is not a Tapwright script"},
           {head + "tap: {target: {quoted: A, nott: true}}", "s:5: “nott”"},
           {head + "expect: {}", "s:5: it does not say what is expected"},
           {head + "joined: comma", "just one action"},
           {head + "tap: {touch: hard}", "needs one of tap"}})
    EXPECT_TRUE(parse_script(yaml, "s").error().message.contains(cause)) << parse_script(yaml, "s").error().message;
}

TEST(Script, AStandInMatchesOnlyWhatTakesItsPlace) {
  EXPECT_EQ(match_stand_ins("Type \"${secret1}\" twice", "Type \"p\"w\" twice"), (StandIns{{"${secret1}", "p\"w"}}));
  EXPECT_FALSE(match_stand_ins("Type ${secret1} here", "Type pw there!"));
  EXPECT_FALSE(match_stand_ins("${secret1} and ${secret1}", "a and b"));
}

}  // namespace
}  // namespace tapwright
