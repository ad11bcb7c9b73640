#pragma once

#include <map>
#include <optional>
#include <span>
#include <unordered_map>

#include "base/files.hpp"
#include "vision/network.hpp"

namespace tapwright {

/// How alike two short English or Chinese texts are in meaning. The model is loaded when it is first needed.
class TextEncoder {
 public:
  explicit TextEncoder(Path models_folder) : folder_(std::move(models_folder)) {}

  /// Up to 1. It is 0 for a text with characters that the model does not have.
  Result<double> likeness(const std::string& a, const std::string& b);
  /// Its meaning as 384 numbers, of which only the direction counts; empty where `likeness` would be 0.
  Result<std::vector<float>> embed(const std::string& text);
  /// What each of a text's stretches means there, by three of the model's layers. They are folded, with their spaces.
  Result<std::vector<std::vector<float>>> states_of(std::span<const std::string> stretches);

 private:
  struct Piece {
    int number = 0;
    float score = 0;
  };

  struct Spelt {
    int number = 0;
    /// In bytes.
    std::size_t begin = 0;
    std::size_t end = 0;
  };

  Status load();
  /// The likeliest way to spell it from the model's pieces. The text has ▁ for each space.
  std::vector<Spelt> pieces_of(const std::string& spelt) const;
  /// A row for each piece, and one before and after them.
  Result<Tensor> run(std::span<const Spelt> pieces) const;

  Path folder_;
  std::optional<Network> network_;
  std::unordered_map<std::string, Piece> pieces_;
  std::map<std::string, std::vector<float>> known_;
};

}  // namespace tapwright
