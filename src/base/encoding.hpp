#pragma once

#include <string>
#include <string_view>

#include "base/error.hpp"

namespace tapwright {

std::string to_base64(std::string_view bytes);
Result<std::string> from_base64(std::string_view text);

/// Lower-case hexadecimal.
std::string sha256(std::string_view bytes);
std::string sha256_base64(std::string_view bytes);

}  // namespace tapwright
