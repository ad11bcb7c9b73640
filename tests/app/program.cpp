#include "program.hpp"

#include "base/text.hpp"

namespace tapwright {

using namespace std::chrono_literals;

Path program_path() { return executable_path().parent_path().parent_path() / "bin" / "tapwright"; }

void ProgramTest::write(const std::string& name, std::string_view content) const {
  ASSERT_TRUE(make_folder(path(name).parent_path()) && write_file(path(name), content));
}

Process ProgramTest::start_after(const std::string& commands, const std::vector<std::string>& arguments,
                                 std::map<std::string, std::string> environment,
                                 const std::vector<std::string>& shell) const {
  EXPECT_TRUE(make_folder(path("t")));
  environment.try_emplace("TMPDIR", path("t").string());
  std::vector<std::string> words(shell.begin() + 1, shell.end());
  words.insert(words.end(), {"-c", std::format(R"(cd "$0" && exec >stdout 2>stderr && {} && exec "$@")", commands),
                             folder_.path().string(), program_path().string()});
  words.append_range(arguments);
  return Process::start({.program = shell.front(), .arguments = words, .environment = environment}).value();
}

Finished ProgramTest::finish(const Process& process) const {
  const int status = process.wait(150s).value_or(-1);
  return {status, read_file(path("stdout"), megabyte).value(), read_file(path("stderr"), megabyte).value()};
}

std::optional<Path> ProgramTest::tool(const char* variable) {
  const auto given = environment_variable(variable);
  EXPECT_TRUE(given || !environment_variable("TAPWRIGHT_TEST_ALL")) << variable << " is not set";
  return given;
}

ProgramOutput ProgramTest::run_script(const std::string& name, const std::vector<std::string>& arguments) const {
  EXPECT_TRUE(make_folder(path("t")));
  std::vector<std::string> words{"web/tests/" + name, program_path(), folder_.path()};
  words.append_range(arguments);
  const std::string browser = environment_variable("TAPWRIGHT_BROWSER").value_or(find_program("chromium").value_or(""));
  return run_program({find_program("node").value(), words, {{"TMPDIR", path("t")}, {"TAPWRIGHT_BROWSER", browser}}},
                     280s)
      .value();
}

void ProgramTest::await_output(std::string_view text, const std::string& stream) const {
  SystemClock clock;
  for (const Deadline deadline(clock, 60s); !read_file(path(stream), megabyte).value_or("").contains(text);
       clock.sleep(20ms)) {
    ASSERT_FALSE(deadline.passed()) << "it never printed " << text;
  }
}

std::vector<int> ProgramTest::browser_processes() const {
  const auto listing = Process::start({.program = "/bin/sh",
                                       .arguments = {"-c", R"(cd "$0" && ps -A -ww -o pid= -o args= >processes)",
                                                     folder_.path().string()}})
                           .value();
  EXPECT_EQ(listing.wait(60s), 0);
  std::vector<int> ids;
  for (const std::string& line : split(read_file(path("processes"), 16 * megabyte).value(), '\n')) {
    if (line.contains(path("t").string() + "/")) ids.push_back(std::stoi(line));
  }
  return ids;
}

}  // namespace tapwright
