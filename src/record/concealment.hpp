#pragma once

#include <string>
#include <vector>

#include "record/secrets.hpp"
#include "screen/screen.hpp"

namespace tapwright {

/// Which words a frame shows where: as much of a screen as it takes to paint a secret over, now or later.
struct Lettering {
  struct Line {
    std::string text;
    Box box;
  };

  /// Of the frame that the boxes lie in. With none, nothing is known and all of the picture has to be read.
  Size size;
  std::vector<Line> lines;
  /// Password fields that may show a character.
  std::vector<Box> passwords;
  /// Where it may show words that no tree lists.
  Box unlisted;
};

Lettering lettering_of(const Screen& screen);

/// The picture as it may be stored or sent: painted over wherever it shows a secret, or else the very same picture.
/// It may be a shrunken copy of the frame. What no tree explains is read, and there is no picture if it cannot be.
Image concealed(const Image& picture, const Lettering& lettering, const Secrets& secrets, TextReader& reader);
Image concealed_frame(const Screen& screen, const Secrets& secrets, TextReader& reader);

}  // namespace tapwright
