#pragma once

#include "locate/candidate.hpp"
#include "locate/scene.hpp"

namespace tapwright::live {

/// What a person does on a picture of the screen. Those up to `check` are done to an element.
enum class Gesture { tap, type, choose, check, enter, back, scroll_down, scroll_up };

struct Deed {
  Gesture gesture = Gesture::tap;
  int element = no_node;
  /// What is typed or chosen.
  std::string text;
};

/// The deed as a step in that language, `en` or `zh`, whose words find just that element.
Result<std::string> dictate(const Deed& deed, const std::string& language, const Screen& screen,
                            const Phrasebook& book);

/// The element that a gesture at that point is meant for; `no_node` if nothing is known there.
int element_at(Point point, Gesture gesture, const Screen& screen);

struct Sought {
  Target target;
  Purpose purpose = Purpose::tap;
};

/// What a clause looks for first; nothing if it has no target.
std::optional<Sought> sought_by(Intent intent);

}  // namespace tapwright::live

namespace tapwright {
template <>
inline constexpr auto enum_names<live::Gesture> =
    std::array{"tap", "type", "choose", "check", "enter", "back", "scroll_down", "scroll_up"};
}  // namespace tapwright
