#pragma once

#include "app/settings.hpp"
#include "screen/screen.hpp"
#include "vision/cached_reader.hpp"
#include "vision/pp_ocr.hpp"
#include "vision/weights.hpp"

namespace tapwright {

/// The readers of pixels, set up for a project.
class Viewer {
 public:
  explicit Viewer(const Settings& settings) : settings_(settings), icons_(default_models_folder(), settings.icons) {}

  Vision vision() { return {reader_, &icons_}; }
  /// A picture, with its tree if one is given, or else the device's screen. Its pixels have been read.
  Result<Screen> view(const Path& image, const Path& tree);

 private:
  Result<Screen> view_device();

  const Settings& settings_;
  PpOcr ocr_{default_weights_folder()};
  CachedReader reader_{ocr_};
  IconReader icons_;
};

}  // namespace tapwright
