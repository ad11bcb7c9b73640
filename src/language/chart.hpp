#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "language/free_words.hpp"
#include "language/meaning.hpp"
#include "language/phrasebook.hpp"
#include "language/tokens.hpp"

namespace tapwright {

/// One way in which a rule matches from some token on.
struct Match {
  /// The token after its last.
  std::size_t end = 0;
  /// Words that the grammar knows are free; those taken as a label or value cost.
  int cost = 0;
  Meaning meaning;
  /// Equal for equal meanings. Never stored.
  std::size_t hash = 0;
};

void add_feature(Match& match, Feature feature, std::size_t nested_hash = 0);
/// Keeps the cheapest readings of each span, and the dearest, which takes the most words literally.
void prune(std::vector<Match>& matches);

/// Finds every way in which the phrasebook's rules match a sentence, each worked out once.
class Chart {
 public:
  /// All but the lexicon must outlive it.
  Chart(const Phrasebook& book, std::string_view sentence, std::span<const Token> tokens, Lexicon lexicon,
        std::span<const TaggedClause> tagged = {});

  /// Cheapest first for each end. A rule that starts with itself does not match there.
  const std::vector<Match>& matches(const std::string& rule, std::size_t start);

 private:
  /// The ways in which `so_far` goes on through the pattern.
  void extend(const Pattern& pattern, const Match& so_far, std::vector<Match>& out);
  void extend_by_rule(const Pattern& reference, const Match& so_far, std::vector<Match>& out);
  void extend_by_slot(Slot slot, const std::string& key, const Match& so_far, std::vector<Match>& out);
  void extend_by_terminal(const Pattern& pattern, const Match& so_far, std::vector<Match>& out);
  void extend_by_number(Slot slot, const std::string& key, const Match& so_far, std::vector<Match>& out) const;
  void extend_by_free_words(Slot slot, const std::string& key, const Match& so_far, std::vector<Match>& out);

  /// A frame's pattern as far as it has matched, and the roles that it has taken.
  struct Filled {
    Match match;
    std::string roles;
  };

  /// By the rules `<family>_<frame>`, for the tagger's clauses that start here.
  void extend_by_tagger(const std::string& family, const Match& so_far, std::vector<Match>& out);
  std::vector<Match> framed(const std::string& rule, const TaggedClause& clause, const Match& so_far);
  std::vector<Filled> fill(const Pattern& pattern, const TaggedClause& clause, const Filled& so_far);
  std::vector<Filled> fill_role(char role, const Pattern& pattern, const TaggedClause& clause, const Filled& so_far);
  /// Of passing over the words outside its parts; nothing if they could change what it means.
  std::optional<int> cost_of_glue(const TaggedClause& clause, std::size_t start, std::size_t end);
  std::optional<int> cost_of_passing(const TaggedClause& clause, std::size_t start, std::size_t end, int& negations);
  std::size_t end_of_longest(const std::string& rule, std::size_t start, std::size_t limit);
  bool is_beside_action(const TaggedClause& clause) const;

  const Phrasebook& book_;
  std::span<const Token> tokens_;
  std::span<const TaggedClause> tagged_;
  FreeWords runs_;
  /// For each start, by rule.
  std::vector<std::unordered_map<std::string, std::vector<Match>>> known_;
  /// What can be passed over at each token.
  std::vector<const std::vector<Match>*> noise_;
};

}  // namespace tapwright
