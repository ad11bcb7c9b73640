#include "jobs/relay/request.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "language/quoting.hpp"

namespace tapwright::relay {
namespace {

constexpr std::size_t most_quotes = 26;

Regex built_in(const char* pattern) { return Regex::compile(pattern).value(); }

std::string placeholder(std::size_t index) { return std::format("¤{}", static_cast<char>('a' + index)); }

/// Latin words, numbers and single Chinese characters.
std::vector<std::string> terms_of(const std::string& text) {
  static const Regex unimportant = built_in(R"(¤.|\$\{[^}]*\}|\b(?:a|an|the|this|that|now|your|its)\b|[的了把将])");
  std::vector<std::string> terms;
  bool goes_on = false;
  for (const char32_t c : to_code_points(unimportant.replace(simplified(fold(text)), " "))) {
    if (is_cjk(c) || (is_word_part(c) && !goes_on)) terms.emplace_back();
    goes_on = is_word_part(c);
    if (goes_on || is_cjk(c)) terms.back() += to_utf8({&c, 1});
  }
  return terms;
}

bool is_misspelling(const std::string& a, const std::string& b) {
  const bool is_word = std::ranges::none_of(a + b, [](char c) { return c >= '0' && c <= '9'; }) || a.size() == b.size();
  const bool has_letters = std::ranges::any_of(a, [](char c) { return c >= 'a' && c <= 'z'; });
  return a == b || (is_word && has_letters && std::min(a.size(), b.size()) >= 5 &&
                    edit_distance(to_code_points(a), to_code_points(b)) == 1);
}

/// In the place of brackets, a colon and the like.
std::string with_quotation_marks(std::string text, const Regex& quoted, const Wording& wording) {
  for (const Regex& other : wording.quotes) {
    const auto match = other.find(text);
    const auto first = quoted.find(text);
    if (match && match->groups.contains("text") && (!first || first->begin >= match->end))
      text.replace(match->begin, match->end - match->begin, " “" + match->groups.at("text") + "” ");
  }
  return text;
}

}  // namespace

Request::Request(const std::string& content, const Wording& wording) {
  // OCR takes one sort of quotation mark for another.
  static const Regex quoted =
      built_in(R"(["“”「『](?<a>[^"“”」』]+)["“”」』]|(?<![\p{Latin}\d])['‘](?<b>.+?)['’](?![\p{Latin}\d]))");
  static const Regex sentence_end = built_in(R"((?:[.!?;](?: |$)|[。！？；])\s*)");
  std::string text;
  std::string rest = with_quotation_marks(replace_all(collapse_spaces(content), "¤", ""), quoted, wording);
  for (auto match = quoted.find(rest); match && quotes.size() < most_quotes; match = quoted.find(rest)) {
    const std::string inside = match->groups.begin()->second;
    const bool is_button = std::ranges::contains(wording.yes, letters_and_digits(inside)) ||
                           std::ranges::contains(wording.no, letters_and_digits(inside));
    text += rest.substr(0, match->begin) + (is_button ? "“" + inside + "”" : placeholder(quotes.size()));
    if (!is_button) quotes.push_back(trim(inside));
    rest.erase(0, match->end);
  }
  text += rest;
  for (const Regex& aside : wording.asides) text = trim(aside.replace(text));
  while (!text.empty()) {
    const auto end = sentence_end.find(text);
    const std::string sentence = trim(text.substr(0, end ? end->end : text.size()));
    text.erase(0, end ? end->end : text.size());
    const bool asks = matches_any(wording.questions, simplified(sentence));
    if (letters_and_digits(sentence).empty()) continue;
    (!asks && matches_any(wording.background, simplified(sentence)) ? background : sentences).push_back(sentence);
    is_question = is_question || asks;
  }
  if (sentences.empty()) std::swap(sentences, background);
  // "The call should be RTT. Is that so?" is one question.
  if (is_question && matches_any(wording.echoes, simplified(sentences.back())) &&
      sentences.size() + background.size() > 1) {
    sentences.pop_back();
    const std::string subject = sentences.empty() ? join(std::exchange(background, {}), " ") : sentences.back();
    if (!sentences.empty()) sentences.pop_back();
    sentences.push_back(subject + "?");
  }
}

std::string Request::restored(std::string text) const {
  for (std::size_t i = 0; i < quotes.size(); ++i)
    text = replace_all(std::move(text), placeholder(i), quotation(quotes[i]));
  return text;
}

std::vector<std::string> Request::values(Capture sort) const {
  static const Regex number = built_in(
      R"((?:(?<![\p{Latin}\d.:_-])|(?<=[a-z:])(?=\d{5}))[+*#]?(?:\(\d{2,4}\) ?)?\d(?:[ -]?\d){2,}#?(?![\p{Latin}\d]| ?(?:s\b|sec|ms\b|秒|%)))");
  static const Regex after_colon = built_in(R"([:：] ?(?<text>[^¤]+?)[.。]?$)");
  std::vector<std::string> found;
  for (const auto* some : {&sentences, &background}) {
    std::string text = join(*some, " ");
    for (std::size_t i = 0; i < quotes.size() && sort == Capture::text; ++i) {
      if (text.contains(placeholder(i))) found.push_back(quotes[i]);
    }
    if (const auto match =
            sort == Capture::text && quotes.empty() && some == &sentences ? after_colon.find(text) : std::nullopt)
      found.push_back(match->groups.at("text"));
    text = restored(std::move(text));
    for (auto match = number.find(text); match && sort == Capture::number; match = number.find(text)) {
      found.push_back(text.substr(match->begin, match->end - match->begin));
      std::erase_if(found.back(), [](char c) { return std::string_view(" -()").contains(c); });
      text.erase(0, match->end);
    }
    if (!found.empty()) break;
  }
  return found;
}

std::optional<std::string> Request::value(Capture sort) const {
  const std::vector<std::string> all = values(sort);
  return std::set(all.begin(), all.end()).size() == 1 ? std::optional(all.front()) : std::nullopt;
}

bool is_like(const std::string& sentence, const std::string& example, const Wording& wording) {
  const std::vector<std::string> seen = terms_of(sentence);
  const std::vector<std::string> wanted = terms_of(example);
  const auto times = [](const std::vector<std::string>& terms, const std::string& word) {
    return std::ranges::count_if(terms, [&](const std::string& term) { return is_misspelling(term, word); });
  };
  const auto is_swapped = [&](const std::string& a, const std::string& b) {
    return times(wanted, a) > times(seen, a) && times(seen, b) > times(wanted, b);
  };
  if (std::ranges::any_of(wording.opposites, [&](const auto& pair) {
        return is_swapped(pair.first, pair.second) || is_swapped(pair.second, pair.first);
      }))
    return false;
  // In order, so that "from voice to RTT" is not "from RTT to voice". One Chinese character in eight may be misread.
  auto next = seen.begin();
  auto spare = std::ranges::count_if(wanted, has_cjk) / 8;
  for (const std::string& term : wanted) {
    const auto found =
        std::find_if(next, seen.end(), [&](const std::string& own) { return is_misspelling(own, term); });
    if (found == seen.end() && (!has_cjk(term) || spare-- == 0)) return false;
    if (found != seen.end()) next = found + 1;
  }
  return !wanted.empty() && seen.size() <= (2 * wanted.size()) + 1;
}

}  // namespace tapwright::relay
