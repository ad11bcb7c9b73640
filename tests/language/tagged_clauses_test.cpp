#include "language/tagged_clauses.hpp"

#include <gmock/gmock.h>

namespace tapwright {
namespace {

using testing::ElementsAre;

enum Tag { outside, begins_thing, continues_thing };

/// A token that the tagger is sure of, but for its frame.
std::vector<float> token(bool starts_clause, Tag tag, const std::vector<float>& frame_logits) {
  std::vector<float> row(2 + (2 * part_roles.size()), -20);
  row[0] = starts_clause ? 20 : -20;
  row[1 + tag] = 0;
  row.append_range(frame_logits);
  return row;
}

TEST(TaggedClauses, AreCutAtSureBoundsWithTheirParts) {
  std::vector<float> scores = token(true, outside, {9, 0});
  scores.append_range(token(false, begins_thing, {9, 0}));
  scores.append_range(token(false, continues_thing, {9, 0}));
  scores.append_range(token(true, begins_thing, {0, 9}));
  const auto clauses = likely_clauses(scores, std::vector<std::string>{"tap", "shown"});
  ASSERT_EQ(clauses.size(), 2U);
  EXPECT_EQ(clauses[0].frame, "tap");
  EXPECT_THAT(clauses[0].parts, ElementsAre(TaggedPart{'t', 1, 3}));
  EXPECT_EQ(clauses[1].frame, "shown");
  EXPECT_THAT(clauses[1].parts, ElementsAre(TaggedPart{'t', 3, 4}));
}

TEST(TaggedClauses, DoubtCountsOnlyBetweenFramesThatCouldTurnAVerdictRound) {
  const std::vector<float> torn = token(true, begins_thing, {0, 0});
  EXPECT_FLOAT_EQ(likely_clauses(torn, std::vector<std::string>{"absent", "gone"}).at(0).sureness, 1);
  EXPECT_FLOAT_EQ(likely_clauses(torn, std::vector<std::string>{"absent", "shown"}).at(0).sureness, 0.5);
}

}  // namespace
}  // namespace tapwright
