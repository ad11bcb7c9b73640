#pragma once

#include <string>
#include <string_view>

#include "base/error.hpp"

namespace tapwright {

/// A text file's bytes as UTF-8 with LF line ends. Reads UTF-8, UTF-16 and UTF-32, with or without a byte-order
/// mark, GBK and Windows-1252. Anything else is an error whose message can follow the file's name.
Result<std::string> decode_text(std::string_view bytes);

}  // namespace tapwright
