#pragma once

#include <set>

#include "language/phrasebook.hpp"

namespace tapwright {

/// What some words come to once fillers are dropped and synonyms are made one.
struct Gist {
  /// Each is the first of its synonyms, or else a word or a Chinese character.
  std::set<std::string> terms;
  /// Every term is among the phrasebook's synonyms, so it is known not to mean any of the others there.
  bool is_listed = true;
  bool has_number = false;
  bool is_negated = false;
};

Gist gist_of(std::string_view words, const Phrasebook& book);

}  // namespace tapwright
