// The client against a scripted server, with each provider's ways and errors.
#include <gtest/gtest.h>

#include "base/encoding.hpp"
#include "model/qwen_ocr.hpp"
#include "model/trial.hpp"
#include "rigs/model_server.hpp"
#include "rigs/scripted.hpp"

namespace tapwright::rigs {
namespace {

using namespace std::chrono_literals;

const std::string key = "sk-0123456789";
const Question question{"pick", "Answer in JSON.", "{}", Image::black({64, 64}), R"({"type": "object"})"};

std::string failure(const std::string& code, const std::string& message) {
  return to_text({{"error", {{"message", message}, {"type", code}, {"param", nullptr}, {"code", code}}}});
}

class Client : public testing::Test {
 protected:
  /// The content, or the error.
  std::string ask(std::vector<ModelServer::Turn> turns, ModelChoice choice = {}, Budget budget = {}) {
    const ModelServer server(std::move(turns));
    ModelTier tier = server.tier(clock, std::move(choice), budget);
    const auto completion = tier.client.ask(question);
    requests = server.requests();
    asked = tier.client.take_asked();
    return completion ? completion->content : completion.error().message;
  }

  ManualClock clock;
  std::vector<ModelServer::Request> requests;
  std::vector<Asked> asked;
};

TEST_F(Client, SpeaksEachProvidersDialect) {
  ask({says("ok")}, {.provider = "dashscope", .key = key});
  EXPECT_EQ(requests[0].path, "/v1/chat/completions");
  EXPECT_EQ(requests[0].authorization, "Bearer " + key);
  EXPECT_EQ(requests[0].body["model"], "qwen3-vl-flash");
  EXPECT_EQ(requests[0].body["enable_thinking"], false);
  EXPECT_EQ(requests[0].body["temperature"], 0);
  EXPECT_FALSE(requests[0].body.contains("response_format"));
  EXPECT_EQ(requests[0].picture().size(), (Size{64, 64}));
  ask({says("ok")}, {.provider = "llama.cpp"});
  EXPECT_EQ(requests[0].authorization, "");
  EXPECT_EQ(requests[0].body["chat_template_kwargs"]["enable_thinking"], false);
  EXPECT_EQ(requests[0].body["response_format"]["json_schema"]["schema"]["type"], "object");
  ask({says("ok")}, {.provider = "OpenAI", .name = "gpt-5.4", .key = key});
  EXPECT_EQ(requests[0].body["messages"][1]["content"][0]["image_url"]["detail"], "original");
  EXPECT_TRUE(requests[0].body.contains("max_completion_tokens"));
  ask({says("ok")}, {.provider = "ollama", .name = "GLM-4.6V"});
  EXPECT_EQ(requests[0].body["thinking"]["type"], "disabled");
}

TEST_F(Client, KnowsAFamilysCoordinatesAndPictureSizes) {
  const auto client = [&](const std::string& name) {
    return ModelClient(endpoint_for({.url = "http://127.0.0.1/v1/", .name = name}).value(), {}, clock);
  };
  EXPECT_EQ(client("Qwen2.5-VL-7B").size_to_send({1080, 2400}), (Size{672, 1484}));
  EXPECT_EQ(client("qwen3-vl-flash").size_to_send({780, 1688}), (Size{768, 1696}));
  using enum Convention;
  for (const auto& [name, convention] : {std::pair("qwen2.5vl:7b", pixels),
                                         {"qwen3.6-plus", thousandths},
                                         {"gemini-2.5-flash", thousandths_yx},
                                         {"UI-TARS-7B", thousandths},
                                         {"UI-TARS-1.5-7B", pixels},
                                         {"doubao-seed", thousandths},
                                         {"gpt-5.4", pixels}}) {
    EXPECT_EQ(client(name).endpoint().convention, convention) << name;
  }
  EXPECT_EQ(endpoint_for({.url = "https://team.cn-beijing.maas.aliyuncs.com/compatible-mode/v1", .key = key})->provider,
            "dashscope");
  EXPECT_EQ(endpoint_for({.url = "https://aliyuncs.com.example/v1"})->provider, "");
}

TEST_F(Client, ReadsEveryShapeOfResponse) {
  EXPECT_EQ(
      ask({sends(200,
                 R"({"choices": [{"message": {"reasoning_content": "no", "reasoning": "no", "content": "yes"}}]})")}),
      "yes");
  EXPECT_EQ(
      ask({sends(
          200,
          R"({"choices": [{"message": {"content": [{"type": "text", "text": "y"}, {"type": "text", "text": "es"}]}}]})")}),
      "yes");
  EXPECT_EQ(ask({sends(200,
                       "data: {\"choices\": [{\"delta\": {\"content\": \"y\"}}]}\n\ndata: {\"choices\": [{\"delta\": "
                       "{\"content\": \"es\"}}]}\n\ndata: [DONE]\n")}),
            "yes");
  EXPECT_TRUE(
      read_completion({200, R"({"choices": [{"message": {"content": null}, "finish_reason": "length"}]})"}).is_cut_off);
  EXPECT_TRUE(ask({sends(200, "<html>Sign in to the Wi-Fi")}).contains("Sign in to the Wi-Fi"));
  EXPECT_TRUE(
      ask({sends(400, R"([{"error": {"code": 400, "message": "API key not valid", "status": "INVALID_ARGUMENT"}}])")})
          .contains("API key not valid"));
  EXPECT_TRUE(ask({sends(404, R"({"error": "model not found"})")}).contains("model not found; check TAPWRIGHT_MODEL"));
}

TEST_F(Client, BacksOffFromWhatMayPass) {
  for (const auto& trouble :
       {sends(429, failure("limit_requests", "You have exceeded your current request limit")),
        sends(429, failure("insufficient_quota", "Allocated quota exceeded")),
        sends(503, failure("unavailable_error", "Loading model")), sends(502, "<html>Bad Gateway"),
        sends(200, "data: " + failure("limit_requests", "slow down") + "\n\n")}) {
    clock.elapsed = 0s;
    EXPECT_EQ(ask({trouble, trouble, says("ok")}, {.provider = "dashscope", .key = key}), "ok");
    EXPECT_EQ(clock.elapsed, 4s);
    EXPECT_EQ(asked.size(), 3);
  }
  clock.elapsed = 0s;
  EXPECT_EQ(ask({[](const auto&) { return ModelServer::Reply{429, "", "17"}; }, says("ok")}), "ok");
  EXPECT_EQ(clock.elapsed, 17s);
  EXPECT_TRUE(ask({sends(500, "")}).contains("answered 500"));
  EXPECT_EQ(requests.size(), 6);
}

TEST_F(Client, DoesNotRepeatWhatCannotPass) {
  for (const auto& [status, code] : {std::pair(401, "invalid_api_key"),
                                     {400, "Arrearage"},
                                     {400, "data_inspection_failed"},
                                     {429, "insufficient_quota"},
                                     {400, "InternalError.Algo.InvalidParameter"}}) {
    const std::string said =
        ask({sends(status, failure(code, "The image length and width do not meet the limits, " + key)), says("ok")},
            {.provider = "openai", .name = "m", .key = key});
    EXPECT_TRUE(said.contains(code)) << said;
    EXPECT_FALSE(said.contains(key) || asked[0].exchange.problem.contains(key));
    EXPECT_EQ(requests.size(), 1) << code;
  }
  EXPECT_TRUE(ask({sends(200, "data: " + failure("data_inspection_failed", "no") + "\n\n"), says("ok")})
                  .contains("data_inspection_failed"));
}

TEST_F(Client, DoesWithoutWhatAServerRefuses) {
  EXPECT_EQ(
      ask({sends(400, failure("invalid_value", "Invalid value: 'original' for 'detail'")),
           sends(400, failure("unsupported_value", "'temperature' does not support 0 with this model")),
           sends(400, failure("invalid_parameter_error", "'messages' must contain the word 'json' in some form")),
           sends(500, failure("server_error", "image input is not supported - hint: provide the mmproj")), says("ok")},
          {.provider = "openai", .name = "m", .key = key}),
      "ok");
  EXPECT_FALSE(requests[1].body["messages"][1]["content"][0]["image_url"].contains("detail"));
  EXPECT_FALSE(requests[4].body.contains("temperature") || requests[4].body.contains("response_format"));
  EXPECT_TRUE(requests[4].picture().empty());
}

TEST_F(Client, GivesUpOnSilenceAndGoesThroughAProxy) {
  const auto slow = [](const auto&) { return ModelServer::Reply{.delay = 400ms}; };
  EXPECT_TRUE(ask({slow}, {.timeout = 50ms}).contains("did not answer"));
  EXPECT_EQ(asked.size(), 3);
  const std::string gone = ModelServer({says("")}).url();
  EXPECT_TRUE(ask({says("")}, {.url = gone}).contains("is not listening"));
  const ModelServer proxy({says("by proxy")});
  EXPECT_EQ(ask({says("directly")}, {.proxy = proxy.origin()}), "by proxy");
}

TEST_F(Client, KeepsToItsBudgets) {
  const auto busy = sends(503, "");
  EXPECT_EQ(ask({busy}, {}, {.calls = 2}), "the budget of 2 model calls is spent");
  EXPECT_TRUE(ask({busy}, {}, {.time = 5s}).contains("answered 503"));
  EXPECT_EQ(requests.size(), 3);
  const ModelServer server({says("ok")});
  ModelTier tier = server.tier(clock, {}, {.tokens = 200});
  EXPECT_TRUE(tier.client.ask(question) && tier.client.ask(question));
  EXPECT_EQ(tier.client.ask(question).error().message, "the budget of 200 tokens is spent");
  tier.client.renew_budget();
  EXPECT_TRUE(tier.client.ask(question));
}

TEST_F(Client, ReadsTextThroughQwensOwnRoute) {
  const ModelServer server(
      {sends(
           200,
           R"({"output": {"choices": [{"finish_reason": "stop", "message": {"content": [{"ocr_result": {"words_info": [
    {"text": "订单", "location": [4, 1, 40, 1, 40, 7, 4, 7], "rotate_rect": [22, 4, 36, 6, 0]}]}}]}}]}, "usage": {"input_tokens": 7, "output_tokens": 3}})"),
       sends(200, R"({"output": {"choices": [{"message": {"content": [{"text": "订单"}]}}]}})"),
       sends(404, R"({"code": "ModelNotFound", "message": "gone"})")});
  ModelTier tier = server.tier(clock, {.provider = "dashscope", .key = key});
  QwenOcr ocr(tier.client, "qwen-vl-ocr");
  const Image image = Image::black({400, 400});
  EXPECT_EQ(ocr.read(image, {100, 200, 400, 208}).value(), (std::vector<TextLine>{{"订单", {104, 201, 140, 207}}}));
  Json body = server.requests()[0].body;
  EXPECT_EQ(server.requests()[0].path, "/api/v1/services/aigc/multimodal-generation/generation");
  EXPECT_EQ(body["parameters"]["ocr_options"]["task"], "advanced_recognition");
  const std::string address = body["input"]["messages"][0]["content"][0]["image"];
  EXPECT_EQ(Image::decode(from_base64(address.substr(address.find(',') + 1)).value())->size(), (Size{300, 32}));
  EXPECT_TRUE(ocr.read(image, {0, 0, 50, 50}).error().message.contains("gave no boxes"));
  EXPECT_TRUE(ocr.read(image, {0, 0, 50, 50}).error().message.contains("ModelNotFound"));
}

TEST_F(Client, FindsOutAModelsConventionOnAKnownPicture) {
  const ModelServer server({says(R"({"point": [340, 165]})"), says(R"({"point": [759, 245]})"),
                            says(R"({"point": [245, 759]})"), says(R"({"point": [5, 5]})")});
  ModelTier tier = server.tier(clock);
  EXPECT_EQ(try_coordinates(tier).value(), "it gives them as pixels");
  EXPECT_TRUE(try_coordinates(tier).error().message.contains("set `coordinates: thousandths`"));
  EXPECT_TRUE(try_coordinates(tier).error().message.contains("set `coordinates: thousandths_yx`"));
  EXPECT_TRUE(try_coordinates(tier).error().message.contains("by any convention"));
}

}  // namespace
}  // namespace tapwright::rigs
