#include <gtest/gtest.h>

#include "record/explore_record.hpp"

namespace tapwright {
namespace {

TEST(ExploreRecord, VersionOneOpensWhole) {
  const ExploreRecord record = read_exploration("tests/record/samples/explore-v1").value();
  EXPECT_EQ(record.verdict(), Verdict::undecided);
  EXPECT_TRUE(record.is_exhausted);
  EXPECT_EQ(record.pages.at(1).title, "Shed");
  EXPECT_EQ(record.transitions.at({0, 1}), "Shed");
  EXPECT_EQ(record.suspects.begin()->second.label, "Rake");
  EXPECT_EQ(record.functions.at(0).name, "Open “Shed”");
  EXPECT_GT(record.latest().actions, 1);
}

TEST(ExploreRecord, OneThatWasKilledInMidLineIsUndecidedAndGoesOn) {
  const TemporaryFolder folder = TemporaryFolder::make("explore").value();
  const Path file = folder.path() / explore_file_name;
  const Secrets secrets;
  ASSERT_TRUE(ExploreJournal::start({.folder = folder.path()}, secrets).value().add_page(0, {"Hall"}, {}));
  ASSERT_TRUE(write_file(file, read_file(file, megabyte).value() + R"({"event": "page", "id)"));
  EXPECT_EQ(read_exploration(folder.path()).value().verdict(), Verdict::undecided);

  ASSERT_TRUE(ExploreJournal::start({.folder = folder.path()}, secrets).value().end(true, ""));
  const ExploreRecord record = read_exploration(folder.path()).value();
  EXPECT_EQ(record.verdict(), Verdict::pass);
  EXPECT_EQ(record.pages.at(0).title, "Hall");
}

}  // namespace
}  // namespace tapwright
