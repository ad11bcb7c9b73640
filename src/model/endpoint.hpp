#pragma once

#include <optional>
#include <string>

#include "base/clock.hpp"
#include "base/error.hpp"
#include "base/names.hpp"

namespace tapwright {

/// How a model gives a place in the picture that it was sent.
enum class Convention { pixels, thousandths, thousandths_yx };
template <>
inline constexpr auto enum_names<Convention> = std::array{"pixels", "thousandths", "thousandths_yx"};

/// What a user says of their model. What is left out comes from data/providers.yaml.
struct ModelChoice {
  std::string provider;
  /// Up to and with "/v1".
  std::string url;
  std::string name;
  std::string key;
  std::string proxy;
  std::optional<Convention> convention;
  bool sees_pictures = true;
  Duration timeout{60'000};

  bool is_made() const { return !provider.empty() || !url.empty() || !name.empty(); }
  /// A server that wants no key is often given a word such as "ollama", which is no secret.
  bool has_real_key() const { return key.size() >= 8; }
};

/// An OpenAI-compatible server, and its ways.
struct Endpoint : ModelChoice {
  /// JSON to add to each request.
  std::string extras = "{}";
  std::string length_member = "max_tokens";
  std::string picture_detail;
  bool takes_schema = true;
  /// An error code that here only means "slow down".
  std::string throttles_with;
  int cell = 1;
  int most_pixels = 1'400'000;
};

Result<Endpoint> endpoint_for(const ModelChoice& choice);

}  // namespace tapwright
