// The jobs' own files, as the first release wrote them.
#include <gtest/gtest.h>

#include "jobs/audit/baseline.hpp"
#include "jobs/relay/ledger.hpp"
#include "jobs/relay/mapping.hpp"
#include "jobs/relay/regions.hpp"

namespace tapwright {
namespace {

Path sample(const char* name) { return Path("tests/record/samples") / name; }

TEST(Version1, ABaselineStillAccepts) {
  const audit::Baseline baseline = audit::Baseline::load(sample("baseline-v1.yaml")).value();
  EXPECT_TRUE(baseline.has({.kind = Fault::no_response, .label = "Sort", .page = "Home"}));
  EXPECT_FALSE(baseline.has({.kind = Fault::no_response, .label = "Sort", .page = "Cart"}));
}

TEST(Version1, ARelaysFilesStillOpenWhole) {
  EXPECT_EQ(relay::load_areas(sample("roi-v1.json")).value().at(0).on({1600, 1200}), (Box{20, 40, 820, 440}));

  const relay::Ledger ledger = relay::Ledger::load(sample("ledger-v1.json")).value();
  EXPECT_TRUE(ledger.is_about("Call 5550100") && ledger.verdict == Verdict::pass);

  const relay::RuleBook rules = relay::RuleBook::load(sample("rules-v1.yaml")).value();
  const Phrasebook book = Phrasebook::load().value();
  const relay::Mapper mapper{rules, book, ledger.values};
  EXPECT_EQ(mapper.read("Dial 123456").text(), "Fill in the number field with 123456\nTap the call button");
  EXPECT_EQ(mapper.read("Is the call connected?").type, relay::PromptType::verification);
}

}  // namespace
}  // namespace tapwright
