// The chart's edges for clauses that the tagger found. Their parts are read by the ordinary rules.
#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "language/chart.hpp"

namespace tapwright {
namespace {

// Dearer than any rule that has the same words, and cheaper than taking two of them for part of a label.
constexpr int tagged_cost = 7;
constexpr int known_label_passed_cost = 4;
constexpr float cost_of_doubt = 2;
constexpr float least_sureness = 0.8F;
constexpr float least_sureness_to_skip = 0.95F;
/// How many of a clause's first words may have been read already, as what joins it to the one before.
constexpr std::size_t longest_joint = 4;

bool is_role(const Pattern& pattern) {
  return pattern.kind == Pattern::Kind::token && pattern.text.size() == 1 && part_roles.contains(pattern.text);
}

}  // namespace

std::size_t Chart::end_of_longest(const std::string& rule, std::size_t start, std::size_t limit) {
  std::size_t end = start;
  for (const Match& match : matches(rule, start)) {
    if (match.cost == 0 && match.end <= limit) end = std::max(end, match.end);
  }
  return end;
}

std::optional<int> Chart::cost_of_passing(const TaggedClause& clause, std::size_t start, std::size_t end,
                                          int& negations) {
  for (std::size_t at = start; at < end;) {
    const std::size_t allowed =
        std::max(end_of_longest("harmless", at, end), end_of_longest("allowed_" + clause.frame, at, end));
    const std::size_t negated = end_of_longest("negating_" + clause.frame, at, end);
    if (std::max(allowed, negated) > at) {
      negations += negated > allowed ? 1 : 0;
      at = std::max(allowed, negated);
      continue;
    }
    const Token& token = tokens_[at];
    const bool is_name = at > 0 && tokens_[at - 1].kind != Token::Kind::mark && !token.starts_line &&
                         runs_.is_capitalised(at) && clause.frame != "skip";
    if (token.kind == Token::Kind::quoted || std::ranges::any_of(to_code_points(token.text), is_digit) || is_name ||
        end_of_longest("weighty", at, end) > at || end_of_longest("weighty_" + clause.frame, at, end) > at)
      return std::nullopt;
    ++at;
  }
  return runs_.has_known_label(start, end) ? known_label_passed_cost : 0;
}

std::optional<int> Chart::cost_of_glue(const TaggedClause& clause, std::size_t start, std::size_t end) {
  int cost = 0;
  int negations = 0;
  for (std::size_t i = 0; i <= clause.parts.size(); ++i) {
    const std::size_t from = i == 0 ? start : clause.parts[i - 1].end;
    const auto own = cost_of_passing(clause, from, i == clause.parts.size() ? end : clause.parts[i].begin, negations);
    if (!own) return std::nullopt;
    cost += *own;
  }
  return negations <= 1 ? std::optional(cost) : std::nullopt;
}

std::vector<Chart::Filled> Chart::fill_role(char role, const Pattern& pattern, const TaggedClause& clause,
                                            const Filled& so_far) {
  if (!std::ranges::contains(clause.parts, role, &TaggedPart::role)) return {};
  std::vector<Match> partial{so_far.match};
  for (const TaggedPart& part : clause.parts) {
    if (part.role != role) continue;
    std::vector<Match> longer;
    for (Match& match : partial) {
      match.end = part.begin;
      extend(pattern, match, longer);
    }
    std::erase_if(longer, [&](const Match& match) { return match.end != part.end; });
    prune(longer);
    partial = std::move(longer);
  }
  std::vector<Filled> filled;
  filled.reserve(partial.size());
  for (Match& match : partial) filled.push_back({std::move(match), so_far.roles + role});
  return filled;
}

std::vector<Chart::Filled> Chart::fill(const Pattern& pattern, const TaggedClause& clause, const Filled& so_far) {
  std::vector<Filled> filled;
  if (pattern.kind == Pattern::Kind::choice) {
    for (const Pattern& part : pattern.parts) filled.append_range(fill(part, clause, so_far));
    return filled;
  }
  if (pattern.kind != Pattern::Kind::sequence) {
    // With no role before it, a rule stands for what the clause leaves unsaid, and takes no words.
    Match at_end = so_far.match;
    at_end.end = tokens_.size();
    std::vector<Match> implied;
    extend(pattern, at_end, implied);
    for (Match& match : implied) filled.push_back({std::move(match), so_far.roles});
    return filled;
  }
  filled.push_back(so_far);
  for (auto part = pattern.parts.begin(); part != pattern.parts.end(); ++part) {
    const bool has_role = is_role(*part) && part + 1 != pattern.parts.end();
    std::vector<Filled> longer;
    for (const Filled& one : filled)
      longer.append_range(has_role ? fill_role(part->text.front(), part[1], clause, one) : fill(*part, clause, one));
    filled = std::move(longer);
    part += has_role ? 1 : 0;
  }
  return filled;
}

std::vector<Match> Chart::framed(const std::string& rule, const TaggedClause& clause, const Match& so_far) {
  static const Pattern place{.kind = Pattern::Kind::reference, .text = "place_part"};
  std::vector<Match> found;
  for (const Production& production : book_.rule(rule)) {
    std::vector<Filled> filled;
    for (Filled& one : fill(production.pattern, clause, {so_far})) {
      if (!one.roles.contains('p')) filled.append_range(fill_role('p', place, clause, one));
      filled.push_back(std::move(one));
    }
    for (Filled& one : filled) {
      if (!std::ranges::all_of(clause.parts, [&](const TaggedPart& part) { return one.roles.contains(part.role); }))
        continue;
      one.match.cost += production.cost;
      for (const auto& [key, value] : production.features) add_feature(one.match, {key, {value}});
      found.push_back(std::move(one.match));
    }
  }
  return found;
}

void Chart::extend_by_tagger(const std::string& family, const Match& so_far, std::vector<Match>& out) {
  const std::size_t start = so_far.end;
  for (const TaggedClause& clause : tagged_) {
    const bool is_skipped = clause.frame == "skip";
    const std::size_t latest_start = clause.parts.empty() ? clause.end - 1 : clause.parts.front().begin;
    const std::string rule = family + "_" + clause.frame;
    if (start < clause.begin || start > std::min(latest_start, clause.begin + longest_joint) ||
        clause.sureness < (is_skipped ? least_sureness_to_skip : least_sureness) || book_.rule(rule).empty())
      continue;
    std::size_t end = clause.end;
    const std::size_t earliest_end = clause.parts.empty() ? start + 1 : clause.parts.back().end;
    while (end > earliest_end && tokens_[end - 1].kind == Token::Kind::mark) --end;
    // From the clause's own start, so that no rule can have taken a "not" away from it.
    const std::optional<int> glue = cost_of_glue(clause, clause.begin, end);
    if (!glue || (is_skipped && !is_beside_action(clause))) continue;
    for (Match& match : framed(rule, clause, so_far)) {
      match.end = end;
      match.cost += tagged_cost + *glue + static_cast<int>(std::lround(cost_of_doubt * clause.doubt));
      add_feature(match, {"tagged"});
      if (is_skipped) add_feature(match, {"text", {runs_.written(start, end), Words::Form::plain}});
      out.push_back(std::move(match));
    }
  }
}

bool Chart::is_beside_action(const TaggedClause& clause) const {
  return std::ranges::any_of(tagged_, [&](const TaggedClause& other) {
    return (other.end == clause.begin || other.begin == clause.end) && !book_.rule("act_" + other.frame).empty();
  });
}

}  // namespace tapwright
