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

/// Nothing if the features do not make up an intent, or if any of them would go unused.
std::optional<Intent> intent_from(const Meaning& meaning);

}  // namespace tapwright
