// For train_steps.py: tokenises each line of its input and writes the features that the tagger sees, as the product
// does. For each line it writes 32-bit floats: the numbers of tokens and of features, each token's byte offset, and the
// rows.
#include <cstdio>
#include <iostream>

#include "language/tagger.hpp"
#include "vision/weights.hpp"

namespace tapwright {
namespace {

Status write_all() {
  TextEncoder encoder(default_models_folder());
  for (std::string line; std::getline(std::cin, line);) {
    const std::vector<Token> tokens = tokenize(line).value_or(std::vector<Token>());
    std::vector<float> record{0, 0};
    if (!tokens.empty()) {
      TW_LET(features, token_features(tokens, line, encoder));
      record = {static_cast<float>(tokens.size()), static_cast<float>(features.shape.back())};
      for (const Token& token : tokens) record.push_back(static_cast<float>(token.begin));
      record.append_range(features.values);
    }
    if (std::fwrite(record.data(), sizeof(float), record.size(), stdout) != record.size())
      return error(ErrorKind::input, "the features could not be written");
  }
  return {};
}

}  // namespace
}  // namespace tapwright

int main() try {
  const tapwright::Status done = tapwright::write_all();
  if (!done) std::cerr << done.error().message << '\n';
  return done ? 0 : 1;
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
