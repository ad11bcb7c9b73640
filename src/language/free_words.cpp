#include "language/free_words.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace tapwright {
namespace {

constexpr std::size_t longest_run = 24;
// A value costs more than a label, because only a label has to be found on the screen.
constexpr int label_cost = 4;
constexpr int value_cost = 5;
constexpr int known_label_cost = 3;
constexpr int gloss_cost = 2;

bool is_cjk_token(const Token& token) { return token.kind == Token::Kind::cjk; }
bool has_digit(const Token& token) { return std::ranges::any_of(to_code_points(token.text), is_digit); }
bool is_figure(const Token& token) { return std::ranges::none_of(to_code_points(token.text), is_letter); }
bool is_value(Slot slot) { return slot == Slot::value || slot == Slot::latin_value; }

bool ends_clause(const Token& token) {
  return token.kind == Token::Kind::mark &&
         std::ranges::contains(std::array{",", "。", ";", "、", "→", ">", "—"}, token.text);
}

bool can_end_label(const Token& token) {
  return token.kind != Token::Kind::mark || token.text == ")" || token.text == "?" || token.text == "!";
}

}  // namespace

const std::vector<FreeWords::Run>& FreeWords::from(std::size_t start, Slot slot) {
  const auto [entry, is_new] = runs_.try_emplace({start, slot});
  std::vector<Run>& runs = entry->second;
  if (!is_new || tokens_[start].kind == Token::Kind::mark) return runs;
  const bool takes_known = lexicon_ && (slot == Slot::label || slot == Slot::known || slot == Slot::known_action);
  const Familiar least = slot == Slot::known_action ? Familiar::as_action : Familiar::as_text;
  bool reaches = slot != Slot::known && slot != Slot::known_action;
  for (std::size_t end = start + 1; end <= std::min(tokens_.size(), start + longest_run); ++end) {
    if (tokens_[end - 1].kind == Token::Kind::quoted && slot != Slot::gloss && slot != Slot::chatter) break;
    reaches = reaches && can_reach(start, end, slot);
    if (!reaches && !takes_known) break;
    if (!can_end_label(tokens_[end - 1])) continue;
    Words words{collapse_spaces(written(start, end)), form_of(start, end)};
    std::optional<int> cost = reaches ? cost_of(start, end, slot) : std::nullopt;
    // Traditional characters stand for the app's simplified ones, unless the app has them too.
    if (takes_known && !is_known(words.text) && is_known(simplified(words.text))) words.text = simplified(words.text);
    const bool is_cut_off = splits_compound(start) || splits_compound(end) || ends_in_negation(start, end);
    const bool is_particle = book_.lists(WordList::barriers, fold(words.text)) && !is_capitalised(start);
    if (takes_known && !is_cut_off && !is_particle && lexicon_(words.text) >= least) cost = known_label_cost;
    if (cost) runs.push_back({end, *cost, std::move(words)});
  }
  return runs;
}

bool FreeWords::can_reach(std::size_t start, std::size_t end, Slot slot) const {
  const Token& token = tokens_[end - 1];
  const bool is_mark = token.kind == Token::Kind::mark;
  switch (slot) {
    case Slot::chatter: return !is_mark;
    case Slot::gloss: return !is_mark && !has_word_of(WordList::demands, start, end);
    case Slot::stray: return !is_mark && can_pass_over(start, end);
    case Slot::amount_written:
      return end == start + 1 ? has_digit(token)
                              : end == start + 2 && is_cjk_token(token) && !has_word_of(WordList::barriers, start, end);
    case Slot::common_noun:
      return is_cjk_token(token)
                 ? end - start <= 3 && is_cjk_token(tokens_[start]) && (start == 0 || !has_digit(tokens_[start - 1]))
                 : end == start + 1 && !is_capitalised(start) &&
                       std::ranges::all_of(to_code_points(token.text), is_letter);
    case Slot::cjk_label: return is_cjk_token(token);
    case Slot::latin_value:
    case Slot::value:
      // A capital sets off a value such as Walk the dog.
      return !is_mark && (slot == Slot::value || !is_cjk_token(token)) &&
             (is_capitalised(start) || !has_word_of(WordList::barriers, start, end));
    default: return !ends_clause(token) && token.text != ".";
  }
}

std::optional<int> FreeWords::cost_of(std::size_t start, std::size_t end, Slot slot) const {
  const int length = static_cast<int>(end - start);
  if (slot == Slot::gloss || slot == Slot::chatter) return gloss_cost * length;
  if (slot == Slot::amount_written) return length;
  if (slot == Slot::stray) {
    if (splits_compound(start) || splits_compound(end) || has_known_label(start, end) || cost_of_cut(start) > 0)
      return std::nullopt;
    return (label_cost * length) + 1 + cost_of_cut(end);
  }
  if (splits_compound(start) || splits_compound(end) || (!is_value(slot) && ends_in_negation(start, end)))
    return std::nullopt;
  const bool has_barrier = has_word_of(WordList::barriers, start, end);
  if (slot == Slot::common_noun &&
      (has_barrier || has_word_of(WordList::negations, start, end) || has_word_of(WordList::qualifiers, start, end)))
    return std::nullopt;
  // One Chinese character is more often what is left of a longer word than a label.
  const int fragment = length == 1 && is_cjk_token(tokens_[start]) ? label_cost + 2 : 0;
  return (length * (is_value(slot) ? value_cost : label_cost)) + 1 + fragment + cost_of_cut(start) + cost_of_cut(end) +
         (label_cost * count_words_of(WordList::barriers, start, end)) +
         (is_value(slot) ? 0 : cost_of_oddity(start, end));
}

/// A label seldom has a verb or a colon in it, or changes its script.
int FreeWords::cost_of_oddity(std::size_t start, std::size_t end) const {
  int oddities = count_words_of(WordList::verbs, is_capitalised(start) ? start + 1 : start, end);
  for (std::size_t i = start + 1; i < end; ++i) {
    const bool changes_script = is_cjk_token(tokens_[i]) != is_cjk_token(tokens_[i - 1]) && !is_figure(tokens_[i]) &&
                                !is_figure(tokens_[i - 1]);
    oddities += changes_script || tokens_[i].text == ":" || tokens_[i].text == "(" ? 1 : 0;
  }
  return 2 * label_cost * oddities;
}

bool FreeWords::can_pass_over(std::size_t start, std::size_t end) const {
  return !has_word_of(WordList::verbs, start, end) && !has_digit(tokens_[end - 1]) && !is_capitalised(end - 1) &&
         !has_word_of(WordList::demands, start, end) && !has_word_of(WordList::qualifiers, start, end);
}

bool FreeWords::has_known_label(std::size_t start, std::size_t end) const {
  for (std::size_t first = start; lexicon_ && first < end; ++first) {
    for (std::size_t last = first + (is_cjk_token(tokens_[first]) ? 2 : 1); last <= end; ++last) {
      if (is_known(written(first, last))) return true;
    }
  }
  return false;
}

std::string FreeWords::written(std::size_t start, std::size_t end) const {
  return std::string(sentence_.substr(tokens_[start].begin, tokens_[end - 1].end - tokens_[start].begin));
}

int FreeWords::count_words_of(WordList list, std::size_t start, std::size_t end) const {
  int count = 0;
  // Whole tokens, so that the "a" of "a@example.com" is no article.
  for (std::size_t first = start; first < end; ++first) {
    std::string word;
    for (std::size_t last = first; last < std::min(end, first + 4); ++last) {
      const bool is_listed = book_.lists(list, word += tokens_[last].text);
      // The 会 of 演唱会 is no verb.
      const bool is_syllable = list == WordList::verbs && first > start && tokens_[first].inside_word;
      count += is_listed && !is_syllable ? 1 : 0;
      if (is_listed || !is_cjk_token(tokens_[last])) break;
    }
  }
  return count;
}

int FreeWords::cost_of_cut(std::size_t boundary) const {
  return boundary < tokens_.size() && tokens_[boundary].inside_word ? label_cost + 2 : 0;
}

bool FreeWords::splits_compound(std::size_t boundary) const {
  return boundary > 0 && boundary < tokens_.size() && tokens_[boundary - 1].end == tokens_[boundary].begin &&
         std::ranges::contains(book_.words(WordList::compounds), tokens_[boundary - 1].text + tokens_[boundary].text);
}

/// A label never takes the "not" off the verb that follows it.
bool FreeWords::ends_in_negation(std::size_t start, std::size_t end) const {
  const bool is_whole_label = end == start + 1 && is_capitalised(start);
  return end < tokens_.size() && !is_whole_label &&
         std::ranges::contains(book_.words(WordList::negations), tokens_[end - 1].text);
}

bool FreeWords::is_capitalised(std::size_t token) const {
  const bool starts_sentence = token == 0 || tokens_[token - 1].text == ".";
  return !starts_sentence && token < tokens_.size() && is_upper(to_code_points(written(token, token + 1)).front());
}

Words::Form FreeWords::form_of(std::size_t start, std::size_t end) const {
  const auto own = tokens_.subspan(start, end - start);
  const bool is_key_combination = tokens_[start].text.find('+', 1) != std::string::npos;
  if ((has_word_of(WordList::barriers, start, end) && !is_capitalised(end - 1)) || is_key_combination)
    return Words::Form::plain;
  const auto own_cjk = std::ranges::count_if(own, is_cjk_token);
  const auto words = std::ranges::count(tokens_, Token::Kind::word, &Token::kind);
  const auto other_words = words - (std::ssize(own) - own_cjk);
  const bool sentence_is_cjk =
      sentence_.contains("，") ||
      std::ranges::count_if(tokens_, is_cjk_token) > std::max(own_cjk, own_cjk > 0 ? 2 * words : 3 * other_words / 2);
  // One small English word in a Chinese sentence is how many testers talk.
  const bool is_borrowed =
      own.size() == 1 && std::ranges::all_of(written(start, end), [](char c) { return c >= 'a' && c <= 'z'; });
  const auto touches = [&](std::size_t at) {
    return at > 0 && at < tokens_.size() && tokens_[at - 1].end == tokens_[at].begin &&
           tokens_[at - 1].kind != Token::Kind::mark && tokens_[at].kind != Token::Kind::mark;
  };
  const bool is_english = !sentence_is_cjk && words > 1 && !touches(start) && !touches(end);
  const bool other_script = sentence_is_cjk ? own_cjk == 0 && !is_borrowed : own_cjk == std::ssize(own) && is_english;
  const bool figure = !is_letter(to_code_points(written(start, start + 1)).front()) && own.size() == 1;
  return other_script || figure || (is_capitalised(start) && own_cjk == 0) ? Words::Form::name : Words::Form::plain;
}

}  // namespace tapwright
