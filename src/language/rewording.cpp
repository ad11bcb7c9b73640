#include "language/rewording.hpp"

#include <algorithm>
#include <format>

#include "base/text.hpp"

namespace tapwright {
namespace {

/// A quotation, or else the longest label that the app has shown, or else a name.
std::string likeliest_label(const std::string& text, const Phrasebook& book, const Lexicon& lexicon) {
  const std::vector<Token> tokens = tokenize(text).value_or(std::vector<Token>());
  if (const auto quoted = std::ranges::find(tokens, Token::Kind::quoted, &Token::kind); quoted != tokens.end())
    return quoted->text;
  FreeWords runs(book, text, tokens, lexicon);
  std::string label;
  for (const Slot slot : {Slot::known, Slot::label}) {
    for (std::size_t start = 0; start < tokens.size(); ++start) {
      for (const FreeWords::Run& run : runs.from(start, slot)) {
        const bool is_name = run.words.form == Words::Form::name && run.end == start + 1;
        if ((slot == Slot::known || is_name) && run.words.text.size() > label.size()) label = run.words.text;
      }
    }
    if (!label.empty()) break;
  }
  return label;
}

}  // namespace

std::string suggest_rewording(const Sentence& sentence, const Phrasebook& book, const Lexicon& lexicon) {
  const bool is_chinese = has_cjk(sentence.unread());
  std::string label = likeliest_label(sentence.unread(), book, lexicon);
  if (label.empty()) label = is_chinese ? "保存" : "Save";
  return is_chinese
             ? std::format(
                   "把屏幕上的文字放在引号里，写成一个操作或预期，例如：点击“{0}”；页面显示“{0}”；页面不显示“{0}”。",
                   label)
             : std::format(
                   "Write it as an action or expectation, with the app's words in quotation marks: Tap “{0}”; The page "
                   "shows “{0}”; “{0}” is not shown.",
                   label);
}

}  // namespace tapwright
