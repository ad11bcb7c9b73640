#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"

namespace tapwright {

// For picking facts out of other programs' output. Views point into the text given.

/// Without their LF or CRLF.
std::vector<std::string_view> lines_of(std::string_view text);
std::vector<std::string_view> words_of(std::string_view text);

/// From the end of the first `marker` to the end of its line; empty if there is none.
std::string_view line_after(std::string_view text, std::string_view marker);
/// The same, up to the first of `stops`.
std::string_view word_after(std::string_view text, std::string_view marker, std::string_view stops = " ,}");
/// The first line that has the marker, trimmed; empty if none has.
std::string line_with(std::string_view text, std::string_view marker);

/// Nothing unless the whole text is a number.
std::optional<int> to_integer(std::string_view text, int base = 10);
/// The first `most` whole numbers, with their signs. One beyond a million counts as a million.
std::vector<int> integers_in(std::string_view text, std::size_t most);
/// From text that starts `[left,top][right,bottom]`; empty otherwise.
Box box_in(std::string_view text);

/// As one word of a POSIX shell's command line.
std::string shell_word(std::string_view text);

}  // namespace tapwright
