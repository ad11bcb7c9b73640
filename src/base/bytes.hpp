#pragma once

#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>

namespace tapwright {

// Numbers in binary protocols. The caller makes sure that the bytes are there.

template <std::unsigned_integral T>
constexpr T little_endian(std::string_view bytes, std::size_t at = 0) {
  T value = 0;
  for (std::size_t i = sizeof(T); i-- > 0;)
    value = static_cast<T>(value << 8 | static_cast<unsigned char>(bytes[at + i]));
  return value;
}

template <std::unsigned_integral T>
constexpr T big_endian(std::string_view bytes, std::size_t at = 0) {
  T value = 0;
  for (std::size_t i = 0; i < sizeof(T); ++i) {
    value = static_cast<T>(value << 8 | static_cast<unsigned char>(bytes[at + i]));
  }
  return value;
}

template <std::unsigned_integral T>
std::string as_little_endian(std::integral auto value) {
  std::string bytes;
  for (std::size_t i = 0; i < sizeof(T); ++i) bytes += static_cast<char>(static_cast<T>(value) >> (8 * i));
  return bytes;
}

template <std::unsigned_integral T>
std::string as_big_endian(std::integral auto value) {
  const std::string reversed = as_little_endian<T>(value);
  return {reversed.rbegin(), reversed.rend()};
}

}  // namespace tapwright
