#include <gmock/gmock.h>

#include "app/program.hpp"
#include "rigs/site.hpp"

namespace tapwright {
namespace {

using namespace std::chrono_literals;

class Packaging : public ProgramTest {};

TEST_F(Packaging, AnInstallationThatIsMovedRunsACaseWithNothingFromTheToolchain) {
  const auto toolchain = tool("TAPWRIGHT_TOOLCHAIN");
  if (!toolchain) GTEST_SKIP();
  const ProgramOutput installed =
      run_program({*toolchain / "bin/python", {"tools/package.py", "--prefix", path("first")}}, 280s).value();
  if (installed.text.contains("package cache") || installed.text.contains("only on Linux"))
    GTEST_SKIP() << installed.text;
  ASSERT_EQ(installed.status, 0) << installed.text;
  std::filesystem::rename(path("first"), path("moved"));

  const rigs::Site site({{"/", "<h1>Shop</h1>"}});
  write("case.txt", "The page shows \"Shop\"");
  const std::string program = path("moved/bin/tapwright");
  const ProgramOutput ran =
      run_program({program, {"run", path("case.txt"), "--on", site.url(), "--pixels", "--out", path("out")}}, 120s)
          .value();
  EXPECT_EQ(ran.status, 0) << ran.text;
  const ProgramOutput loaded = run_program({program, {}, {{"LD_TRACE_LOADED_OBJECTS", "1"}}}, 30s).value();
  EXPECT_THAT(loaded.text,
              testing::AllOf(testing::HasSubstr("moved/"), testing::Not(testing::HasSubstr(toolchain->string()))));
}

}  // namespace
}  // namespace tapwright
