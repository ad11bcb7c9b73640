#include "locate/content.hpp"

#include <algorithm>
#include <regex>

#include "base/text.hpp"
#include "locate/history.hpp"
#include "locate/sections.hpp"
#include "vision/colours.hpp"

namespace tapwright {
namespace {

/// In about the widths of a narrow letter.
int width_of(std::u32string_view text) {
  int width = 0;
  for (const char32_t c : text)
    width += c > 0x2E7F ? 4 : std::u32string_view(U" .,'iljt!").contains(c) ? 1 : is_upper(c) ? 3 : 2;
  return width;
}

}  // namespace

bool has_content(const std::string& text, Content content) {
  static const std::regex price(R"(((\$|¥|€|£|₩|₹) ?\d)|(\d ?(元|€|\$|usd|eur|rmb))|(\d[.,]\d\d$))");
  static const std::regex date(
      R"((\d{1,4} ?(-|/|\.|年) ?\d{1,2} ?(-|/|\.|月))|(\d月)|(\d\d-\d\d)|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*\.? \d|today|yesterday|今天|昨天)");
  static const std::regex time(R"((\d:\d\d)|(\d ?(秒|分|小时|天|s\b|sec|min|h\b|hour|day|am\b|pm\b)))");
  const std::string folded = fold(text.substr(0, 200));
  const std::u32string characters = to_code_points(folded);
  switch (content) {
    case Content::number: return std::ranges::any_of(characters, is_digit);
    case Content::price: return std::regex_search(folded, price);
    case Content::date: return std::regex_search(folded, date);
    case Content::time: return std::regex_search(folded, time);
    case Content::percentage: return folded.contains('%');
    case Content::body:
    case Content::title: return std::ranges::count_if(characters, is_letter) >= 2;
    default: return !letters_and_digits(folded).empty();
  }
}

Box content_after(const Element& text, const std::string& rest, Content content) {
  if (text.lines.size() != 1 || content == Content::title || !has_content(rest, content)) return {};
  const int width =
      text.box.width() * width_of(to_code_points(rest)) / std::max(1, width_of(to_code_points(fold(text.words))));
  return {text.box.right - width, text.box.top, text.box.right, text.box.bottom};
}

Box link_in_sentence(const Element& text, const std::string& words) {
  const std::u32string sought = to_code_points(words);
  const std::size_t place = text.words.find(words);
  if (place == std::string::npos || place == 0) return {};
  const std::u32string before = to_code_points(trim(text.words.substr(0, place)));
  const std::u32string after = to_code_points(trim(text.words.substr(place + words.size())));
  const bool is_last_sentence = !before.empty() && std::u32string_view(U".?!。？！").contains(before.back()) &&
                                letters_and_digits(to_utf8(after)).empty();
  const bool is_bracketed = sought.front() == U'《' || before.ends_with(U'《');
  const bool is_named = is_upper(sought.front()) && sought.contains(U' ') && before.size() + after.size() > 12 &&
                        (after.empty() || !is_upper(after.front()));
  if (!is_last_sentence && !is_bracketed && !is_named) return {};
  for (const TextLine& line : text.lines) {
    const std::u32string read = to_code_points(line.text);
    const std::size_t at = read.find(sought);
    if (at == std::u32string::npos) continue;
    const auto x_of = [&](std::size_t end) {
      return line.box.left + (line.box.width() * width_of(read.substr(0, end)) / width_of(read));
    };
    return {x_of(at), line.box.top, x_of(at + sought.size()), line.box.bottom};
  }
  return {};
}

Candidates with_content(Candidates texts, Content content, const Scene& scene) {
  // An app may open on an error. But with nothing to compare with, red may be its colour and "required" a hint.
  const bool is_opening = content == Content::error && scene.history != nullptr && scene.history->before() == nullptr;
  const auto is_new = [&](const Element& text) { return scene.history == nullptr || scene.history->is_new(text); };
  const auto is_red = [&](const Element& text) {
    return text.visible() && length_in_code_points(text.words) > 3 && !has_content(text.words, Content::price) &&
           !scene.screen.frame().empty() && has_colour(scene.screen.frame(), text.seen, Colour::red);
  };
  std::erase_if(texts, [&](const Candidate& candidate) {
    const Element& text = scene.screen[candidate.element];
    if (is_input(text.role)) return false;
    if (content != Content::error && content != Content::success) return !has_content(text.words, content);
    if (text.control != no_node && is_control(scene.screen[text.control].role)) return true;
    const bool says_error = scene.book.mentions(WordList::errors, text.words);
    const bool is_it = content == Content::error ? says_error || (is_new(text) && is_red(text))
                                                 : !says_error && !scene.book.mentions(WordList::denials, text.words) &&
                                                       scene.book.mentions(WordList::successes, text.words);
    return !is_it || !(is_opening || text.notice || is_new(text));
  });
  for (Candidate& candidate : texts) {
    const Element& text = scene.screen[candidate.element];
    if (is_opening && !is_input(text.role) && !text.notice && !is_red(text)) candidate.doubtful = true;
  }
  return texts;
}

Candidates title_among(Candidates texts, const Screen& screen) {
  if (texts.empty()) return texts;
  const auto heading = std::ranges::find_if(
      texts, [&](const Candidate& text) { return enclosing(Role::heading, text.element, screen) != no_node; });
  return {heading != texts.end() ? *heading : texts.front()};
}

Candidates body_among(Candidates candidates, const Screen& screen) {
  std::erase_if(candidates, [&](const Candidate& candidate) {
    const Element& text = screen[candidate.element];
    return !is_input(text.role) && (text.control != no_node || text.faint || has_content(text.words, Content::date) ||
                                    enclosing(Role::heading, text.id, screen) != no_node);
  });
  std::ranges::stable_sort(candidates, std::greater(), [&](const Candidate& c) {
    return is_input(screen[c.element].role) ? c.box.height() : c.box.area();
  });
  const bool is_close = candidates.size() > 1 && is_input(screen[candidates[0].element].role) &&
                        candidates[0].box.height() * 2 < candidates[1].box.height() * 3;
  if (candidates.size() > 1 && !is_close) candidates.resize(1);
  return candidates;
}

}  // namespace tapwright
