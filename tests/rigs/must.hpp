#pragma once

#include <stdexcept>

#include "base/error.hpp"

namespace tapwright::rigs {

/// A rig that cannot be set up throws.
template <class T>
T must(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().message);
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

}  // namespace tapwright::rigs
