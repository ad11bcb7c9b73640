#include "language/chart.hpp"

#include <algorithm>
#include <functional>

#include "base/text.hpp"

namespace tapwright {
namespace {

constexpr std::size_t most_readings_of_a_span = 10;
constexpr std::size_t longest_free_run = 24;
// A value costs more than a label, because only a label has to be found on the screen.
constexpr int label_cost = 4;
constexpr int value_cost = 5;

std::size_t mix(std::size_t seed, std::size_t value) { return (seed * 1099511628211U) ^ (value + (seed >> 7U)); }

void add_feature(Match& match, Feature feature, std::size_t nested_hash = 0) {
  const std::hash<std::string> hash;
  match.hash += mix(mix(hash(feature.key), hash(feature.value.text)), nested_hash);
  match.meaning.push_back(std::make_shared<const Feature>(std::move(feature)));
}

void add_words(const Match& so_far, const std::string& key, Words words, std::size_t end, int cost,
               std::vector<Match>& out) {
  Match& match = out.emplace_back(so_far);
  match.end = end;
  match.cost += cost;
  add_feature(match, {key, std::move(words)});
}

/// Keeps the cheapest readings of each span, and the dearest, which takes the most words literally.
void prune(std::vector<Match>& matches) {
  std::ranges::stable_sort(matches, {}, [](const Match& match) { return std::pair(match.end, match.cost); });
  std::vector<Match> kept;
  std::size_t span_start = 0;
  for (Match& match : matches) {
    if (!kept.empty() && kept.back().end != match.end) span_start = kept.size();
    if (std::ranges::contains(std::span(kept).subspan(span_start), match.hash, &Match::hash)) continue;
    if (kept.size() - span_start == most_readings_of_a_span) kept.pop_back();
    kept.push_back(std::move(match));
  }
  matches = std::move(kept);
}

bool ends_clause(const Token& token) {
  return token.kind == Token::Kind::mark &&
         (token.text == "," || token.text == "。" || token.text == ";" || token.text == "、" || token.text == "→");
}

bool looks_like_address(std::string_view text) {
  return text.contains("://") || text.starts_with('/') || text.starts_with("./") || text.starts_with("#/") ||
         text.ends_with(".html");
}

}  // namespace

const std::vector<Match>& Chart::matches(const std::string& rule, std::size_t start) {
  const auto [entry, is_new] = known_.try_emplace({start, rule});
  if (!is_new) return entry->second;
  std::vector<Match> found;
  for (const Production& production : book_.rule(rule)) {
    const std::size_t first = found.size();
    const int extra = production.cost_if_capitalised != 0 && is_capitalised(start) ? production.cost_if_capitalised : 0;
    extend(production.pattern, {.end = start, .cost = production.cost + extra}, found);
    for (Match& match : std::span(found).subspan(first)) {
      for (const auto& [key, value] : production.features) add_feature(match, {key, {value}});
    }
  }
  prune(found);
  return entry->second = std::move(found);
}

void Chart::extend(const Pattern& pattern, const Match& so_far, std::vector<Match>& out) {
  switch (pattern.kind) {
    case Pattern::Kind::token:
      if (so_far.end < tokens_.size() && tokens_[so_far.end].kind != Token::Kind::quoted &&
          tokens_[so_far.end].text == pattern.text) {
        ++out.emplace_back(so_far).end;
      }
      break;
    case Pattern::Kind::choice:
      for (const Pattern& part : pattern.parts) extend(part, so_far, out);
      break;
    case Pattern::Kind::sequence: {
      std::vector<Match> partial;
      if (pattern.parts.empty()) partial.push_back(so_far);
      for (const Pattern& part : pattern.parts) {
        std::vector<Match> longer;
        if (&part == pattern.parts.data()) extend(part, so_far, longer);
        for (const Match& match : partial) extend(part, match, longer);
        if (longer.empty()) return;
        if (longer.size() > most_readings_of_a_span) prune(longer);
        partial = std::move(longer);
      }
      std::ranges::move(partial, std::back_inserter(out));
      break;
    }
    case Pattern::Kind::reference:
      if (const auto slot = from_name<Slot>(pattern.text)) {
        extend_by_slot(*slot, pattern.slot, so_far, out);
      } else {
        extend_by_rule(pattern, so_far, out);
      }
      break;
  }
}

void Chart::extend_by_rule(const Pattern& reference, const Match& so_far, std::vector<Match>& out) {
  for (const Match& inner : matches(reference.text, so_far.end)) {
    Match& match = out.emplace_back(so_far);
    match.end = inner.end;
    match.cost += inner.cost;
    if (reference.slot.empty()) {
      match.meaning.insert(match.meaning.end(), inner.meaning.begin(), inner.meaning.end());
      match.hash += inner.hash;
    } else {
      add_feature(match, {.key = reference.slot, .nested = inner.meaning}, inner.hash);
    }
  }
}

void Chart::extend_by_slot(Slot slot, const std::string& key, const Match& so_far, std::vector<Match>& out) {
  const std::size_t start = so_far.end;
  if (start == tokens_.size()) return;
  const Token& token = tokens_[start];
  const bool quoted = token.kind == Token::Kind::quoted;
  if (slot == Slot::quoted) {
    if (quoted) add_words(so_far, key, {token.text}, start + 1, 0, out);
  } else if (slot == Slot::address) {
    const std::string address = quoted ? token.text : written(start, start + 1);
    if (looks_like_address(address)) add_words(so_far, key, {address}, start + 1, -1, out);
  } else if (slot == Slot::numbered) {
    // "3rd" or "2s": digits with an ending, which must be the key's last part, as in `<numbered:ordinal/rd>`.
    const std::vector<std::string> parts = split(key, '/');
    const std::size_t digits = token.text.find_first_not_of("0123456789.");
    if (!quoted && digits > 0 && digits != std::string::npos && token.text.substr(digits) == parts.back()) {
      add_words(so_far, parts.front(), {token.text.substr(0, digits)}, start + 1, 0, out);
    }
  } else if (slot == Slot::number) {
    if (!quoted && token.text.find_first_not_of("0123456789.") == std::string::npos && token.text != ".") {
      add_words(so_far, key, {token.text}, start + 1, 0, out);
    }
    for (std::size_t end = start + 1; end <= tokens_.size() && tokens_[end - 1].kind == Token::Kind::cjk; ++end) {
      const auto number = parse_number(written(start, end));
      if (!number) break;
      add_words(so_far, key, {std::to_string(*number)}, end, 0, out);
    }
  } else {
    extend_by_free_words(slot, key, so_far, out);
  }
}

void Chart::extend_by_free_words(Slot slot, const std::string& key, const Match& so_far, std::vector<Match>& out) {
  const std::size_t start = so_far.end;
  const bool is_value = slot == Slot::value || slot == Slot::latin_value;
  for (std::size_t end = start + 1; end <= std::min(tokens_.size(), start + longest_free_run); ++end) {
    const Token& token = tokens_[end - 1];
    const bool is_cjk_token = token.kind == Token::Kind::cjk;
    if (token.kind == Token::Kind::quoted || ends_clause(token) ||
        (end == start + 1 && token.kind == Token::Kind::mark)) {
      return;
    }
    if ((slot == Slot::cjk_label && !is_cjk_token) || (slot == Slot::latin_value && is_cjk_token)) return;
    if (is_value && (token.kind == Token::Kind::mark || has_barrier(start, end))) return;
    if (token.kind == Token::Kind::mark && token.text != ")" && token.text != "?" && token.text != "!") continue;
    // One Chinese character is more often what is left of a longer word than a label.
    const int fragment = end == start + 1 && is_cjk_token ? label_cost + 2 : 0;
    const int cost = (static_cast<int>(end - start) * (is_value ? value_cost : label_cost)) + 1 + fragment;
    if (splits_compound(start) || splits_compound(end) || (!is_value && ends_in_negation(start, end))) continue;
    add_words(so_far, key, {collapse_spaces(written(start, end)), form_of(start, end)}, end, cost, out);
    const bool is_kind_word =
        key == "text" && !is_capitalised(start) && std::ranges::contains(matches("kind", start), end, &Match::end);
    if (is_kind_word) add_feature(out.back(), {"kind_word"});
  }
}

std::string Chart::written(std::size_t start, std::size_t end) const {
  return std::string(sentence_.substr(tokens_[start].begin, tokens_[end - 1].end - tokens_[start].begin));
}

bool Chart::has_barrier(std::size_t start, std::size_t end) {
  const auto [entry, is_new] = barriers_.try_emplace({start, end});
  if (!is_new) return entry->second;
  // Whole tokens, so that the "a" of "a@example.com" is no article.
  const auto barriers = book_.words(WordList::barriers);
  std::string tail;
  for (std::size_t first = end; first > start && first + 4 > end && !entry->second; --first) {
    tail.insert(0, tokens_[first - 1].text);
    entry->second = std::ranges::contains(barriers, tail);
    if (tokens_[first - 1].kind != Token::Kind::cjk) break;
  }
  return entry->second = entry->second || (end > start + 1 && has_barrier(start, end - 1));
}

bool Chart::splits_compound(std::size_t boundary) const {
  return boundary > 0 && boundary < tokens_.size() &&
         std::ranges::contains(book_.words(WordList::compounds), written(boundary - 1, boundary + 1));
}

/// A label never takes the "not" off the verb that follows it.
bool Chart::ends_in_negation(std::size_t start, std::size_t end) const {
  const Token& last = tokens_[end - 1];
  const bool is_whole_label = end == start + 1 && is_capitalised(start);
  return end < tokens_.size() && !is_whole_label && std::ranges::contains(book_.words(WordList::negations), last.text);
}

bool Chart::is_capitalised(std::size_t token) const {
  const bool starts_sentence = token == 0 || tokens_[token - 1].text == ".";
  return !starts_sentence && token < tokens_.size() && is_upper(to_code_points(written(token, token + 1)).front());
}

Words::Form Chart::form_of(std::size_t start, std::size_t end) {
  const auto is_cjk_token = [](const Token& token) { return token.kind == Token::Kind::cjk; };
  const auto own = tokens_.subspan(start, end - start);
  const bool is_key_combination = tokens_[start].text.find('+', 1) != std::string::npos;
  if (has_barrier(start, end) || is_key_combination) return Words::Form::plain;
  const auto own_cjk = std::ranges::count_if(own, is_cjk_token);
  const bool sentence_is_cjk = std::ranges::count_if(tokens_, is_cjk_token) > own_cjk;
  const bool other_script = sentence_is_cjk ? own_cjk == 0 : own_cjk == std::ssize(own) && own.size() < tokens_.size();
  const char32_t first = to_code_points(written(start, start + 1)).front();
  const bool figure = !is_letter(first) && own.size() == 1;
  return other_script || figure || (is_capitalised(start) && own_cjk == 0) ? Words::Form::name : Words::Form::plain;
}

}  // namespace tapwright
