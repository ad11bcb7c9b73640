#pragma once

#include <memory>
#include <string>
#include <vector>

#include "language/intent.hpp"

namespace tapwright {

struct Feature;

/// What a stretch of a sentence means, as the phrasebook's rules put it together. A key may repeat.
using Meaning = std::vector<std::shared_ptr<const Feature>>;

/// Either a value or a nested meaning.
struct Feature {
  std::string key;
  Words value;
  Meaning nested;
};

/// What one clause asks for, in order. Empty if the features make no sense, or if any of them would go unused.
std::vector<Intent> intents_from(const Meaning& meaning);

/// Whether the tagger read any of it.
bool is_tagged(const Meaning& meaning);

/// The words that it passes over.
std::vector<std::string> asides_in(const Meaning& meaning);

}  // namespace tapwright
