#pragma once

#include <string_view>

#include "base/image.hpp"

namespace tapwright::android {

/// What `screencap` printed: raw pixels, those gzipped, or PNG. Warnings before and after the picture are skipped.
Result<Image> decode_screencap(std::string_view output);

}  // namespace tapwright::android
