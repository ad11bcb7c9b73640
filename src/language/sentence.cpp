#include "language/sentence.hpp"

#include <algorithm>
#include <format>
#include <ranges>
#include <set>

#include "base/text.hpp"
#include "language/chart.hpp"
#include "language/paraphrase.hpp"
#include "language/walk.hpp"

namespace tapwright {
namespace {

constexpr std::size_t longest_sentence = 2000;
constexpr std::size_t most_tokens = 300;
constexpr std::size_t most_readings = 32;
constexpr int unjoined_cost = 4;

/// What came before a clause, which decides how it may go on from there. It is part of the position.
enum class After : std::size_t { nothing, action, claim };
constexpr std::size_t afters = 3;
constexpr std::size_t first_inner_position = (most_tokens + 1) * afters;

struct Clause {
  std::vector<Intent> intents;
  std::size_t next = 0;
  Joint joint = Joint::stop;
  int cost = 0;
  std::vector<std::string> asides;
  bool tagged = false;
};

/// A label by itself asks for a tap, but after an expectation it is one more thing that is expected.
bool is_verbless(const Meaning& meaning) {
  return std::ranges::any_of(meaning, [](const auto& feature) { return feature->key == "verbless"; });
}

/// "The table has 120 rows" counts them, even on a page with a row that says "120".
void prefer_counts(std::vector<Clause>& clauses) {
  const auto first_claim = [](const Clause& clause) {
    const auto* expect = std::get_if<intent::Expect>(&clause.intents.back());
    return expect != nullptr ? &expect->claims.front() : nullptr;
  };
  std::set<std::pair<std::size_t, std::string>> counted;
  for (const Clause& clause : clauses) {
    const Claim* claim = first_claim(clause);
    if (const auto* counts = claim != nullptr ? std::get_if<predicate::Counts>(&claim->predicate) : nullptr)
      counted.emplace(clause.next, std::to_string(counts->number));
  }
  std::erase_if(clauses, [&](const Clause& clause) {
    const Claim* claim = first_claim(clause);
    return claim != nullptr && claim->target.words && claim->target.words->form != Words::Form::quoted &&
           counted.contains({clause.next, claim->target.words->text});
  });
}

class Segmenter {
 public:
  Segmenter(Chart& chart, std::span<const Token> tokens, std::span<const TaggedClause> tagged = {})
      : chart_(chart), tokens_(tokens), tagged_(tagged) {}

  /// The clauses from each position that can be reached from this token.
  std::map<std::size_t, std::vector<Clause>> clauses_from(std::size_t token) {
    std::map<std::size_t, std::vector<Clause>> clauses{{token * afters, {}}};
    for (auto& [position, from_here] : clauses) {
      const std::size_t start = position / afters;
      if (start == tokens_.size()) break;
      for (const Start& one : starts(start, static_cast<After>(position % afters))) add_clauses(one, from_here);
      prefer_counts(from_here);
      for (const Clause& clause : from_here) clauses.try_emplace(clause.next);
    }
    return clauses;
  }

  std::size_t end_position() const { return tokens_.size() * afters; }

 private:
  struct Start {
    const char* rule = "clause";
    std::size_t token = 0;
    int cost = 0;
    Joint joint = Joint::stop;
    bool follows_claim = false;
  };

  /// A position is at the end of the clause before, so what joins the two is read first.
  std::vector<Start> starts(std::size_t token, After after) {
    if (after == After::nothing) return {{.token = token}};
    const char* sequel = after == After::action ? "after_action" : "after_claim";
    std::vector<Start> found{{sequel, token, 0, Joint::comma}};
    if (tokens_[token].starts_line) found.push_back({.token = token});
    // After a closing quotation mark, another action may follow with nothing between: 输入"周报"回车.
    if (tokens_[token - 1].kind == Token::Kind::quoted) found.push_back({"action", token, unjoined_cost, Joint::also});
    for (const Match& separator : chart_.matches("separator", token)) {
      const auto joint =
          separator.meaning.empty() ? std::nullopt : from_name<Joint>(separator.meaning.back()->value.text);
      if (separator.end > token)
        found.push_back({"clause", separator.end, separator.cost, joint.value_or(Joint::also),
                         after == After::claim && joint < Joint::then});
    }
    // The tagger knows joints that no separator has.
    std::size_t word = token;
    while (word < tokens_.size() && tokens_[word].kind == Token::Kind::mark) ++word;
    for (std::size_t start = token; start <= word; ++start) {
      if (!std::ranges::contains(tagged_, start, &TaggedClause::begin)) continue;
      const Joint joint = found.back().token <= start && found.back().token > token ? found.back().joint : Joint::comma;
      found.push_back({"tagged_clause", start, 1, joint});
      if (start == token) found.push_back({"clause", start, 2 * unjoined_cost, joint, after == After::claim});
    }
    return found;
  }

  void add_clauses(const Start& start, std::vector<Clause>& clauses) {
    for (const Match& match : chart_.matches(start.rule, start.token)) {
      const bool is_unjoined = std::string_view(start.rule) == "action";
      if (match.end == start.token || (is_unjoined && match.cost >= unjoined_cost)) continue;
      std::vector<Intent> intents = intents_from(match.meaning);
      if (intents.empty() || (start.follows_claim && is_verbless(match.meaning))) continue;
      const bool claims = std::holds_alternative<intent::Expect>(intents.back());
      const bool is_last = match.end == tokens_.size() ||
                           std::ranges::contains(chart_.matches("ending", match.end), tokens_.size(), &Match::end);
      const std::size_t next =
          is_last ? end_position() : (match.end * afters) + std::to_underlying(claims ? After::claim : After::action);
      clauses.push_back({std::move(intents), next, start.joint, start.cost + match.cost, asides_in(match.meaning),
                         is_tagged(match.meaning)});
    }
  }

  Chart& chart_;
  std::span<const Token> tokens_;
  std::span<const TaggedClause> tagged_;
};

/// From the first clause that cannot be read up to where reading can go on again.
std::string unread_words(const std::string& text, std::span<const Token> tokens, Chart& chart, std::size_t stuck) {
  for (const Match& separator : chart.matches("separator", stuck))
    stuck = stuck > 0 ? std::max(stuck, separator.end) : 0;
  stuck = std::min(stuck, tokens.size() - 1);
  std::size_t end = stuck + 1;
  const auto goes_on = [&](const Match& separator) {
    return separator.end < tokens.size() &&
           Segmenter(chart, tokens).clauses_from(separator.end).contains(tokens.size() * afters);
  };
  while (end < tokens.size() &&
         (tokens[end].kind != Token::Kind::mark || std::ranges::none_of(chart.matches("separator", end), goes_on)))
    ++end;
  return text.substr(tokens[stuck].begin, tokens[end - 1].end - tokens[stuck].begin);
}

}  // namespace

Sentence::Sentence(std::string_view written, const Phrasebook& book, const Lexicon& lexicon, By by)
    : text_(to_utf8(to_code_points(written))) {  // mends malformed bytes, which would shift the tokens
  const auto tokens = length_in_code_points(text_) <= longest_sentence
                          ? tokenize(text_)
                          : error(ErrorKind::input, "the step is too long; split it");
  if (!tokens || tokens->empty() || tokens->size() > most_tokens) {
    problem_ = !tokens ? tokens.error().message
                       : std::format("the step {}", tokens->empty() ? "has no words" : "is too long; split it");
    return;
  }
  for (const Token& token : *tokens) token_starts_.push_back(token.begin);
  read(*tokens, book, lexicon, {});
  // Only the screen can say that the tagger has a better reading than the rules.
  if (by == By::rules || (understood() && (!lexicon || is_sure(lexicon)))) return;
  const auto tagged = book.tagger().tag(text_, *tokens);
  if (tagged && !tagged->empty()) read(*tokens, book, lexicon, *tagged);
  if (!tagged && !understood()) problem_ += std::format(", and the tagger could not help: {}", tagged.error().message);
}

Sentence::Sentence(std::string text, std::vector<std::vector<Reading>> clauses) : text_(std::move(text)) {
  static_assert(most_clauses < first_inner_position);
  std::size_t next = clauses.size();
  for (std::size_t i = clauses.size(); i-- > 0;) {
    for (Reading& reading : clauses[i]) reading.next = next;
    next = i > 0 && clauses[i].front().joint == Joint::same_clause ? first_inner_position + i : i;
    readings_[next] = std::move(clauses[i]);
  }
}

std::size_t Sentence::position_of(std::size_t clause) const {
  return readings_.contains(first_inner_position + clause) ? first_inner_position + clause : clause;
}

std::size_t Sentence::clause_at(std::size_t position) { return position % first_inner_position; }

bool Sentence::is_sure(const Lexicon& lexicon) const {
  const auto is_known = [&](const Words* words) {
    return words->form == Words::Form::quoted || lexicon(words->text) != Familiar::no;
  };
  return std::ranges::all_of(likeliest(),
                             [&](Intent intent) { return std::ranges::all_of(pieces_of(intent).words, is_known); });
}

void Sentence::read(std::span<const Token> tokens, const Phrasebook& book, const Lexicon& lexicon,
                    std::span<const TaggedClause> tagged) {
  readings_.clear();
  nexts_.clear();
  problem_.clear();
  unread_.clear();
  Chart chart(book, text_, tokens, lexicon, tagged);
  Segmenter segmenter(chart, tokens, tagged);
  auto clauses = segmenter.clauses_from(0);
  std::size_t stuck = 0;

  // From the end backwards, keep only the clauses after which the rest can be read too.
  std::map<std::size_t, int> cost_to_end{{segmenter.end_position(), 0}};
  for (auto& [start, from_here] : clauses | std::views::reverse) {
    if (stuck == 0 && start / afters < tokens.size() && tokens[start / afters].kind == Token::Kind::mark)
      stuck = start / afters;
    std::erase_if(from_here, [&](const Clause& clause) { return !cost_to_end.contains(clause.next); });
    for (Clause& clause : from_here) clause.cost += cost_to_end[clause.next];
    std::ranges::stable_sort(from_here, {}, &Clause::cost);
    for (Clause& clause : from_here) {
      cost_to_end.try_emplace(start, clause.cost);
      // The screen can show that a label runs on into what looked like the next clause. It cannot vouch for the words
      // that a shorter reading would leave over.
      if (clause.next / afters >= from_here.front().next / afters)
        add_clause(start, std::move(clause.intents),
                   {.next = clause.next, .joint = clause.joint, .asides = clause.asides, .tagged = clause.tagged});
    }
  }
  if (!readings_.contains(0)) {
    readings_.clear();
    has_free_words_ = true;
    unread_ = unread_words(text_, tokens, chart, stuck);
    problem_ = std::format("these words were not understood: “{}”", unread_);
  }
}

void Sentence::add_clause(std::size_t start, std::vector<Intent> intents, const Reading& whole) {
  const std::size_t next = whole.next;
  std::size_t position = start;
  for (Intent& intent : intents) {
    const bool is_last = &intent == &intents.back();
    const auto is_free = [](const Words* words) { return words->form != Words::Form::quoted; };
    has_free_words_ = has_free_words_ || std::ranges::any_of(pieces_of(intent).words, is_free);
    const auto [known, is_new] =
        nexts_.try_emplace({position, std::format("{} {}", is_last ? next : 0, paraphrase(intent))},
                           is_last ? next : first_inner_position + nexts_.size());
    if (is_new) {
      std::vector<Reading>& readings = readings_[position];
      if (readings.size() == most_readings) readings.pop_back();  // the last is the most literal
      readings.push_back({std::move(intent), known->second, position == start ? whole.joint : Joint::same_clause,
                          position == start ? whole.asides : std::vector<std::string>(), whole.tagged});
    }
    position = known->second;
  }
}

std::string passing_over(const Reading& reading) {
  return (reading.asides.empty() ? "" : std::format(" (passing over “{}”)", join(reading.asides, "”, “"))) +
         (reading.tagged ? " (read loosely)" : "");
}

bool Sentence::starts_clause(std::size_t position) { return position < first_inner_position; }

std::string Sentence::words_from(std::size_t position) const {
  return position == 0 ? text_ : text_.substr(token_starts_.at(position / afters));
}

std::span<const Reading> Sentence::readings_at(std::size_t position) const {
  const auto found = readings_.find(position);
  return found != readings_.end() ? std::span(found->second) : std::span<const Reading>();
}

std::vector<Intent> Sentence::likeliest(std::size_t from) const {
  std::vector<Intent> intents;
  for (auto readings = readings_at(from); !readings.empty(); readings = readings_at(readings.front().next)) {
    intents.push_back(readings.front().intent);
  }
  return intents;
}

}  // namespace tapwright
