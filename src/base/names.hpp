#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace tapwright {

/// Specialise with an array of an enum's names, in order, to convert between the two.
template <class Enum>
inline constexpr std::nullptr_t enum_names = nullptr;

template <class Enum>
constexpr std::string_view name_of(Enum value) {
  return enum_names<Enum>.at(static_cast<std::size_t>(value));
}

template <class Enum>
constexpr std::optional<Enum> from_name(std::string_view name) {
  for (std::size_t i = 0; i < enum_names<Enum>.size(); ++i) {
    if (name == enum_names<Enum>[i]) return static_cast<Enum>(i);
  }
  return std::nullopt;
}

}  // namespace tapwright
