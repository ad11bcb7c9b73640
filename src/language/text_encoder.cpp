#include "language/text_encoder.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/scan.hpp"
#include "base/text.hpp"
#include "vision/weights.hpp"

namespace tapwright {
namespace {

constexpr float start_piece = 0;
constexpr float end_piece = 2;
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

std::vector<float> TextEncoder::pieces_of(const std::string& text) const {
  const std::string spelt = replace_all(" " + text, " ", "▁");
  struct Way {
    float score = -1e9;
    std::size_t from = 0;
    int piece = -1;
  };
  std::vector<Way> best(spelt.size() + 1);
  best[0] = {0, 0, 0};
  for (std::size_t start = 0; start < spelt.size(); ++start) {
    for (std::size_t end = start + 1; best[start].piece >= 0 && end <= std::min(spelt.size(), start + longest_piece);
         ++end) {
      const auto piece = pieces_.find(spelt.substr(start, end - start));
      if (piece == pieces_.end() || best[start].score + piece->second.score <= best[end].score) continue;
      best[end] = {best[start].score + piece->second.score, start, piece->second.number};
    }
  }
  if (best.back().piece < 0) return {};
  std::vector<float> numbers{end_piece};
  for (std::size_t end = spelt.size(); end > 0; end = best[end].from)
    numbers.push_back(static_cast<float>(best[end].piece));
  numbers.push_back(start_piece);
  std::ranges::reverse(numbers);
  return numbers;
}

Result<std::vector<float>> TextEncoder::embed(const std::string& text) {
  if (const auto known = known_.find(text); known != known_.end()) return known->second;
  TW_TRY(load());
  std::vector<float> pieces = text.size() <= longest_text ? pieces_of(fold(text)) : std::vector<float>();
  if (pieces.empty()) return pieces;
  const std::int64_t length = std::ssize(pieces);
  TW_LET(output, network_->run({{1, length}, std::move(pieces)}));
  if (known_.size() > 10'000) known_.clear();
  return known_[text] = std::move(output.values);
}

Result<double> TextEncoder::likeness(const std::string& a, const std::string& b) {
  TW_LET(first, embed(a));
  TW_LET(second, embed(b));
  return first.empty() || second.empty() ? 0 : dot(first, second) / std::sqrt(dot(first, first) * dot(second, second));
}

}  // namespace tapwright
