#include <gtest/gtest.h>

#include "record/audit_record.hpp"

namespace tapwright {
namespace {

TEST(AuditRecord, VersionOneOpensWhole) {
  const AuditRecord record = read_audit("tests/record/samples/audit-v1").value();
  EXPECT_EQ(record.verdict(), Verdict::fail);
  EXPECT_EQ(record.problem, "");
  EXPECT_EQ(record.views.at(0).screen, (Size{780, 1688}));
  EXPECT_EQ(record.controls.at(0).finding, 0);
  EXPECT_EQ(record.findings.at(0).kind, Fault::no_response);
}

TEST(AuditRecord, OneThatWasKilledIsUndecidedAndHoldsNoSecret) {
  const TemporaryFolder folder = TemporaryFolder::make("audit").value();
  Secrets secrets;
  secrets.add("hunter22");
  AuditJournal journal = AuditJournal::start({.folder = folder.path()}, secrets).value();
  ASSERT_TRUE(journal.add_control({.label = "Key hunter22", .standing = Standing::fine}));
  const AuditRecord record = read_audit(folder.path()).value();
  EXPECT_EQ(record.verdict(), Verdict::undecided);
  EXPECT_EQ(record.controls.at(0).label, "Key •••");
}

}  // namespace
}  // namespace tapwright
