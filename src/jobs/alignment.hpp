#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace tapwright {

using IndexPairs = std::vector<std::pair<std::size_t, std::size_t>>;

/// As many pairs of agreeing indices of two lists as can be had without changing the order, in that order. Where what
/// lies between their common beginning and end would take more than `most_cells` comparisons, none of that is paired.
template <class Agree>
IndexPairs common_subsequence(std::size_t first_size, std::size_t second_size, std::size_t most_cells, Agree agree) {
  IndexPairs pairs;
  std::size_t start = 0;
  for (; start < std::min(first_size, second_size) && agree(start, start); ++start) pairs.emplace_back(start, start);
  std::size_t rows = first_size - start;
  std::size_t columns = second_size - start;
  for (; rows > 0 && columns > 0 && agree(start + rows - 1, start + columns - 1); --rows) --columns;
  if (rows * columns <= most_cells) {
    std::vector<std::uint16_t> table((rows + 1) * (columns + 1));
    const auto at = [&](std::size_t i, std::size_t j) -> std::uint16_t& { return table[(i * (columns + 1)) + j]; };
    for (std::size_t i = rows; i-- > 0;) {
      for (std::size_t j = columns; j-- > 0;)
        at(i, j) = agree(start + i, start + j) ? at(i + 1, j + 1) + 1 : std::max(at(i + 1, j), at(i, j + 1));
    }
    for (std::size_t i = 0, j = 0; i < rows && j < columns;) {
      if (agree(start + i, start + j)) {
        pairs.emplace_back(start + i++, start + j++);
      } else {
        ++(at(i + 1, j) >= at(i, j + 1) ? i : j);
      }
    }
  }
  for (; start + rows < first_size; ++rows) pairs.emplace_back(start + rows, start + columns++);
  return pairs;
}

}  // namespace tapwright
