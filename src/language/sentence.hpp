#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "language/intent.hpp"
#include "language/phrasebook.hpp"

namespace tapwright {

/// One way to read the next clause of a sentence.
struct Reading {
  Intent intent;
  /// The position of the clause after it.
  std::size_t next = 0;
};

/// A step's words with all their readings. The screen decides between those, so they are kept as a lattice:
/// from each position there are ranked readings of one clause, and every one leads on to the end.
class Sentence {
 public:
  Sentence(std::string_view written, const Phrasebook& book);

  /// Whether every word is accounted for. If not, there are no readings at all.
  bool understood() const { return !readings_.empty(); }
  /// Why it was not understood, naming the words.
  const std::string& problem() const { return problem_; }

  /// Likeliest first. The first clause is at position 0; there are none at the end.
  std::span<const Reading> readings_at(std::size_t position) const;
  /// The likeliest reading of each clause from a position on.
  std::vector<Intent> likeliest(std::size_t from = 0) const;

 private:
  std::map<std::size_t, std::vector<Reading>> readings_;
  std::string problem_;
};

}  // namespace tapwright
