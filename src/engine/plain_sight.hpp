#pragma once

#include "language/intent.hpp"
#include "locate/scene.hpp"

// When OCR alone may decide, on a device whose tree takes seconds.
namespace tapwright {

/// It asks for words, and for nothing that only a tree could tell.
bool is_just_words(const Target& target);

/// Drawn at full strength, so neither disabled nor behind a dialog, and not something that the case typed itself.
bool is_in_plain_sight(const Element& text, const Scene& scene);

}  // namespace tapwright
