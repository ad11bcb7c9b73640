
#include "program.hpp"
#include "rigs/model_server.hpp"
#include "rigs/site.hpp"
#include "vision/weights.hpp"

namespace tapwright {
namespace {

using Models = ProgramTest;

TEST_F(Models, WeightsAreFetchedAndVerified) {
  const std::map<std::string, std::string> elsewhere{{"TAPWRIGHT_WEIGHTS", path("weights")}};
  EXPECT_EQ(run({"models"}, elsewhere).status, 1);
  const rigs::Site mirror({{"/" + listed_weights(path("weights"))->front().file, "not the weights"}});
  const Finished refused = run({"models", "fetch", "--from", mirror.url()}, elsewhere);
  EXPECT_TRUE(refused.status == 1 && refused.out.contains("wrong SHA-256") && refused.out.contains("answered 404"))
      << refused.out;
  EXPECT_FALSE(std::filesystem::exists(path("weights")));
  EXPECT_EQ(run({"models", "fetch", "--from", default_weights_folder()}, elsewhere).status, 0);
  EXPECT_EQ(run({"models", "verify"}, elsewhere).status, 0);
}

TEST_F(Models, AnEndpointIsTested) {
  EXPECT_EQ(run({"models", "test"}).status, 2);
  const rigs::ModelServer server({rigs::says("{}"), rigs::marks("Tulip"), rigs::says(R"({"point": [759, 245]})")});
  const Finished finished =
      run({"models", "test"}, {{"TAPWRIGHT_MODEL_URL", server.url()}, {"TAPWRIGHT_MODEL", "qwen3-vl"}});
  EXPECT_TRUE(finished.status == 0 && finished.out.contains("✓ coordinates: it gives them as thousandths"))
      << finished.out;
}

TEST_F(Models, ARunReportsEachExchangeAndNeverTheKey) {
  const std::string key = "sk-0123456789abcdef";
  const rigs::Site site({{"/", "<p>Your key is " + key + "<p><button>Go</button> <button>Go</button>"}});
  const rigs::ModelServer server({rigs::marks("Go")});
  write("case.txt", "Tap Go");
  write("tapwright.yaml",
        std::format("on: {}\nmodel:\n  url: {}\n  rules: [Prefer the left one]\n", site.url(), server.url()));
  EXPECT_EQ(run({"run", "case.txt", "--no-model", "--out", "offline"}).status, 3);
  EXPECT_TRUE(server.requests().empty());
  const Finished finished = run({"run", "case.txt", "--json"}, {{"TAPWRIGHT_API_KEY", key}});
  const Json result = parse_json(finished.out);
  ASSERT_EQ(finished.status, 0) << finished.err;
  EXPECT_EQ(result["model_calls"], 1);
  EXPECT_EQ(result["steps"][0]["decided_by"], "model");
  const std::string report = read_file(string_at(result, "report"), 16 * megabyte).value();
  EXPECT_TRUE(report.contains("Prefer the left one") && report.contains("Your key is") &&
              report.contains(R"("reply":"{\"mark\":2}")"));
  EXPECT_FALSE((report + finished.out + finished.err + to_text(server.requests()[0].body)).contains(key));
}

TEST_F(Models, BadSettingsNameTheirCause) {
  for (const auto& [yaml, cause] : {std::pair("model: {provider: dashskope}", "is not a provider"),
                                    {"model: {name: x}", "not where it is"},
                                    {"model: {url: localhost}", "must start with http"},
                                    {"model: {key: sk-1}", "tapwright.yaml:1: a key does not belong"},
                                    {"model: {calls: many}", "calls must be a whole number"},
                                    {"model: {no_go: [[0, 0, 390, 80]]}", "a share of the screen"},
                                    {"model: {coordinates: inches}", "thousandths"},
                                    {"model: {provider: ollama}", "set TAPWRIGHT_MODEL"},
                                    {"functions: {timeout: soon}", "is not a length of time"}}) {
    write("tapwright.yaml", yaml);
    const Finished finished = run({"models", "test"});
    EXPECT_TRUE(finished.status == 2 && finished.err.contains(cause)) << finished.err;
  }
}

}  // namespace
}  // namespace tapwright
