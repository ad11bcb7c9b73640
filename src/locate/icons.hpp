#pragma once

#include <string_view>
#include <vector>

#include "locate/scene.hpp"

namespace tapwright {

/// In an output folder, where those that were not known are left for a tester to label.
inline constexpr const char* unknown_icons_folder = "unknown-icons";

/// The icons and wordless buttons that the words name, going by their looks, their names in the tree and the characters
/// drawn.
std::vector<int> icons_named(std::string_view words, const Scene& scene);

/// Whether its names in the tree, or the characters that it draws, are that icon's.
bool has_clue(const Element& element, const IconMeaning& icon);

/// Whether the element's names say that it is for what the words mean, as a search field's do.
bool has_clue_to(std::string_view words, const Element& element, const Phrasebook& book);

/// Everything that testers call what the element looks like, folded.
std::vector<std::string> names_of_icon(const Element& element, const Phrasebook& book);

/// An icon with a caption goes by that.
bool has_caption(const Element& icon, const Screen& screen);

/// Pictures of the icons in view that the library does not know.
std::vector<Image> unknown_icons(const Screen& screen);

}  // namespace tapwright
