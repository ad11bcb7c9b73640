#pragma once

#include "rigs/phone/handset.hpp"

namespace tapwright::rigs {

/// The page, pushed up by `pan`, with the bars and the keyboard. Without a page, the launcher. The status bar has a
/// meter that never holds still.
Image paint_screen(const Layout& layout, const Image& page, int pan, Instant now);

Box launcher_label(const Layout& layout);

}  // namespace tapwright::rigs
