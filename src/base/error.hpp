#pragma once

#include <expected>
#include <format>
#include <string>
#include <utility>

namespace tapwright {

enum class ErrorKind {
  input,        // the user's file, flag or address is wrong
  missing,      // something must be installed
  unsupported,  // this device cannot do that
  device,       // the device was lost, or refused
  uncertain,    // the connection broke after something was sent, so it may or may not have been done
  interrupted,  // Ctrl-C, or a time limit
  io,           // a file could not be written
};

/// Why something could not be done. The message is one line for the user, and names the cause.
struct Error {
  ErrorKind kind;
  std::string message;
};

template <class T>
using Result = std::expected<T, Error>;
using Status = Result<void>;

template <class... Args>
[[nodiscard]] std::unexpected<Error> error(ErrorKind kind, std::format_string<Args...> message, Args&&... args) {
  return std::unexpected(Error{kind, std::format(message, std::forward<Args>(args)...)});
}

/// Whether it worked, without what it gave.
template <class T>
Status status_of(const Result<T>& result) {
  return result ? Status() : std::unexpected(result.error());
}

}  // namespace tapwright

/// Returns the expression's error from the enclosing function, if it has one.
#define TW_TRY(...)                                     \
  do {                                                  \
    if (auto tried = (__VA_ARGS__); !tried) {           \
      return std::unexpected(std::move(tried).error()); \
    }                                                   \
  } while (false)

/// As TW_TRY, and declares `name` with the expression's value.
#define TW_LET(name, ...)                                                       \
  auto name##_result = (__VA_ARGS__);                                           \
  if (!name##_result) return std::unexpected(std::move(name##_result).error()); \
  auto& name = *name##_result  // NOLINT(bugprone-macro-parentheses): it declares the name
