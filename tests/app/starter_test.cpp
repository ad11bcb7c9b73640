#include <gmock/gmock.h>

#include "app/command_line.hpp"
#include "app/program.hpp"
#include "base/text.hpp"
#include "base/yaml.hpp"
#include "rigs/site.hpp"

namespace tapwright {
namespace {

using testing::HasSubstr;

class Starting : public ProgramTest {
 protected:
  void check_help(const CommandOutline& command, std::vector<std::string> words) {
    const std::string name = trim("tapwright " + join(words, " "));
    for (const CommandOutline& inner : command.commands) {
      std::vector<std::string> longer = words;
      longer.push_back(inner.name);
      check_help(inner, longer);
    }
    words.emplace_back("--help");
    const std::string help = collapse_spaces(run(words).out);
    EXPECT_THAT(help.substr(std::min(help.size(), help.find("Example:"))), HasSubstr(name));
  }

  static std::string completed(const std::vector<std::string>& words) {
    return join(completions(outline_of_commands(), words), " ");
  }
};

TEST_F(Starting, EachCommandsHelpHasAnExampleOfIt) { check_help(outline_of_commands(), {}); }

TEST_F(Starting, TheStarterProjectPassesOnASoundAppAndFailsOnABrokenOne) {
  const rigs::Site site(
      {{"/", "<h1>Shop</h1>"}, {"/broken", "<h1>Shop</h1><p style='color: red'>Error: the database is down"}});
  write(".gitignore", "mine\n");
  EXPECT_THAT(run({"init", "--on", site.url(), "--lang", "zh"}).out, HasSubstr("kept your .gitignore"));
  EXPECT_EQ(read_file(path(".gitignore"), megabyte), "mine\n");
  EXPECT_TRUE(parse_yaml(read_file(path(".github/workflows/tapwright.yml"), megabyte).value(), "ci"));
  const Finished sound = run({"run", "smoke.plan.yaml"});
  EXPECT_EQ(sound.status, 0) << sound.out << sound.err;
  EXPECT_EQ(run({"init", "other"}, {{"LC_ALL", "C"}}).status, 0);
  const Finished broken = run({"run", "other/cases", "--on", site.url("/broken"), "--timeout", "1s"});
  EXPECT_EQ(broken.status, 1) << broken.out << broken.err;
}

TEST_F(Starting, CompletionKnowsCommandsOptionsAndChoices) {
  EXPECT_EQ(completed({"ex"}), "explore export");
  EXPECT_EQ(completed({"icons", ""}), "add collect");
  EXPECT_EQ(completed({"run", "a.txt", "--fr"}), "--fresh --frozen");
  EXPECT_EQ(completed({"export", "--to", "m"}), "minium maestro");
  EXPECT_EQ(completed({"export", "--to", "=", "p"}), "playwright");
  EXPECT_EQ(completed({"relay", "--rules", "roi", "--cou"}), "--count");
  EXPECT_EQ(completed({"completion", "z"}), "zsh");
  EXPECT_EQ(completed({"run", "--on", ""}) + completed({"run", "ca"}), "");
  const std::string script = R"sh(PATH=$0:$PATH; eval "$(tapwright completion bash)"
      COMP_WORDS=(tapwright explore --strategy h); COMP_CWORD=3; _tapwright; echo "${COMPREPLY[*]}")sh";
  EXPECT_EQ(run_program({find_program("bash").value(), {"-c", script, program_path().parent_path()}}, Duration(60'000))
                .value()
                .text,
            "hybrid\n");
}

}  // namespace
}  // namespace tapwright
