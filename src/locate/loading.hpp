#pragma once

#include "locate/scene.hpp"

namespace tapwright {

/// Whether the page says in so many words that it is loading. Where the device cannot tell, a spinner or a page with
/// nothing on it says so too.
bool says_loading(const Scene& scene);

}  // namespace tapwright
