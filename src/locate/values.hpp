#pragma once

#include <optional>
#include <string>
#include <vector>

#include "locate/candidate.hpp"

namespace tapwright {

/// What a thing that was named as `target` reads: a field's content, a container's words, or what stands after a
/// label. Where that could be more than one text, each is given, the fullest last.
/// Empty if there is nothing that could be its value.
std::vector<std::string> values_of(const Candidate& candidate, const Target& target, const Screen& screen);

/// Whether a value is drawn in pale grey, as "Please choose" is in an empty drop-down.
bool may_be_placeholder(std::string_view value, const Screen& screen);

/// Whether the text is in a table of several columns, and a cell of its row has just those words, which are no figure.
bool has_cell_beside(const Element& text, const std::string& words, const Screen& screen);

/// All the words in the row or section that some words name; nothing if they are a label with a value beside it.
std::optional<std::string> words_under(const Element& label, const Screen& screen);

}  // namespace tapwright
