#pragma once

#include "base/files.hpp"
#include "base/image.hpp"

namespace tapwright {

/// A picture that a user gave. One that is cut short or enormous is an error that names the file.
Result<Image> load_image(const Path& path);

/// Going by its name. Hidden files are not.
bool is_picture(const Path& path);

}  // namespace tapwright
