#pragma once

#include <memory>
#include <optional>
#include <string>

#include "base/error.hpp"

struct zip;  // NOLINT(readability-identifier-naming): libzip's

namespace tapwright {

/// An archive in memory, whose bytes must outlive it. An error's message can follow its name.
class Zip {
 public:
  static Result<Zip> open(std::string_view bytes);

  /// Nothing if there is no such member. More than `limit` bytes is an error.
  Result<std::optional<std::string>> read(const std::string& name, std::size_t limit) const;

 private:
  explicit Zip(zip* archive);

  std::unique_ptr<zip, void (*)(zip*)> archive_;
};

}  // namespace tapwright
