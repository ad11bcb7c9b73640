#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "language/free_words.hpp"
#include "language/intent.hpp"
#include "language/phrasebook.hpp"

namespace tapwright {

/// What stands between a reading and the one before it, from the closest bond to the loosest.
enum class Joint { same_clause, comma, also, then, stop };
template <>
inline constexpr auto enum_names<Joint> = std::array{"same_clause", "comma", "also", "then", "stop"};

/// One way to read what a sentence asks for next.
struct Reading {
  Intent intent;
  /// The position of what comes after it.
  std::size_t next = 0;
  Joint joint = Joint::stop;
  /// Words of the clause that were taken to add nothing, which whoever reads the result is told.
  std::vector<std::string> asides;
  /// The tagger found its parts, and no rule has its wording.
  bool tagged = false;
};

/// What a reading's paraphrase ends with if it has asides, or is the tagger's.
std::string passing_over(const Reading& reading);

/// A step's words with all their readings. The screen decides between those, so they are kept as a lattice:
/// from each position there are ranked readings of one intent, and every one leads on to the end.
class Sentence {
 public:
  enum class By { rules, rules_and_tagger };

  /// Words in the lexicon are taken more readily as labels.
  Sentence(std::string_view written, const Phrasebook& book, const Lexicon& lexicon = {}, By by = By::rules_and_tagger);

  /// From readings that were found earlier, a list for each clause. Their `next` is set here.
  Sentence(std::string text, std::vector<std::vector<Reading>> clauses);
  static constexpr std::size_t most_clauses = 900;
  /// In such a sentence, the position of the clause with that index, and the way back.
  std::size_t position_of(std::size_t clause) const;
  static std::size_t clause_at(std::size_t position);

  const std::string& text() const { return text_; }
  /// Whether every word is accounted for. If not, there are no readings at all.
  bool understood() const { return !readings_.empty(); }
  /// Why it was not understood, naming the words.
  const std::string& problem() const { return problem_; }
  /// The first stretch that no rule reads; empty if the problem is another.
  const std::string& unread() const { return unread_; }
  /// Some reading takes unquoted words as a label, so a lexicon could make a difference.
  bool has_free_words() const { return has_free_words_; }

  /// Likeliest first. The first is at position 0; there are none at the end.
  std::span<const Reading> readings_at(std::size_t position) const;
  /// Such a position is the same whatever the lexicon.
  static bool starts_clause(std::size_t position);
  /// The words from such a position on.
  std::string words_from(std::size_t position) const;
  /// The likeliest reading of each clause from a position on.
  std::vector<Intent> likeliest(std::size_t from = 0) const;

 private:
  void read(std::span<const Token> tokens, const Phrasebook& book, const Lexicon& lexicon,
            std::span<const TaggedClause> tagged);
  /// Whether the likeliest reading takes no words for the tester's own that the app has not shown.
  bool is_sure(const Lexicon& lexicon) const;
  /// Each intent of a clause gets a position of its own, shared by the readings that agree up to there.
  void add_clause(std::size_t start, std::vector<Intent> intents, const Reading& whole);

  std::string text_;
  std::vector<std::size_t> token_starts_;
  std::map<std::size_t, std::vector<Reading>> readings_;
  std::map<std::pair<std::size_t, std::string>, std::size_t> nexts_;
  std::string problem_;
  std::string unread_;
  bool has_free_words_ = false;
};

}  // namespace tapwright
