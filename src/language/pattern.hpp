#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/error.hpp"

namespace tapwright {

/// One side of a phrasebook rule. docs/phrasebook.md describes the notation.
struct Pattern {
  enum class Kind { token, sequence, choice, reference };

  Kind kind = Kind::sequence;
  /// A token's folded text, or the name of the rule referred to.
  std::string text;
  /// Where a reference's meaning goes; empty to merge it into the rule's own.
  std::string slot;
  std::vector<Pattern> parts;
};

/// A line of a rule: `pattern => key=value key=value`.
struct Production {
  Pattern pattern;
  std::vector<std::pair<std::string, std::string>> features;
  /// Added to the cost of every reading that uses it.
  int cost = 0;
  /// Added as well where its first word has a capital in mid-sentence, and so is likelier part of a label.
  int cost_if_capitalised = 0;
};

Result<Production> parse_production(std::string_view line);

}  // namespace tapwright
