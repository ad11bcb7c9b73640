#include "language/tokens.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include <unicode/brkiter.h>

#include "base/text.hpp"

namespace tapwright {
namespace {

constexpr std::size_t none = std::u32string_view::npos;

/// Editors and input methods mix up the members of a family, so each opening mark has its proper partner first and
/// then the others that may stand in for it.
struct QuotationMarks {
  char32_t opening;
  std::u32string_view closing;
};
constexpr std::array<QuotationMarks, 19> quotation_marks{{{U'"', U"\"”“＂"},
                                                          {U'“', U"”\"“"},
                                                          {U'”', U"”“\""},
                                                          {U'„', U"“”\""},
                                                          {U'＂', U"＂\"”"},
                                                          {U'\'', U"'’"},
                                                          {U'‘', U"’'‘"},
                                                          {U'’', U"’‘"},
                                                          {U'＇', U"＇"},
                                                          {U'「', U"」"},
                                                          {U'『', U"』"},
                                                          {U'【', U"】"},
                                                          {U'《', U"》"},
                                                          {U'«', U"»"},
                                                          {U'»', U"«"},
                                                          {U'‹', U"›"},
                                                          {U'`', U"`"},
                                                          {U'〝', U"〞〟"},
                                                          {U'[', U"]"}}};

bool is_apostrophe(char32_t c) { return std::u32string_view(U"'’‘＇").contains(c); }

/// A few traditional characters are simplified only in context, but in a step they always mean the one thing.
std::string simplified_alone(const std::string& character) {
  constexpr std::u32string_view pairs = U"後后著着裡里裏里捲卷於于隻只麼么";
  const std::size_t at = pairs.find(to_code_points(character));
  return at != none && at % 2 == 0 ? to_utf8(pairs.substr(at + 1, 1)) : simplified(character);
}

class Tokenizer {
 public:
  explicit Tokenizer(std::string_view sentence) : text_(to_code_points(sentence)) {
    for (const char32_t c : text_) offsets_.push_back(offsets_.back() + to_utf8({&c, 1}).size());
  }

  Result<std::vector<Token>> run() {
    while (at_ < text_.size()) {
      const char32_t c = text_[at_];
      if (is_blank(at_)) {
        new_line_ = new_line_ || c == U'\n';
        ++at_;
      } else if (starts_comment()) {
        at_ = std::min(text_.find(U'\n', at_), text_.size());
      } else if (const std::size_t close = closing_mark(at_); close != none && is_tag(close)) {
        add_tag(close);
      } else if (close != none) {
        add_quotation(close);
      } else if (std::u32string_view(U"\"“”„＂「『").contains(c)) {
        return error(ErrorKind::input, "the quotation mark {} is never closed", to_utf8({&c, 1}));
      } else if (starts_arrow(at_)) {
        add(Token::Kind::mark, at_ + 2);
        tokens_.back().text = "→";
      } else if (is_cjk(c) || is_mark(at_)) {
        add(is_cjk(c) ? Token::Kind::cjk : Token::Kind::mark, at_ + 1);
      } else {
        add_word();
      }
    }
    return std::move(tokens_);
  }

 private:
  char32_t at(std::size_t index) const { return index < text_.size() ? text_[index] : U' '; }
  bool is_blank(std::size_t index) const {
    return is_space(at(index)) || at(index) == U'\u200b' || at(index) == U'\ufeff';
  }

  bool starts_comment() const {
    const std::u32string_view rest = std::u32string_view(text_).substr(at_);
    return at_ > 0 && is_blank(at_ - 1) && (rest.starts_with(U"# ") || rest.starts_with(U"// "));
  }

  bool starts_arrow(std::size_t index) const {
    return (at(index) == U'-' || at(index) == U'=') && at(index + 1) == U'>';
  }

  /// ASCII punctuation belongs to a word when it is inside one: `1.5`, `1,000`, `http://host/a?b`.
  bool is_mark(std::size_t index) const {
    const char32_t c = at(index);
    if (std::u32string_view(U"，。；：！？、（）()→;—＞›").contains(c) || starts_arrow(index) ||
        (c == U'>' && at(index + 1) != U'='))
      return true;
    if (c == U',') return !is_digit(at(index - 1)) || !is_digit(at(index + 1));
    const bool ends_word = is_blank(index + 1) || is_cjk(at(index + 1)) || closing_mark(index + 1) != none;
    return std::u32string_view(U".:!?．").contains(c) && (ends_word || is_cjk(at(index - 1)));
  }

  std::size_t closing_mark(std::size_t opening) const {
    const auto* marks = std::ranges::find(quotation_marks, at(opening), &QuotationMarks::opening);
    const bool single = is_apostrophe(at(opening));
    if (marks == quotation_marks.end() || (single && is_word_part(at(opening - 1)))) return none;
    // A partner of another shape counts only if it comes before the proper one could have been reopened.
    std::size_t stand_in = none;
    for (std::size_t i = opening + 1; i < text_.size(); ++i) {
      if (!marks->closing.contains(text_[i]) || text_[i - 1] == U'\\' || (single && is_word_part(at(i + 1)))) continue;
      if (text_[i] == marks->closing.front()) return count_between(opening, i, marks->closing) % 2 == 0 ? i : stand_in;
      stand_in = std::min(stand_in, i);
    }
    return stand_in;
  }

  std::size_t count_between(std::size_t opening, std::size_t closing, std::u32string_view marks) const {
    std::size_t count = 0;
    for (std::size_t i = opening + 1; i < closing; ++i) {
      count += marks.contains(text_[i]) && text_[i - 1] != U'\\' && !is_apostrophe(text_[i]) ? 1 : 0;
    }
    return count;
  }

  void add(Token::Kind kind, std::size_t end) {
    const std::string folded = fold(to_utf8(text_.substr(at_, end - at_)));
    tokens_.push_back({kind, kind == Token::Kind::cjk ? simplified_alone(folded) : folded, offsets_[at_], offsets_[end],
                       std::exchange(new_line_, false)});
    at_ = end;
  }

  /// 【预期】 and [Expected] head what follows as a colon would.
  bool is_tag(std::size_t close) const {
    const std::string inner = simplified(fold(to_utf8(text_.substr(at_ + 1, close - at_ - 1))));
    const bool starts_clause = tokens_.empty() || new_line_ || tokens_.back().kind == Token::Kind::mark ||
                               (is_blank(at_ - 1) && (inner.starts_with("预期") || inner == "expected"));
    return starts_clause && (text_[close] == U']' || text_[close] == U'】') &&
           std::ranges::contains(std::array{"前置", "前置条件", "前提", "操作", "步骤", "预期", "预期结果", "期望",
                                            "验证", "检查", "action", "step", "expected", "expect", "verify", "check"},
                                 inner);
  }

  void add_tag(std::size_t close) {
    new_line_ = !tokens_.empty();
    for (++at_; at_ < close;)
      add(is_cjk(at(at_)) ? Token::Kind::cjk : Token::Kind::word, is_cjk(at(at_)) ? at_ + 1 : close);
    add(Token::Kind::mark, close + (std::u32string_view(U":：").contains(at(close + 1)) ? 2 : 1));
    tokens_.back().text = ":";
  }

  void add_quotation(std::size_t close) {
    const std::string inner = to_utf8(text_.substr(at_ + 1, close - at_ - 1));
    const std::string mark = to_utf8({&text_[close], 1});
    add(Token::Kind::quoted, close + 1);
    tokens_.back().bracketed = mark == "]" || mark == "】";
    tokens_.back().text = replace_all(inner, "\\" + mark, mark);
  }

  void add_word() {
    const auto is_clitic = [&](std::size_t i) {
      return is_apostrophe(at(i)) &&
             std::ranges::any_of(std::array{U"s", U"re", U"ll", U"ve", U"m"}, [&](std::u32string_view ending) {
               return std::u32string_view(text_).substr(i + 1).starts_with(ending) &&
                      !is_word_part(at(i + 1 + ending.size()));
             });
    };
    const bool variable = at(at_) == U'$' && at(at_ + 1) == U'{' && text_.find(U'}', at_) != none;
    std::size_t end = variable ? text_.find(U'}', at_) + 1 : at_ + 1;
    const std::size_t variable_end = end;
    while (!is_blank(end) && !is_cjk(at(end)) && !is_mark(end) && !is_clitic(end) &&
           (closing_mark(end) == none || at(end) == U'[')) {
      ++end;
    }
    const std::string written = to_utf8(text_.substr(at_, end - at_));
    add(variable && end == variable_end ? Token::Kind::quoted : Token::Kind::word, end);
    if (tokens_.back().kind == Token::Kind::quoted) tokens_.back().text = written;
  }

  std::u32string text_;
  std::vector<std::size_t> offsets_{0};
  std::size_t at_ = 0;
  bool new_line_ = false;
  std::vector<Token> tokens_;
};

void mark_words(std::vector<Token>& tokens) {
  if (!std::ranges::contains(tokens, Token::Kind::cjk, &Token::kind)) return;
  icu::UnicodeString text;
  std::vector<int> starts;
  for (const Token& token : tokens) {
    starts.push_back(text.length());
    text += icu::UnicodeString::fromUTF8(token.kind == Token::Kind::cjk ? token.text : " ");
  }
  UErrorCode status = U_ZERO_ERROR;
  thread_local const std::unique_ptr<icu::BreakIterator> words(
      icu::BreakIterator::createWordInstance(icu::Locale::getChinese(), status));
  if (!words) return;
  words->setText(text);
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    tokens[i].inside_word =
        tokens[i].kind == Token::Kind::cjk && tokens[i - 1].end == tokens[i].begin && words->isBoundary(starts[i]) == 0;
  }
}

}  // namespace

Result<std::vector<Token>> tokenize(std::string_view sentence) {
  TW_LET(tokens, Tokenizer(sentence).run());
  mark_words(tokens);
  return std::move(tokens);
}

std::optional<int> parse_number(std::string_view folded) {
  if (folded.empty() || folded.size() > 18) return std::nullopt;
  if (std::ranges::all_of(folded, [](char c) { return c >= '0' && c <= '9'; })) {
    return folded.size() <= 9 ? std::optional(std::stoi(std::string(folded))) : std::nullopt;
  }
  int total = 0;
  std::optional<int> digit;
  for (const char32_t c : to_code_points(folded)) {
    if (c == U'十' || c == U'百') {
      total += digit.value_or(1) * (c == U'十' ? 10 : 100);
      digit.reset();
      continue;
    }
    const std::size_t value = c == U'两' ? 2 : std::u32string_view(U"零一二三四五六七八九").find(c);
    if (value == none || digit.value_or(0) != 0) return std::nullopt;
    digit = static_cast<int>(value);
  }
  return total + digit.value_or(0);
}

}  // namespace tapwright
