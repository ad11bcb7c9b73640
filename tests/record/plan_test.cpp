#include <gtest/gtest.h>
#include <sqlite3.h>

#include "record/plan_journal.hpp"
#include "record/run_store.hpp"

namespace tapwright {
namespace {

using enum Verdict;

TEST(Task, ALaterPassIsFlakyAndAFailureIsNotForgotten) {
  const Trial lost{.is_lost = true};
  EXPECT_TRUE((Task{.trials = {{.verdict = fail}, {.verdict = pass}}}).is_flaky());
  EXPECT_FALSE((Task{.trials = {lost, {.verdict = pass}}}).is_flaky());
  EXPECT_EQ((Task{.trials = {{.verdict = fail}, lost}}).verdict(), fail);
  EXPECT_EQ(Task().verdict(), undecided);
}

class Plans : public testing::Test {
 protected:
  /// Of two tasks, one in each shard. Those that are its own pass.
  PlanRecord write(const std::string& name, const std::string& day, int shard = 0, bool finishes = true) const {
    PlanRecord planned{.name = "smoke",
                       .started_at = "2026-01-" + day,
                       .shard = shard,
                       .shards = shard > 0 ? 2 : 1,
                       .tasks = {{.path = "a.txt", .title = "A'%"}, {.path = "b.txt", .title = "B", .shard = 2}},
                       .folder = out.path() / name};
    EXPECT_TRUE(make_folder(planned.folder));
    PlanJournal journal = PlanJournal::start(planned).value();
    for (std::size_t task = 0; task < 2 && finishes; ++task) {
      if (shard != 0 && planned.tasks[task].shard != shard) continue;
      EXPECT_TRUE(journal.put_trial(task, 0, {.runs = {{Stage::main, "run"}}, .verdict = pass}) &&
                  journal.finish_task(task));
    }
    return read_plan(planned.folder).value();
  }

  TemporaryFolder out = TemporaryFolder::make("test").value();
};

TEST_F(Plans, AJournalThatIsCutAnywhereNeverPassesTooSoon) {
  const Path file = write("p", "01").folder / plan_file_name;
  const std::string whole = read_file(file, megabyte).value();
  for (std::size_t length = whole.find('\n'); length <= whole.size(); ++length) {
    ASSERT_TRUE(write_file(file, whole.substr(0, length)));
    EXPECT_EQ(read_plan(file.parent_path()).value().verdict() == pass, length >= whole.rfind("]}") + 2) << length;
  }
}

TEST_F(Plans, ShardsMergeOnlyOnceEachAndAMissingOneIsNoPass) {
  const std::array shards{write("one", "01", 1), write("two", "01", 2)};
  const PlanRecord whole = merge_shards(shards, out.path() / "all").value();
  EXPECT_EQ(whole.verdict(), pass);
  EXPECT_EQ(whole.tasks[1].trials.at(0).runs.at(0).folder, "../two/run");
  EXPECT_EQ(merge_shards({shards.data(), 1}, out.path()).value().tasks[1].reason(),
            "the results of shard 2 are missing");
  EXPECT_FALSE(merge_shards(std::array{shards[0], shards[0]}, out.path()));
  EXPECT_FALSE(merge_shards(std::array{shards[0], write("other", "01")}, out.path()));
}

TEST_F(Plans, TheStoreFollowsTheFoldersAndPrunesOnlyOldFinishedRuns) {
  for (const char* day : {"01", "02", "03"}) write(day, day);
  write("running", "00", 0, false);
  ASSERT_TRUE(make_folder(out.path() / "notes") && make_folder(out.path() / picture_pool_name));
  const Path picture = out.path() / picture_pool_name / "a.jpg";
  ASSERT_TRUE(write_file(picture, "x"));
  std::filesystem::create_hard_link(picture, out.path() / "02" / "a.jpg");
  RunStore store = RunStore::open(out.path()).value();
  ASSERT_TRUE(store.catch_up());
  EXPECT_EQ(store.results("a'%", 10).value().size(), 4U);
  EXPECT_EQ(store.results("", 1).value().at(0).folder, "03/run");
  EXPECT_EQ(store.expired({.keep = 1, .since = "2026-01-02"}).value(), std::vector{out.path() / "01"});
  ASSERT_TRUE(store.remove(store.expired({.keep = 2}).value()));
  EXPECT_TRUE(std::filesystem::exists(picture));
  ASSERT_TRUE(store.remove(store.expired({}).value()));
  EXPECT_FALSE(std::filesystem::exists(picture));
  EXPECT_TRUE(std::filesystem::exists(out.path() / "notes") && holds_plan(out.path() / "running"));
  EXPECT_EQ(store.results("", 10).value().size(), 2U);
}

TEST_F(Plans, AStoreOfVersionOneOpensAndANewerOneIsRefused) {
  const Path file = out.path() / "runs.db";
  std::filesystem::copy_file("tests/record/samples/runs-v1.db", file);
  EXPECT_FALSE(RunStore::open(out.path()).value().results("", 10).value().empty());
  sqlite3* database = nullptr;
  sqlite3_open(file.c_str(), &database);
  sqlite3_exec(database, "PRAGMA user_version = 99", nullptr, nullptr, nullptr);
  sqlite3_close(database);
  EXPECT_TRUE(RunStore::open(out.path()).error().message.contains("from a newer Tapwright"));
}

TEST(PlanJournal, OneOfVersionOneOpensWhole) {
  const PlanRecord plan = read_plan("tests/record/samples/plan-v1").value();
  EXPECT_EQ(plan.verdict(), fail);
  EXPECT_EQ(plan.tasks.at(0).verdict(), pass);
  EXPECT_EQ(plan.tasks.at(0).priority, "P0");
  EXPECT_EQ(plan.tasks.back().trials.size(), 2U);
}

}  // namespace
}  // namespace tapwright
