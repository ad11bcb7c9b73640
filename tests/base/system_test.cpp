#include <gtest/gtest.h>

#include "base/files.hpp"
#include "base/interrupt.hpp"
#include "base/process.hpp"
#include "base/yaml.hpp"

namespace tapwright {
namespace {

using namespace std::chrono_literals;

TEST(Files, ErrorsNameTheFileAndTheCause) {
  const auto folder = TemporaryFolder::make("test").value();
  EXPECT_TRUE(
      read_file(folder.path() / "gone.txt", megabyte).error().message.ends_with("gone.txt: No such file or directory"));
  EXPECT_TRUE(read_file(folder.path(), megabyte).error().message.ends_with("is a folder, not a file"));
  ASSERT_TRUE(write_file(folder.path() / "big", std::string(megabyte + 1, 'x')));
  EXPECT_TRUE(read_file(folder.path() / "big", megabyte).error().message.ends_with("larger than the limit of 1 MB"));
  EXPECT_EQ(write_file(folder.path() / "no" / "file", "x").error().kind, ErrorKind::io);
}

TEST(Files, ANewFolderNeverReusesAnOldOne) {
  const auto folder = TemporaryFolder::make("test").value();
  EXPECT_EQ(make_new_folder(folder.path() / "run").value().filename(), "run");
  EXPECT_EQ(make_new_folder(folder.path() / "run").value().filename(), "run-2");
}

TEST(TemporaryFolder, GoesWithItsOwnerAndNotBefore) {
  Path path;
  {
    const auto first = TemporaryFolder::make("owned").value();
    path = first.path();
    const auto second = TemporaryFolder::make("owned").value();
    EXPECT_TRUE(std::filesystem::exists(path));
  }
  EXPECT_FALSE(std::filesystem::exists(path));
}

TEST(Process, GivesItsExitStatusAndOutput) {
  auto pipe = make_pipe().value();
  const auto shell = Process::start({.program = "/bin/sh",
                                     .arguments = {"-c", "printf %s \"$WORD\"; exit 7"},
                                     .environment = {{"WORD", "a b"}},
                                     .descriptors = {{1, &pipe.write_end}}})
                         .value();
  EXPECT_EQ(shell.wait(30s), 7);
  std::string output;
  pipe.read_end.read_some(output, 30s);
  EXPECT_EQ(output, "a b");
}

TEST(Process, TakesItsChildrenWithIt) {
  auto pipe = make_pipe().value();
  std::string output;
  {
    const auto shell = Process::start({.program = "/bin/sh",
                                       .arguments = {"-c", "sleep 600 & echo started; wait"},
                                       .descriptors = {{1, &pipe.write_end}}})
                           .value();
    pipe.write_end = Descriptor();
    ASSERT_EQ(pipe.read_end.read_some(output, 30s), Descriptor::Read::data);
  }
  EXPECT_EQ(pipe.read_end.read_some(output, 30s), Descriptor::Read::closed);
}

TEST(Process, AMissingProgramIsNamed) {
  EXPECT_TRUE(Process::start({.program = "/no/such/program"}).error().message.contains("/no/such/program"));
}

TEST(Yaml, AMistypedKeyGetsItsLineAndASuggestion) {
  const auto entries = parse_yaml("on: x\ntimeuot: 3\n", "t.yaml").value().entries({"on", "timeout"});
  EXPECT_EQ(entries.error().message, "t.yaml:2: “timeuot” is not known here; did you mean timeout?");
}

TEST(Yaml, RefusesRepeatedKeysAndEndlessAliases) {
  EXPECT_EQ(parse_yaml("a: 1\na: 2\n", "t.yaml").error().message, "t.yaml:2: “a” is given twice");
  EXPECT_TRUE(parse_yaml("a: &a [*a]\n", "t.yaml").error().message.contains("too deeply nested"));
}

TEST(Yaml, WhatWouldBeMisreadIsRefusedWithItsLineAndCause) {
  for (const auto& [text, message] : {std::pair("a: 1\nb: \"x\nc: 2\n", "t:2: a quotation mark is never closed"),
                                      {"a: !Passw0rd", "t:1: a value that starts with !"},
                                      {"a: 1\nb: “x”", "t:2: curly quotation marks"},
                                      {"steps:\n  Tap A\n  Tap B\n", "t:1: the lines below would be joined"},
                                      {"retries：1\nb: 2\n", "t:1: a name needs a plain colon"},
                                      {"a:\n- \"Call\" is shown\n", "t:2: a value that starts with a quotation mark"},
                                      {"a:\n\tb: 1\n", "t:2: indent with spaces"}}) {
    const auto parsed = parse_yaml(text, "t");
    EXPECT_TRUE(!parsed && parsed.error().message.starts_with(message)) << text << parsed.error_or(Error()).message;
  }
  EXPECT_EQ(parse_yaml("a: “x” or “y”\nb: |\n  Tap A\n  Tap B\n", "t").value().children.at(1).text, "Tap A\nTap B\n");
}

TEST(Pipe, AWriteThatNobodyReadsEndsWithTheTimeLimit) {
  const Pipe pipe = make_pipe().value();
  const SystemClock clock;
  const TimeLimit limit(Deadline(clock, 100ms), "the limit");
  EXPECT_EQ(pipe.write_end.write_all(std::string(megabyte, 'x')).error().kind, ErrorKind::interrupted);
}

}  // namespace
}  // namespace tapwright
