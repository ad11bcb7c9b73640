#include "language/chart.hpp"

#include <algorithm>
#include <functional>

#include "base/text.hpp"

namespace tapwright {
namespace {

constexpr std::size_t most_readings_of_a_span = 16;

std::size_t mix(std::size_t seed, std::size_t value) { return (seed * 1099511628211U) ^ (value + (seed >> 7U)); }

void add_words(const Match& so_far, const std::string& key, Words words, std::size_t end, int cost,
               std::vector<Match>& out) {
  Match& match = out.emplace_back(so_far);
  match.end = end;
  match.cost += cost;
  add_feature(match, {key, std::move(words)});
}

/// Most alternatives start with a word, and not with the one at hand. That is null where it might be passed over.
bool is_other_word(const Pattern& alternative, const std::string* word) {
  return word != nullptr && alternative.kind == Pattern::Kind::sequence && !alternative.parts.empty() &&
         alternative.parts.front().kind == Pattern::Kind::token && alternative.parts.front().text != *word;
}

bool looks_like_address(std::string_view text) {
  return text.contains("://") || text.starts_with('/') || text.starts_with("./") || text.starts_with("#/") ||
         text.ends_with(".html");
}

}  // namespace

void add_feature(Match& match, Feature feature, std::size_t nested_hash) {
  const std::hash<std::string> hash;
  match.hash += mix(mix(hash(feature.key), hash(feature.value.text)), nested_hash);
  match.meaning.push_back(std::make_shared<const Feature>(std::move(feature)));
}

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

Chart::Chart(const Phrasebook& book, std::string_view sentence, std::span<const Token> tokens, Lexicon lexicon,
             std::span<const TaggedClause> tagged)
    : book_(book),
      tokens_(tokens),
      tagged_(tagged),
      runs_(book, sentence, tokens, std::move(lexicon)),
      known_(tokens.size() + 1) {
  std::vector<const std::vector<Match>*> noise;
  noise.reserve(tokens.size());
  for (std::size_t start = 0; start < tokens.size(); ++start) noise.push_back(&matches("noise", start));
  noise_ = std::move(noise);
}

const std::vector<Match>& Chart::matches(const std::string& rule, std::size_t start) {
  const auto [entry, is_new] = known_.at(start).try_emplace(rule);
  // Unlike the iterator, this outlives the entries that inner rules add.
  std::vector<Match>& kept = entry->second;
  if (!is_new) return kept;
  std::vector<Match> found;
  for (const Production& production : book_.rule(rule)) {
    const std::size_t first = found.size();
    const int extra =
        production.cost_if_capitalised != 0 && runs_.is_capitalised(start) ? production.cost_if_capitalised : 0;
    extend(production.pattern, {.end = start, .cost = production.cost + extra}, found);
    for (Match& match : std::span(found).subspan(first)) {
      for (const auto& [key, value] : production.features) add_feature(match, {key, {value}});
    }
  }
  prune(found);
  return kept = std::move(found);
}

void Chart::extend(const Pattern& pattern, const Match& so_far, std::vector<Match>& out) {
  switch (pattern.kind) {
    case Pattern::Kind::token: extend_by_terminal(pattern, so_far, out); break;
    case Pattern::Kind::choice: {
      const bool is_fixed = so_far.end < noise_.size() && noise_[so_far.end]->empty();
      const std::string* word = is_fixed ? &tokens_[so_far.end].text : nullptr;
      for (const Pattern& part : pattern.parts) {
        if (!is_other_word(part, word)) extend(part, so_far, out);
      }
      break;
    }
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
      if (from_name<Slot>(pattern.text)) {
        extend_by_terminal(pattern, so_far, out);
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
    } else if (reference.slot.starts_with('=')) {
      if (inner.end > so_far.end)
        add_feature(match,
                    {reference.slot.substr(1), {simplified(runs_.written(so_far.end, inner.end)), Words::Form::plain}});
    } else {
      add_feature(match, {.key = reference.slot, .nested = inner.meaning}, inner.hash);
    }
  }
}

void Chart::extend_by_terminal(const Pattern& pattern, const Match& so_far, std::vector<Match>& out) {
  const std::size_t start = so_far.end;
  if (start == tokens_.size()) return;
  if (pattern.kind == Pattern::Kind::reference) {
    extend_by_slot(*from_name<Slot>(pattern.text), pattern.slot, so_far, out);
  } else if (tokens_[start].kind != Token::Kind::quoted && tokens_[start].text == pattern.text) {
    ++out.emplace_back(so_far).end;
  }
  // Words such as "just" and 一下 can stand anywhere but before the tester's own, which they may be part of.
  if (noise_.empty() ||
      (pattern.kind == Pattern::Kind::reference && pattern.slot == "value" && pattern.text != "quoted"))
    return;
  for (const Match& noise : *noise_.at(start)) {
    if (noise.end == start) continue;
    Match later = so_far;
    later.end = noise.end;
    later.cost += 1 + noise.cost;
    extend_by_terminal(pattern, later, out);
  }
}

void Chart::extend_by_slot(Slot slot, const std::string& key, const Match& so_far, std::vector<Match>& out) {
  const std::size_t start = so_far.end;
  const Token& token = tokens_[start];
  const bool quoted = token.kind == Token::Kind::quoted;
  if (slot == Slot::quoted) {
    const auto origin = token.bracketed ? Words::Origin::bracketed : Words::Origin::written;
    if (quoted) add_words(so_far, key, {.text = token.text, .origin = origin}, start + 1, 0, out);
  } else if (slot == Slot::tagged) {
    extend_by_tagger(key, so_far, out);
  } else if (slot == Slot::address) {
    const std::string address = quoted ? token.text : runs_.written(start, start + 1);
    if (looks_like_address(address)) add_words(so_far, key, {address}, start + 1, -1, out);
  } else if (slot == Slot::number || slot == Slot::numbered) {
    if (!quoted) extend_by_number(slot, key, so_far, out);
  } else {
    extend_by_free_words(slot, key, so_far, out);
  }
}

void Chart::extend_by_number(Slot slot, const std::string& key, const Match& so_far, std::vector<Match>& out) const {
  const std::size_t start = so_far.end;
  const std::string& text = tokens_[start].text;
  const std::size_t digits = text.find_first_not_of("0123456789.");
  if (slot == Slot::numbered) {
    // "3rd" or "2s": digits with an ending, which must be the key's last part, as in `<numbered:ordinal/rd>`.
    const std::vector<std::string> parts = split(key, '/');
    if (digits > 0 && digits != std::string::npos && text.substr(digits) == parts.back()) {
      add_words(so_far, parts.front(), {text.substr(0, digits)}, start + 1, 0, out);
    }
    return;
  }
  if (digits == std::string::npos && text != ".") add_words(so_far, key, {text}, start + 1, 0, out);
  std::string numeral;
  for (std::size_t end = start + 1; end <= tokens_.size() && tokens_[end - 1].kind == Token::Kind::cjk; ++end) {
    const auto number = parse_number(numeral += tokens_[end - 1].text);
    if (!number) break;
    add_words(so_far, key, {std::to_string(*number)}, end, 0, out);
  }
}

void Chart::extend_by_free_words(Slot slot, const std::string& key, const Match& so_far, std::vector<Match>& out) {
  const std::size_t start = so_far.end;
  for (const FreeWords::Run& run : runs_.from(start, slot)) {
    add_words(so_far, key, run.words, run.end, run.cost, out);
    const bool is_kind_word = key == "text" && !runs_.is_capitalised(start) &&
                              std::ranges::contains(matches("kind", start), run.end, &Match::end);
    if (is_kind_word) add_feature(out.back(), {"kind_word"});
  }
}

}  // namespace tapwright
