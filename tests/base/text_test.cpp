#include "base/text.hpp"

#include <random>

#include <gtest/gtest.h>

#include "base/charset.hpp"
#include "base/encoding.hpp"

namespace tapwright {
namespace {

using namespace std::string_literals;

TEST(Fold, IgnoresCaseWidthAndSpacing) {
  EXPECT_EQ(fold("  Ｓｉｇｎ\u00a0 IN "), "sign in");
  EXPECT_EQ(fold("确 定"), fold("确定"));
  EXPECT_EQ(fold("共 3 条"), fold("共3条"));
  EXPECT_EQ(fold("Don’t"), "don't");
}

TEST(Fold, KeepsAccentsDigitsAndPunctuation) {
  EXPECT_NE(fold("résumé"), fold("resume"));
  EXPECT_NE(fold("1 3"), fold("13"));
  EXPECT_NE(fold("1.5"), fold("15"));
}

TEST(Text, MalformedBytesBecomeReplacementCharacters) { EXPECT_EQ(to_code_points("a\xff"), U"a\ufffd"); }

TEST(Text, EditDistance) {
  EXPECT_EQ(edit_distance(U"kitten", U"sitting"), 3U);
  EXPECT_EQ(edit_distance(U"", U"提交"), 2U);
}

TEST(DecodeText, AFewWordsInGbkAreNotTakenForUtf8NorTheOtherWayRound) {
  EXPECT_EQ(decode_text("Tap \xcd\xbc\xc6\xac").value(), "Tap 图片");
  EXPECT_EQ(decode_text("Tap \xc4\xbf\xc2\xbc").value(), "Tap 目录");
  EXPECT_EQ(decode_text("\xd7\xb4\xcc\xac").value(), "状态");
  for (const std::string text : {"créé", "«да»", "5 µΩ", "20 °С", "±½", "ação", "ναι", "¥5 × 2", "ͼƬ 图"})
    EXPECT_EQ(decode_text(text).value(), text);
}

TEST(DecodeText, ReadsTheEncodingsThatEditorsSave) {
  const std::string expected = "1. 点击\n";
  EXPECT_EQ(decode_text("1. 点击\r\n").value(), expected);
  EXPECT_EQ(decode_text("\xef\xbb\xbf"s + "1. 点击\r").value(), expected);
  EXPECT_EQ(decode_text("1. \xb5\xe3\xbb\xf7\r\n").value(), expected);
  const std::string little = "1\0.\0 \0\xb9\x70\xfb\x51\n\0"s;
  const std::string big = "\0\x31\0.\0 \x70\xb9\x51\xfb\0\n"s;
  for (const std::string& bytes : {"\xff\xfe" + little, "\xfe\xff" + big, little, big}) {
    EXPECT_EQ(decode_text(bytes).value(), expected);
  }
}

TEST(DecodeText, DoesNotTakeWesternTextForChinese) {
  EXPECT_EQ(decode_text("Tap \x93Gr\xf6\xdf"
                        "e\x94 in the menu")
                .value(),
            "Tap “Größe” in the menu");
  EXPECT_EQ(decode_text("Tap the Caf\xe9s tab").value(), "Tap the Cafés tab");
}

TEST(DecodeText, RefusesBinaryData) {
  EXPECT_FALSE(decode_text("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0"s));
  EXPECT_FALSE(decode_text("PK\x03\x04zip"));
  std::mt19937 random(7);
  for (int round = 0; round < 200; ++round) {
    std::string bytes(300, '\0');
    for (char& byte : bytes) byte = static_cast<char>(random());
    EXPECT_FALSE(decode_text(bytes)) << round;
  }
}

TEST(DecodeText, NamesTheLineOfAStrayControlCharacter) {
  EXPECT_EQ(decode_text("1. Tap Save\n2. \x1b[31mTap Cancel").error().message,
            "has the control character U+001B on line 2; remove it");
}

TEST(Base64, RoundTripsAnyBytes) {
  std::mt19937 random(1);
  for (std::size_t length = 0; length < 200; ++length) {
    std::string bytes(length, '\0');
    for (char& byte : bytes) byte = static_cast<char>(random());
    EXPECT_EQ(from_base64(to_base64(bytes)).value(), bytes);
  }
  EXPECT_FALSE(from_base64("a*b?"));
}

TEST(Sha256, MatchesTheStandardsExample) {
  EXPECT_EQ(sha256("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

}  // namespace
}  // namespace tapwright
