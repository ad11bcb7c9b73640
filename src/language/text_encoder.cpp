#include "language/text_encoder.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "base/scan.hpp"
#include "base/text.hpp"
#include "vision/weights.hpp"

namespace tapwright {
namespace {

constexpr float start_piece = 0;
constexpr float end_piece = 2;
constexpr int unknown_piece = 3;
constexpr std::size_t layer_width = 384;
constexpr std::size_t row_width = 3 * layer_width;
constexpr std::size_t most_pieces = 500;
constexpr std::size_t longest_piece = 48;
constexpr std::size_t longest_text = 300;

double dot(const std::vector<float>& a, const std::vector<float>& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

}  // namespace

Status TextEncoder::load() {
  if (network_) return {};
  TW_LET(listing, load_model(folder_, "meaning.txt"));
  for (int number = 0; const std::string_view line : lines_of(listing)) {
    const std::size_t space = line.find(' ');
    pieces_[std::string(line.substr(0, space))] = {number++,
                                                   std::strtof(std::string(line.substr(space + 1)).c_str(), nullptr)};
  }
  TW_LET(onnx, load_model(folder_, "meaning.onnx"));
  TW_LET(network, Network::load(onnx, 1));
  network_ = std::move(network);
  return {};
}

std::vector<TextEncoder::Spelt> TextEncoder::pieces_of(const std::string& spelt) const {
  struct Way {
    float score = -1e9;
    Spelt last;
  };
  std::vector<Way> best(spelt.size() + 1);
  best[0].score = 0;
  for (std::size_t start = 0; start < spelt.size(); ++start) {
    bool is_one_character = true;
    for (std::size_t end = start + 1; end <= std::min(spelt.size(), start + longest_piece); ++end) {
      if (end < spelt.size() && (static_cast<unsigned char>(spelt[end]) & 0xC0U) == 0x80U) continue;
      const auto listed = pieces_.find(spelt.substr(start, end - start));
      const bool can_be_unknown = std::exchange(is_one_character, false);
      if (listed == pieces_.end() && !can_be_unknown) continue;
      const Piece piece = listed != pieces_.end() ? listed->second : Piece{unknown_piece, -1000};
      if (best[start].score + piece.score > best[end].score)
        best[end] = {best[start].score + piece.score, {piece.number, start, end}};
    }
  }
  std::vector<Spelt> pieces;
  for (std::size_t end = spelt.size(); end > 0; end = best[end].last.begin) pieces.push_back(best[end].last);
  std::ranges::reverse(pieces);
  return pieces;
}

Result<Tensor> TextEncoder::run(std::span<const Spelt> pieces) const {
  std::vector<float> numbers{start_piece};
  for (const Spelt& piece : pieces) numbers.push_back(static_cast<float>(piece.number));
  numbers.push_back(end_piece);
  const std::int64_t length = std::ssize(numbers);
  return network_->run({{1, length}, std::move(numbers)});
}

Result<std::vector<float>> TextEncoder::embed(const std::string& text) {
  if (const auto known = known_.find(text); known != known_.end()) return known->second;
  if (text.size() > longest_text) return {};
  TW_TRY(load());
  const std::vector<Spelt> pieces = pieces_of(replace_all(" " + fold(text), " ", "▁"));
  if (std::ranges::contains(pieces, unknown_piece, &Spelt::number)) return {};
  TW_LET(states, run(pieces));
  std::vector<float> sum(layer_width);
  for (std::size_t row = 0; row < pieces.size() + 2; ++row) {
    const auto last_layer = std::span(states.values).subspan(row * row_width, row_width).last(layer_width);
    std::ranges::transform(sum, last_layer, sum.begin(), std::plus());
  }
  if (known_.size() > 10'000) known_.clear();
  return known_[text] = std::move(sum);
}

Result<std::vector<std::vector<float>>> TextEncoder::states_of(std::span<const std::string> stretches) {
  TW_TRY(load());
  std::string spelt;
  std::vector<std::size_t> bounds{0};
  for (const std::string& stretch : stretches) bounds.push_back((spelt += replace_all(stretch, " ", "▁")).size());
  const std::vector<Spelt> pieces = pieces_of(spelt);
  if (pieces.size() > most_pieces) return error(ErrorKind::input, "the text is too long for the text model");
  TW_LET(states, run(pieces));
  std::vector<std::vector<float>> means(stretches.size(), std::vector<float>(row_width));
  for (std::size_t i = 0; i < stretches.size(); ++i) {
    const auto overlaps = [&](const Spelt& piece) { return piece.begin < bounds[i + 1] && piece.end > bounds[i]; };
    const auto count = static_cast<float>(std::ranges::count_if(pieces, overlaps));
    for (std::size_t row = 0; row < pieces.size(); ++row) {
      for (std::size_t j = 0; j < row_width && overlaps(pieces[row]); ++j)
        means[i][j] += states.values[((row + 1) * row_width) + j] / count;
    }
  }
  return means;
}

Result<double> TextEncoder::likeness(const std::string& a, const std::string& b) {
  TW_LET(first, embed(a));
  TW_LET(second, embed(b));
  return first.empty() || second.empty() ? 0 : dot(first, second) / std::sqrt(dot(first, first) * dot(second, second));
}

}  // namespace tapwright
