#include "jobs/audit/baseline.hpp"

#include <gtest/gtest.h>

namespace tapwright::audit {
namespace {

TEST(Baseline, AcceptingAndWithdrawingKeepWhatPeopleWrote) {
  const TemporaryFolder folder = TemporaryFolder::make("t").value();
  const Path file = folder.path() / "baseline.yaml";
  const std::string text = "# Reviewed\naccepted:\n- {kind: error, label: Help}  # everywhere\n# The end\n";
  const Finding dead{.kind = Fault::no_response, .label = "Sort: \"A\"", .page = "Home"};
  ASSERT_TRUE(write_file(file, text));
  ASSERT_TRUE(Baseline::load(file).value().save(file, {dead}));
  EXPECT_TRUE(Baseline::load(file).value().has(dead));
  EXPECT_FALSE(Baseline::load(file).value().withdraw(file, {.kind = Fault::error, .label = "Help", .page = "Home"}));
  ASSERT_TRUE(Baseline::load(file).value().withdraw(file, dead));
  EXPECT_EQ(read_file(file, megabyte), text);

  ASSERT_TRUE(write_file(file, "accepted: [{kind: blank, label: A}]"));
  ASSERT_TRUE(Baseline::load(file).value().save(file, {dead}));
  const Baseline rewritten = Baseline::load(file).value();
  EXPECT_TRUE(rewritten.has(dead) && rewritten.has({.kind = Fault::blank, .label = "A"}));
}

}  // namespace
}  // namespace tapwright::audit
