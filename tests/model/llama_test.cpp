// The protocol against a real llama-server. The model is far too small for its answers to be judged.
#include <gtest/gtest.h>

#include "base/json.hpp"
#include "base/process.hpp"
#include "model/advisor.hpp"
#include "rigs/loopback.hpp"

namespace tapwright::rigs {
namespace {

using namespace std::chrono_literals;

TEST(Llama, TakesEverySchemaAndSaysThatItCannotSee) {
  const auto program = find_program(environment_variable("TAPWRIGHT_TEST_LLAMA").value_or(""));
  const std::string weights = environment_variable("TAPWRIGHT_TEST_GGUF").value_or("");
  if (!program || !std::filesystem::exists(weights)) GTEST_SKIP() << "llama-server or its model could not be set up";
  const std::string port = std::to_string(free_port());
  const Process server = Process::start({*program,
                                         {"--model", weights, "--host", "127.0.0.1", "--port", port, "--ctx-size",
                                          "4096", "--parallel", "1", "--threads", "1", "--api-key", "sk-0123456789"}})
                             .value();
  SystemClock clock;
  const std::string origin = "http://127.0.0.1:" + port;
  while (!fetch({.url = origin + "/health"}) && !server.wait(50ms)) {
  }
  ModelChoice choice{.provider = "llama.cpp", .url = origin + "/v1", .key = "sk-0123456789", .timeout = 120s};
  Endpoint brief = endpoint_for(choice).value();
  brief.extras = R"({"n_predict": 24})";
  ModelClient client(brief, {}, clock);

  const auto picked =
      client.ask({"pick", "Answer in JSON.", "Which mark?", Image::black({64, 64}),
                  R"({"type": "object", "required": ["mark"], "properties": {"mark": {"enum": [7]}}})"});
  ASSERT_TRUE(picked) << picked.error().message;
  EXPECT_EQ(answer_in(picked->content).value_or(Json()), (Json{{"mark", 7}}));
  EXPECT_GT(picked->prompt_tokens, 0);
  EXPECT_FALSE(client.endpoint().sees_pictures);
  for (const auto& [role, prompt] : load_prompts().value()) {
    Json schema = parse_json(prompt.schema);
    const auto completion = client.ask({role, "Answer in JSON.", "{}", {}, prompt.schema});
    ASSERT_TRUE(completion) << role << ": " << completion.error().message;
    EXPECT_TRUE(completion->content.contains(to_text(schema["required"][0]))) << role << ": " << completion->content;
  }
  EXPECT_TRUE(client.endpoint().takes_schema);

  choice.key = "sk-wrong-key";
  EXPECT_TRUE(ModelClient(endpoint_for(choice).value(), {}, clock)
                  .ask({"pick", "", "Hello"})
                  .error()
                  .message.contains("answered 401"));
}

}  // namespace
}  // namespace tapwright::rigs
