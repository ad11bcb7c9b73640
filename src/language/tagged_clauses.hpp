#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tapwright {

/// Thing, value, place, number and action. training/steps/README.md describes them, and the frames.
inline constexpr std::string_view part_roles = "tvpna";

struct TaggedPart {
  char role = 't';
  std::size_t begin = 0;
  std::size_t end = 0;

  bool operator==(const TaggedPart&) const = default;
};

/// One way in which the tagger reads some tokens, with the punctuation after them.
struct TaggedClause {
  std::string frame;
  std::size_t begin = 0;
  std::size_t end = 0;
  std::vector<TaggedPart> parts;
  /// How much less likely its bounds and parts are than the likeliest, as a natural logarithm.
  float doubt = 0;
  /// The probability of the frame, or of one that could not turn a verdict round.
  float sureness = 0;
};

/// `scores` has a row for each token: the log-odds that it starts a clause; the log-probabilities that it is outside
/// any part, and for each role that it begins or continues one; and a logit for each frame.
std::vector<TaggedClause> likely_clauses(std::span<const float> scores, std::span<const std::string> frames);

}  // namespace tapwright
