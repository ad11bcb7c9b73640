#include <gtest/gtest.h>

#include "locate/search.hpp"
#include "rigs/sketch.hpp"

namespace tapwright {
namespace {

using namespace rigs;

/// The label of the one button that the words find; empty if they find none, or several.
std::string meant_by(const std::string& words, std::initializer_list<const char*> labels,
                     Purpose purpose = Purpose::tap) {
  Sketch sketch;
  for (int y = 0; const char* label : labels) sketch.button(label, 0, y += 60);
  const Screen screen = sketch.screen();
  const Vocabulary vocabulary;
  const Search result =
      search({.words = Words{words, Words::Form::plain}}, purpose,
             {.screen = screen, .book = built_in_phrasebook(), .vocabulary = vocabulary, .by_meaning = true});
  return result.found.size() == 1 ? screen[result.found.front().element].words : "";
}

TEST(Paraphrases, FindListedSynonymsInEitherLanguage) {
  EXPECT_EQ(meant_by("log in", {"Sign up", "Sign in", "Sign out"}), "Sign in");
  EXPECT_EQ(meant_by("删除", {"Edit", "Delete"}), "Delete");
  EXPECT_EQ(meant_by("remove everything", {"Delete", "Delete all"}), "Delete all");
}

TEST(Paraphrases, FindWhatOnlyTheModelKnows) {
  EXPECT_EQ(meant_by("天气", {"Sport", "Weather", "Travel"}), "Weather");
  EXPECT_EQ(meant_by("隐私政策", {"Terms of use", "Privacy policy"}), "Privacy policy");
  EXPECT_EQ(meant_by("天气", {"Sport", "Travel"}), "");
}

TEST(Paraphrases, NeverTakeANearMiss) {
  for (const auto& [words, label] : {std::pair("send", "Send later"),
                                     {"send later", "Send"},
                                     {"log in", "Log out"},
                                     {"log in", "Sign up"},
                                     {"不同意", "同意"},
                                     {"save", "Don't save"},
                                     {"page 2", "Page 3"},
                                     {"login with Google", "Login with Apple"},
                                     {"关闭音效", "开启音效"},
                                     {"Remove", "Delete"}}) {
    EXPECT_EQ(meant_by(words, {label}), "") << words;
  }
}

TEST(Paraphrases, NeedAClearWinnerAndNeverSettleAnExpectation) {
  EXPECT_EQ(meant_by("删除", {"Delete", "Remove"}), "");
  EXPECT_EQ(meant_by("log in", {"Sign in"}, Purpose::exist), "");
}

}  // namespace
}  // namespace tapwright
