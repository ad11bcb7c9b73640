#include "language/sentence.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "base/text.hpp"
#include "language/chart.hpp"
#include "language/paraphrase.hpp"

namespace tapwright {
namespace {

constexpr std::size_t longest_sentence = 2000;
constexpr std::size_t most_tokens = 300;
constexpr std::size_t most_readings = 32;
constexpr int unjoined_cost = 4;

struct Clause {
  Reading reading;
  int cost = 0;
};

/// Where the next clause can start after one that ends at `end`, each with its cost.
std::map<std::size_t, int> continuations(Chart& chart, std::span<const Token> tokens, std::size_t end) {
  std::map<std::size_t, int> starts;
  if (end == tokens.size() || tokens[end].starts_line) starts[end] = 0;
  // After a closing quotation mark, another action may follow with nothing between: 输入"周报"回车.
  if (tokens[end - 1].kind == Token::Kind::quoted) {
    const auto& actions = chart.matches("action", end);
    if (std::ranges::any_of(actions, [](const Match& action) { return action.cost < unjoined_cost; })) {
      starts.try_emplace(end, unjoined_cost);
    }
  }
  for (const Match& separator : chart.matches("separator", end)) {
    if (separator.end > end && separator.end < tokens.size()) starts.try_emplace(separator.end, separator.cost);
  }
  for (const Match& ending : chart.matches("ending", end)) {
    if (ending.end == tokens.size()) starts.try_emplace(ending.end, ending.cost);
  }
  return starts;
}

/// The clauses from each position that can be reached from the start.
std::map<std::size_t, std::vector<Clause>> find_clauses(Chart& chart, std::span<const Token> tokens) {
  std::map<std::size_t, std::vector<Clause>> clauses{{0, {}}};
  for (auto& [start, from_here] : clauses) {
    if (start == tokens.size()) break;
    for (const Match& match : chart.matches("clause", start)) {
      if (match.end == start) continue;
      const auto starts = continuations(chart, tokens, match.end);
      const auto intent = starts.empty() ? std::nullopt : intent_from(match.meaning);
      if (!intent) continue;
      for (const auto& [next, cost] : starts) {
        from_here.push_back({{*intent, next}, match.cost + cost});
        clauses.try_emplace(next);
      }
    }
  }
  return clauses;
}

}  // namespace

Sentence::Sentence(std::string_view written, const Phrasebook& book) {
  const std::string text = to_utf8(to_code_points(written));  // mends malformed bytes, which would shift the tokens
  const auto tokens = length_in_code_points(text) <= longest_sentence
                          ? tokenize(text)
                          : error(ErrorKind::input, "the step is too long; split it");
  if (!tokens || tokens->empty() || tokens->size() > most_tokens) {
    problem_ = !tokens ? tokens.error().message
                       : std::format("the step {}", tokens->empty() ? "has no words" : "is too long; split it");
    return;
  }
  Chart chart(book, text, *tokens);
  auto clauses = find_clauses(chart, *tokens);

  // From the end backwards, keep only the clauses after which the rest can be read too.
  std::map<std::size_t, int> cost_to_end{{tokens->size(), 0}};
  for (auto& [start, from_here] : clauses | std::views::reverse) {
    std::erase_if(from_here, [&](const Clause& clause) { return !cost_to_end.contains(clause.reading.next); });
    for (Clause& clause : from_here) clause.cost += cost_to_end[clause.reading.next];
    std::ranges::stable_sort(from_here, {}, &Clause::cost);
    std::set<std::pair<std::size_t, std::string>> distinct;
    for (Clause& clause : from_here) {
      cost_to_end.try_emplace(start, clause.cost);
      // The screen can show that a label runs on into what looked like the next clause. It cannot vouch for the words
      // that a shorter reading would leave over.
      if (clause.reading.next < from_here.front().reading.next) continue;
      if (!distinct.emplace(clause.reading.next, paraphrase(clause.reading.intent)).second) continue;
      std::vector<Reading>& readings = readings_[start];
      if (readings.size() == most_readings) readings.pop_back();  // the last is the most literal
      readings.push_back(std::move(clause.reading));
    }
  }
  if (!readings_.contains(0)) {
    readings_.clear();
    problem_ = std::format("these words were not understood: “{}”",
                           trim(text.substr(tokens->at(clauses.rbegin()->first).begin)));
  }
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
