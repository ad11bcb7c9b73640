#pragma once

#include <span>

#include "language/intent.hpp"
#include "locate/scene.hpp"

namespace tapwright {

/// Whether a clause of this sort, set off from a tap by no more than a comma, could only say what the tap was for.
bool may_be_purpose(const Intent& intent);

/// "点击叉号，关闭这张卡片": what was tapped does just that, or the tap changed the screen and nothing there could
/// do it now.
bool is_purpose(std::span<const Intent> readings, Scene scene);

}  // namespace tapwright
