#pragma once

#include <string>

#include "base/files.hpp"
#include "base/image.hpp"

namespace tapwright {

inline constexpr std::string_view pictures_folder = "screens";

/// Once, however often it is given. Returns its name within the folder, which is empty for an empty picture.
Result<std::string> store_picture(const Image& picture, const Path& folder, const Path& pool = {});
Result<Image> load_picture(const Path& folder, const std::string& name);

}  // namespace tapwright
