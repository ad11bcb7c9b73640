#pragma once

#include <optional>
#include <span>
#include <string>

namespace tapwright {

/// The name that a word is most likely a slip for, if it is near enough to any.
std::optional<std::string> meant_by(std::string_view word, std::span<const std::string> names);

/// Such as "; did you mean timeout?". Empty if no name is near.
std::string suggestion_for(std::string_view word, std::span<const std::string> names);

}  // namespace tapwright
