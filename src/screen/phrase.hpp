#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "screen/element.hpp"

namespace tapwright {

/// Pieces of text that read as one, such as "Total:", "¥" and "120", in folded form.
struct Phrase {
  /// In `text`, between two pieces that have space between them, and between two that touch.
  static constexpr char32_t apart = U'\x1f';
  static constexpr char32_t touching = U'\x1e';

  struct Piece {
    int element = no_node;
    std::size_t begin = 0;
    std::size_t end = 0;
  };

  std::u32string text;
  std::vector<Piece> pieces;
};

/// Every element that draws text is a piece of exactly one phrase. What fields hold is not included.
std::vector<Phrase> phrases_of(std::span<const Element> elements);

/// What stands between two pieces when they are written out: a space or nothing.
std::string_view joint_between(const Element& first, const Element& second);

}  // namespace tapwright
