#include <csignal>
#include <random>

#include <gmock/gmock.h>
#include <unistd.h>

#include "app/program.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "rigs/servers.hpp"
#include "rigs/site.hpp"

namespace tapwright {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::IsEmpty;

class Faults : public ProgramTest {
 protected:
  Faults() {
    for (const char* name : {"a", "b", "c", "d"})
      write(std::format("cases/{}.txt", name), "Tap Go\nThe page shows \"Gone\"");
  }

  static std::vector<Json> lines_of(const std::string& text) {
    std::vector<Json> lines;
    for (const std::string& line : split(text, '\n')) {
      if (!line.empty()) lines.push_back(parse_json(line));
    }
    return lines;
  }

  void expect_no_browser() {
    for (const Deadline deadline(clock, 30s); !browser_processes().empty() && !deadline.passed();) clock.sleep(100ms);
    EXPECT_THAT(browser_processes(), IsEmpty());
  }

  /// With `disk` a file system of its own, which only the program sees. Nothing where the system does not allow that.
  std::optional<Finished> run_on_disk(const std::string& mounting, const std::vector<std::string>& arguments) {
    const auto unshare = find_program("unshare");
    if (!unshare ||
        run_program({*unshare, {"-rm", "mount", "-t", "tmpfs", "none", path("cases")}}, 30s).value().status != 0)
      return std::nullopt;
    return finish(start_after("mkdir -p disk && " + mounting, arguments, {}, {*unshare, "-rm", "/bin/sh"}));
  }

  SystemClock clock;
  rigs::Site site{
      {{"/",
        R"html(<h1>Road</h1><button onclick="tell('go'); out.textContent = 'Gone'">Go</button><p id=out></p>)html"},
       {"/form", R"html(<form><p><label>Name <input required></label><p><label>Email <input type=email required></label>
                      <p><label>Phone <input type=tel required></label><p><button>Send</button></form>)html"}}};
};

TEST_F(Faults, AKillAtAnyMomentLosesNoFinishedResult) {
  std::mt19937 random(13);
  for (const char* cue : {"a.txt", "1. Tap Go", "pass in", "c.txt"}) {
    write("stderr", "");
    const std::string out = std::format("out{}", random());
    const Process process = start({"run", "cases", "--on", site.url(), "--json", "--fresh", "--out", out});
    await_output(cue, "stderr");
    clock.sleep(Duration(random() % 300));
    ::kill(process.id(), SIGKILL);
    const std::vector<Json> told = lines_of(finish(process).out);
    const Finished rebuilt = run({"report", out + "/cases.plan", "--json"});
    ASSERT_EQ(rebuilt.status, 0) << rebuilt.err;
    const std::vector<Json> kept = lines_of(rebuilt.out);
    ASSERT_EQ(kept.size(), 4U);
    for (std::size_t i = 0; i < kept.size(); ++i) {
      // One may have ended just before it could be told.
      if (i != told.size()) {
        EXPECT_EQ(kept[i]["verdict"], i < told.size() ? "pass" : "undecided") << cue;
      }
    }
    EXPECT_EQ(lines_of(run({"runs", "--json", "--out", out}).out).size(), 4U);
    expect_no_browser();
  }
  const Finished replayed = run({"run", "cases", "--on", site.url()});
  EXPECT_EQ(replayed.status, 0) << replayed.err;
  EXPECT_THAT(replayed.out, HasSubstr("replayed"));
}

TEST_F(Faults, AKilledFillIsNoPass) {
  const Process process = start({"fill", "--on", site.url("/form")});
  await_output("2. ");
  ::kill(process.id(), SIGKILL);
  finish(process);
  EXPECT_EQ(parse_json(run({"report", "tapwright-out/fill", "--json"}).out)["verdict"], "undecided");
}

TEST_F(Faults, AFullDiskEndsTheRunWithTheCause) {
  for (const char* size : {"4k", "60k"}) {
    const auto finished = run_on_disk(std::format("mount -t tmpfs -o size={} none disk", size),
                                      {"run", "cases", "--on", site.url(), "--out", "disk"});
    if (!finished) GTEST_SKIP() << "no file system can be mounted here";
    EXPECT_EQ(finished->status, 2) << finished->out;
    EXPECT_THAT(finished->err, HasSubstr("No space left on device"));
    expect_no_browser();
  }
}

TEST_F(Faults, AReadOnlyFolderCostsTheScriptOrElseIsNamed) {
  const std::string mounting = "mount -t tmpfs none disk && cp cases/a.txt disk && mount -o remount,ro disk";
  const auto cases = run_on_disk(mounting, {"run", "disk", "--on", site.url()});
  const auto out = run_on_disk(mounting, {"run", "cases", "--on", site.url(), "--out", "disk"});
  if (!cases || !out) GTEST_SKIP() << "no file system can be mounted here";
  EXPECT_EQ(cases->status, 0) << cases->err;
  EXPECT_THAT(cases->err, testing::AllOf(HasSubstr("the script was not kept"), HasSubstr("Read-only file system")));
  EXPECT_EQ(out->status, 2);
  EXPECT_THAT(out->err, HasSubstr("Read-only file system"));
}

TEST_F(Faults, ABrowserThatHangsIsUndecidedAndIsEnded) {
  write("slow.txt", "Tap Go\nWait until \"Never\" appears");
  const Process process = start({"run", "slow.txt", "--on", site.url(), "--timeout", "5s"});
  await_output("1. Tap Go");
  // Not its crash reporters, which have sessions of their own and end when it does.
  for (const int id : browser_processes()) {
    if (::getsid(id) == ::getsid(0)) ::kill(id, SIGSTOP);
  }
  const Finished finished = finish(process);
  EXPECT_EQ(finished.status, 3) << finished.out;
  EXPECT_THAT(finished.out, HasSubstr("has not answered"));
  expect_no_browser();
}

TEST_F(Faults, TwoRunsInOneProjectKeepAllTheirResults) {
  const std::vector<std::string> arguments{"run", "cases", "--on", site.url(), "--fresh"};
  const Process first = start(arguments);
  EXPECT_EQ(run(arguments).status, 0);
  EXPECT_EQ(finish(first).status, 0);
  const std::vector<Json> results = lines_of(run({"runs", "--json"}).out);
  std::set<std::string> reports;
  for (const Json& result : results) {
    if (result["verdict"] == "pass") reports.insert(string_at(result, "report"));
  }
  EXPECT_EQ(reports.size(), 8U);
  EXPECT_EQ(run({"export", "cases", "--to", "maestro", "--on", site.url()}).status, 0);
}

TEST_F(Faults, AnXServerThatHangsIsUndecided) {
  if (!find_program("Xvfb") && !environment_variable("TAPWRIGHT_TEST_ALL")) GTEST_SKIP() << "Xvfb is not installed";
  const rigs::Desktop desktop(site.url());
  write("slow.txt", "The page shows \"Road\"\nWait 600 seconds");
  const Process process = start({"run", "slow.txt", "--on", desktop.address(), "--timeout", "60s"});
  await_output("✓ 1.");
  desktop.freeze();
  const Finished finished = finish(process);
  EXPECT_EQ(finished.status, 3);
  EXPECT_THAT(finished.out, HasSubstr("does not answer"));
}

}  // namespace
}  // namespace tapwright
