#include "language/tagger.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "vision/weights.hpp"

namespace tapwright {
namespace {

constexpr std::size_t most_tokens = 160;
constexpr std::size_t most_remembered = 2000;
constexpr std::uint32_t text_numbers = 8192;

bool follows_gap(std::span<const Token> tokens, std::size_t i) { return i == 0 || tokens[i - 1].end < tokens[i].begin; }

/// As the text model is used to it, whatever the tester's spacing.
std::string spelt_for_encoder(std::span<const Token> tokens, std::size_t i) {
  const Token& token = tokens[i];
  if (token.kind == Token::Kind::quoted) return " \"a\"";
  if (token.kind == Token::Kind::mark)
    return token.text == "。"   ? "."
           : token.text == "、" ? ","
           : token.text == "→"  ? " >"
           : token.text == "—"  ? " -"
                                : token.text;
  const bool runs_on = i > 0 && token.kind == Token::Kind::cjk && tokens[i - 1].kind != Token::Kind::word;
  return (runs_on ? "" : " ") + token.text.substr(0, token.kind == Token::Kind::word ? 24 : std::string::npos);
}

/// FNV-1a, because the standard hash differs between libraries.
float number_of(const Token& token) {
  std::uint32_t hash = 2166136261U;
  for (const char c : token.kind == Token::Kind::quoted ? std::string("\"") : token.text)
    hash = (hash ^ static_cast<unsigned char>(c)) * 16777619U;
  return static_cast<float>(1 + (hash % (text_numbers - 1)));
}

}  // namespace

Result<Tensor> token_features(std::span<const Token> tokens, std::string_view sentence, TextEncoder& encoder) {
  std::vector<std::string> words;
  words.reserve(tokens.size());
  for (std::size_t i = 0; i < tokens.size(); ++i) words.push_back(spelt_for_encoder(tokens, i));
  TW_LET(states, encoder.states_of(words));
  std::vector<float> rows;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const Token& token = tokens[i];
    const std::u32string written = to_code_points(sentence.substr(token.begin, token.end - token.begin));
    rows.append_range(states[i]);
    for (const bool shape :
         {token.kind == Token::Kind::word, token.kind == Token::Kind::cjk, token.kind == Token::Kind::mark,
          token.kind == Token::Kind::quoted, is_upper(written.front()),
          token.kind == Token::Kind::word && std::ranges::any_of(written, is_digit), token.inside_word,
          follows_gap(tokens, i)})
      rows.push_back(shape ? 1 : 0);
    rows.push_back(number_of(token));
  }
  return Tensor{{1, std::ssize(tokens), std::ssize(rows) / std::ssize(tokens)}, std::move(rows)};
}

Status Tagger::load() {
  if (network_) return {};
  TW_LET(onnx, load_model(folder_, "steps.onnx"));
  TW_LET(network, Network::load(onnx, 1));
  frames_ = split(network.metadata("frames"), ' ');
  network_ = std::move(network);
  return {};
}

Result<std::vector<TaggedClause>> Tagger::tag(const std::string& sentence, std::span<const Token> tokens) {
  if (tokens.empty() || tokens.size() > most_tokens) return {};
  if (const auto known = known_.find(sentence); known != known_.end()) return known->second;
  TW_TRY(load());
  TW_LET(features, token_features(tokens, sentence, *encoder_));
  TW_LET(scores, network_->run(std::move(features)));
  if (known_.size() == most_remembered) known_.clear();
  return known_[sentence] = likely_clauses(scores.values, frames_);
}

}  // namespace tapwright
