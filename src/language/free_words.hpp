#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "language/intent.hpp"
#include "language/phrasebook.hpp"
#include "language/tokens.hpp"

namespace tapwright {

/// As what the app has shown some words.
enum class Familiar { no, as_text, as_action };
using Lexicon = std::function<Familiar(std::string_view)>;

/// The stretches of a sentence that can be taken as the tester's own words, and what it costs to take them so.
class FreeWords {
 public:
  struct Run {
    std::size_t end = 0;
    int cost = 0;
    Words words;
  };

  /// The first three must outlive it. The lexicon may be empty.
  FreeWords(const Phrasebook& book, std::string_view sentence, std::span<const Token> tokens, Lexicon lexicon)
      : book_(book), sentence_(sentence), tokens_(tokens), lexicon_(std::move(lexicon)) {}

  const std::vector<Run>& from(std::size_t start, Slot slot);
  std::string written(std::size_t start, std::size_t end) const;
  /// In mid-sentence.
  bool is_capitalised(std::size_t token) const;
  bool has_known_label(std::size_t start, std::size_t end) const;

 private:
  /// Whether a run of that sort can have got as far as this token.
  bool can_reach(std::size_t start, std::size_t end, Slot slot) const;
  std::optional<int> cost_of(std::size_t start, std::size_t end, Slot slot) const;
  bool is_known(std::string_view words) const { return lexicon_(words) != Familiar::no; }
  bool can_pass_over(std::size_t start, std::size_t end) const;
  int count_words_of(WordList list, std::size_t start, std::size_t end) const;
  bool has_word_of(WordList list, std::size_t start, std::size_t end) const {
    return count_words_of(list, start, end) > 0;
  }
  int cost_of_oddity(std::size_t start, std::size_t end) const;
  int cost_of_cut(std::size_t boundary) const;
  bool splits_compound(std::size_t boundary) const;
  bool ends_in_negation(std::size_t start, std::size_t end) const;
  Words::Form form_of(std::size_t start, std::size_t end) const;

  const Phrasebook& book_;
  std::string_view sentence_;
  std::span<const Token> tokens_;
  Lexicon lexicon_;
  std::map<std::pair<std::size_t, Slot>, std::vector<Run>> runs_;
};

}  // namespace tapwright
