#include "jobs/run/plan_draft.hpp"

#include <gtest/gtest.h>

namespace tapwright {
namespace {

TEST(PlanDraft, ReorderingKeepsCommentsAndOtherSettings) {
  const std::string text =
      "# Nightly\nname: Smoke  # short\ncases:\n- a.txt  # slow\n  # needs a login\n- b.txt\n- c/\n\n# Values\nparams: "
      "{CITY: 南京}\n";
  PlanDraft draft = PlanDraft::of(text, "p.yaml").value();
  EXPECT_EQ(draft.written_into(text, "p.yaml"), text);
  draft.cases = {"b.txt", "t.xlsx#TC 7", "a.txt"};
  draft.retries = "2";
  EXPECT_EQ(draft.written_into(text, "p.yaml").value(),
            "# Nightly\nname: Smoke  # short\ncases:\n  # needs a login\n  - b.txt\n  - \"t.xlsx#TC 7\"\n  - a.txt  # "
            "slow\n\n"
            "# Values\nparams: {CITY: 南京}\nretries: 2\n");
}

TEST(PlanDraft, AnyNameStaysText) {
  for (const char* name : {"a: b", "null", "~", "[x]", "# no", "说 \"好\" ", "*a", "x\ncases: []", "- y", "a #b"}) {
    const PlanDraft draft{name, {name, "b.txt"}};
    for (const char* earlier : {"", "cases: [\n  x.txt,\n  y.txt\n]\nname: old", "cases: x.txt"})
      EXPECT_EQ(PlanDraft::of(draft.written_into(earlier, "p.yaml").value(), "p.yaml").value(), draft) << name;
  }
}

TEST(PlanDraft, ALayoutThatItCannotEditIsRefused) {
  EXPECT_FALSE(PlanDraft({"New", {"b.txt"}}).written_into("{name: Old, cases: [a.txt]}", "p.yaml"));
}

}  // namespace
}  // namespace tapwright
