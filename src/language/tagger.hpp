#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "language/tagged_clauses.hpp"
#include "language/text_encoder.hpp"
#include "language/tokens.hpp"

namespace tapwright {

/// What the tagger sees of each token, a row each: its meaning in the sentence, its shape, and a number for its text.
Result<Tensor> token_features(std::span<const Token> tokens, std::string_view sentence, TextEncoder& encoder);

/// A trained model that finds a step's clauses, what each asks for and its parts, in wordings that no rule has.
class Tagger {
 public:
  Tagger(Path models_folder, std::shared_ptr<TextEncoder> encoder)
      : folder_(std::move(models_folder)), encoder_(std::move(encoder)) {}

  /// The clauses overlap where it is unsure.
  Result<std::vector<TaggedClause>> tag(const std::string& sentence, std::span<const Token> tokens);

 private:
  Status load();

  Path folder_;
  std::shared_ptr<TextEncoder> encoder_;
  std::optional<Network> network_;
  std::vector<std::string> frames_;
  std::map<std::string, std::vector<TaggedClause>> known_;
};

}  // namespace tapwright
