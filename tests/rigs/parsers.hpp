#pragma once

#include <ostream>
#include <string>
#include <vector>

namespace tapwright::rigs {

/// A reader of outside input, for the seeded tests and for libFuzzer.
struct Parser {
  std::string name;
  /// Well-formed inputs to start from.
  std::vector<std::string> samples;
  /// Whether the input was taken. Throws where the result breaks a promise that holds for any input.
  bool (*read)(const std::string& input);
};

inline std::ostream& operator<<(std::ostream& out, const Parser& parser) { return out << parser.name; }

std::vector<Parser> parsers();

}  // namespace tapwright::rigs
