#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"

namespace tapwright {

struct Token {
  enum class Kind {
    word,    // of a script that uses spaces; also a number, an address or a symbol
    cjk,     // one character
    mark,    // punctuation
    quoted,  // everything between quotation marks, or one ${NAME}
  };

  Kind kind = Kind::word;
  /// Folded and in simplified characters, except for a quotation, which is kept as written without its marks.
  std::string text;
  /// Byte offsets in the sentence.
  std::size_t begin = 0;
  std::size_t end = 0;
  bool starts_line = false;
  /// A quotation in square brackets.
  bool bracketed = false;
  /// By a dictionary, it is a later character of a Chinese word.
  bool inside_word = false;
};

/// Needs well-formed UTF-8. Skips a comment: ` # ` or ` // ` outside quotation marks. Fails on a quotation that is
/// never closed.
Result<std::vector<Token>> tokenize(std::string_view sentence);

/// The value of "3", "３" or "二十三".
std::optional<int> parse_number(std::string_view folded);

}  // namespace tapwright
