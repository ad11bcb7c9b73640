#include <gmock/gmock.h>

#include "app/program.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "rigs/site.hpp"

namespace tapwright {
namespace {

using testing::HasSubstr;

class Mcp : public ProgramTest {
 protected:
  /// By their ids.
  std::map<std::string, Json> replies_to(const std::vector<std::string>& lines,
                                         const std::string& option = "--no-model") {
    write("requests", join(lines, "\n"));
    write("t/.keep", "");
    const ProgramOutput output =
        run_program({"/bin/sh",
                     {"-c", R"(cd "$0" && exec "$1" mcp "$2" <requests 2>stderr)", path(""), program_path(), option},
                     {{"TMPDIR", path("t")}}},
                    Duration(120'000))
            .value();
    EXPECT_EQ(output.status, 0);
    std::map<std::string, Json> replies;
    for (const std::string& line : split(trim(output.text), '\n')) {
      const Json reply = parse_json(line);
      EXPECT_TRUE(replies.emplace(reply.is_array() ? "batch" : to_text(reply.at("id")), reply).second) << line;
    }
    return replies;
  }

  static std::string request(int id, const std::string& method, const std::string& params = "{}") {
    return std::format(R"({{"jsonrpc":"2.0","id":{},"method":"{}","params":{}}})", id, method, params);
  }
};

TEST_F(Mcp, SpeaksWithAndWithoutTheHandshake) {
  const std::string modern = R"({"_meta":{"io.modelcontextprotocol/protocolVersion":"2026-07-28"}})";
  auto replies =
      replies_to({request(1, "initialize", R"({"protocolVersion":"2024-11-05"})"),
                  R"({"jsonrpc":"2.0","method":"notifications/initialized"})",
                  request(2, "initialize", R"({"protocolVersion":"1999-01-01"})"), request(3, "ping"),
                  request(4, "server/discover", modern), request(5, "tools/list", modern), request(6, "ping", modern),
                  request(7, "tools/list", replace_all(modern, "2026", "2031")), request(8, "tools/list"), "{not json",
                  "", request(9, "tools/call", R"({"name":"nothing"})"),
                  request(10, "tools/call", R"({"name":"do","arguments":{"step":3}})"),
                  request(11, "tools/call", R"({"name":"see"})"),
                  "[" + request(12, "ping") + R"(,{"jsonrpc":"2.0","method":"notifications/x"}])"});
  EXPECT_EQ(replies.size(), 13U);
  EXPECT_EQ(replies["1"]["result"]["protocolVersion"], "2024-11-05");
  EXPECT_EQ(replies["2"]["result"]["protocolVersion"], "2025-11-25");
  EXPECT_EQ(replies["3"]["result"], Json::object());
  EXPECT_EQ(replies["4"]["result"]["supportedVersions"][0], "2026-07-28");
  EXPECT_EQ(replies["5"]["result"]["resultType"], "complete");
  EXPECT_EQ(replies["5"]["result"]["cacheScope"], "public");
  EXPECT_FALSE(replies["8"]["result"].contains("resultType"));
  for (const auto& [id, code] : {std::pair("6", -32601), {"7", -32022}, {"9", -32602}, {"null", -32700}})
    EXPECT_EQ(replies[id]["error"]["code"], code) << id;
  EXPECT_EQ(replies["7"]["error"]["data"]["requested"], "2031-07-28");
  EXPECT_THAT(to_text(replies["10"]), testing::AllOf(HasSubstr("`step` must be"), HasSubstr(R"("isError":true)")));
  EXPECT_THAT(to_text(replies["11"]), HasSubstr("call `connect` first"));
  EXPECT_EQ(replies["batch"].size(), 1U);
}

TEST_F(Mcp, ACancelledCallGetsNoAnswerAndTheEndOfInputEndsTheBrowser) {
  const rigs::Site site({{"/", "<h1>Home</h1>"}});
  auto replies =
      replies_to({request(1, "tools/call", R"({"name":"do","arguments":{"step":"Wait 100 seconds"}})"),
                  R"({"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":1}})",
                  request(2, "tools/call", R"({"name":"check","arguments":{"claim":"The page shows Home"}})")},
                 "--on=" + site.url());
  EXPECT_EQ(replies.size(), 1U);
  EXPECT_EQ(replies["2"]["result"]["structuredContent"]["verdict"], "pass");
  EXPECT_THAT(browser_processes(), testing::IsEmpty());
}

TEST_F(Mcp, TheOfficialClientDrivesAPage) {
  if (!tool("TAPWRIGHT_TEST_NODE_MODULES")) GTEST_SKIP();
  const rigs::Site site(
      {{"/",
        R"html(<h1>Sign in</h1><form onsubmit="event.preventDefault(); tell(user.value + ':' + key.value); sessionStorage.user = user.value; location = '/home'">
        <p><label>User <input id=user required></label><p><label>Password <input id=key type=password></label><p><button>Enter</button></form>)html"},
       {"/home",
        "<h1></h1><script>document.querySelector('h1').textContent = 'Hello ' + "
        "sessionStorage.user</script><button>Sort</button>"}});
  const ProgramOutput output = run_script("mcp.mjs", {site.url()});
  EXPECT_EQ(output.status, 0) << output.text;
  EXPECT_THAT(site.told(), testing::StartsWith("Ann:hunter-22;Ann:hunter-22;"));
}

}  // namespace
}  // namespace tapwright
