#pragma once

#include <string>
#include <vector>

#include "language/phrasebook.hpp"
#include "model/reply.hpp"

namespace tapwright {

/// A stretch of a step, in the tester's own words, and what a model says that it asks for.
struct Piece {
  enum class Kind { tap, long_press, tick, untick, type, expect, remember, goal, remark };
  Kind kind = Kind::goal;
  std::string words;
  /// What to type, or the name to remember it by.
  std::string text;
};
template <>
inline constexpr auto enum_names<Piece::Kind> =
    std::array{"tap", "long_press", "tick", "untick", "type", "expect", "remember", "goal", "remark"};

/// Takes a model's cutting of a step only if it drops no word, adds none, and passes over nothing that could be a
/// demand.
Checked<std::vector<Piece>> pieces_in(const Json& answer, const std::string& step, const Phrasebook& book);

/// What stands in quotation marks, and the rest.
struct Quotations {
  std::vector<std::string> quoted;
  std::string rest;
};
Quotations quotations_in(const std::string& text);

}  // namespace tapwright
