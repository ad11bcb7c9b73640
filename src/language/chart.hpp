#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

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

/// Finds every way in which the phrasebook's rules match a sentence, each worked out once.
class Chart {
 public:
  /// All three must outlive it.
  Chart(const Phrasebook& book, std::string_view sentence, std::span<const Token> tokens)
      : book_(book), sentence_(sentence), tokens_(tokens) {}

  /// Cheapest first for each end. A rule that starts with itself does not match there.
  const std::vector<Match>& matches(const std::string& rule, std::size_t start);

 private:
  /// The ways in which `so_far` goes on through the pattern.
  void extend(const Pattern& pattern, const Match& so_far, std::vector<Match>& out);
  void extend_by_rule(const Pattern& reference, const Match& so_far, std::vector<Match>& out);
  void extend_by_slot(Slot slot, const std::string& key, const Match& so_far, std::vector<Match>& out);
  void extend_by_free_words(Slot slot, const std::string& key, const Match& so_far, std::vector<Match>& out);
  std::string written(std::size_t start, std::size_t end) const;
  bool has_barrier(std::size_t start, std::size_t end);
  bool splits_compound(std::size_t boundary) const;
  bool ends_in_negation(std::size_t start, std::size_t end) const;
  bool is_capitalised(std::size_t token) const;
  Words::Form form_of(std::size_t start, std::size_t end);

  const Phrasebook& book_;
  std::string_view sentence_;
  std::span<const Token> tokens_;
  std::map<std::pair<std::size_t, std::string>, std::vector<Match>> known_;
  std::map<std::pair<std::size_t, std::size_t>, bool> barriers_;
};

}  // namespace tapwright
