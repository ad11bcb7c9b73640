#pragma once

#include "app/settings.hpp"
#include "model/advisor.hpp"
#include "model/qwen_ocr.hpp"
#include "screen/screen.hpp"
#include "vision/cached_reader.hpp"
#include "vision/marks.hpp"
#include "vision/pp_ocr.hpp"
#include "vision/weights.hpp"

namespace tapwright {

/// One for each thing in view, numbered by its id.
std::vector<NumberedBox> marks_for(const Screen& screen);

/// The readers of pixels, set up for a project.
class Viewer {
 public:
  /// The model, if there is one, must outlive it.
  explicit Viewer(const Settings& settings, ModelTier* model = nullptr);

  Vision vision() { return {reader_, &icons_}; }
  /// A picture, with its tree if one is given, or else the device's screen. Its pixels have been read.
  Result<Screen> view(const Path& image, const Path& tree);
  /// As a PNG, with the project's secrets painted over.
  Status write_marked(const Screen& screen, std::span<const NumberedBox> marks, const Path& file);

 private:
  Result<Screen> view_device();

  const Settings& settings_;
  PpOcr ocr_{default_weights_folder()};
  std::optional<QwenOcr> remote_ocr_;
  CachedReader reader_;
  IconReader icons_;
};

}  // namespace tapwright
