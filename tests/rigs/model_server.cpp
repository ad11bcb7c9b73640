#include "rigs/model_server.hpp"

#include <httplib.h>

#include "base/encoding.hpp"
#include "rigs/must.hpp"

namespace tapwright::rigs {

std::string ModelServer::Request::instructions() const { return body.at("messages").at(0).at("content"); }

Json ModelServer::Request::prompt() const {
  const Json& content = body.at("messages").at(1).at("content");
  return parse_json(content.is_string() ? content.get<std::string>() : string_at(content.back(), "text"));
}

Image ModelServer::Request::picture() const {
  const Json& content = body.at("messages").at(1).at("content");
  if (content.is_string()) return {};
  const std::string address = content.front().at("image_url").at("url");
  return must(Image::decode(must(from_base64(address.substr(address.find(',') + 1)))));
}

int ModelServer::Request::mark_of(const std::string& words, int nth) const {
  const Json listed = prompt().at("screen");
  for (const Json& one : listed) {
    const bool is_it =
        string_at(one, "text") == words || string_at(one, "name") == words || string_at(one, "hint") == words;
    if (is_it && --nth == 0) return one.at("mark");
  }
  return 0;
}

ModelServer::ModelServer(std::vector<Turn> turns)
    : server_(std::make_unique<httplib::Server>()), port_(server_->bind_to_any_port("127.0.0.1")) {
  server_->Post(".*", [this, turns = std::move(turns)](const httplib::Request& request, httplib::Response& response) {
    const Request asked{request.path, request.get_header_value("Authorization"), parse_json(request.body)};
    std::unique_lock lock(mutex_);
    const Turn& turn = turns.at(std::min(requests_.size(), turns.size() - 1));
    requests_.push_back(asked);
    lock.unlock();
    const Reply reply = turn(asked);
    std::this_thread::sleep_for(reply.delay);
    response.status = reply.status;
    if (!reply.retry_after.empty()) response.set_header("Retry-After", reply.retry_after);
    response.set_content(reply.body, "application/json");
  });
  server_->set_keep_alive_max_count(1);
  thread_ = std::thread([this] { server_->listen_after_bind(); });
  server_->wait_until_ready();
}

ModelServer::~ModelServer() {
  server_->stop();
  thread_.join();
}

std::vector<ModelServer::Request> ModelServer::requests() const {
  const std::scoped_lock lock(mutex_);
  return requests_;
}

ModelTier ModelServer::tier(Clock& clock, ModelChoice choice, Budget budget) const {
  if (choice.url.empty()) choice.url = url();
  return {{must(endpoint_for(choice)), budget, clock}, must(load_prompts())};
}

ModelServer::Reply completion_of(const std::string& content) {
  return {.body = to_text({{"choices", Json::array({{{"message", {{"role", "assistant"}, {"content", content}}},
                                                     {"finish_reason", "stop"}}})},
                           {"usage", {{"prompt_tokens", 100}, {"completion_tokens", 10}}}})};
}

ModelServer::Turn says(const std::string& content) {
  return [reply = completion_of(content)](const auto&) { return reply; };
}

ModelServer::Turn sends(int status, const std::string& body) {
  return [reply = ModelServer::Reply{status, body}](const auto&) { return reply; };
}

ModelServer::Turn marks(const std::string& words, const std::string& answer, int nth) {
  return [given = Json{{"words", words}, {"answer", parse_json(answer)}}, nth](const ModelServer::Request& request) {
    Json json = given.at("answer");
    json["mark"] = request.mark_of(given.at("words"), nth);
    return completion_of(to_text(json));
  };
}

ModelServer::Turn finds(bool holds, const std::string& quote) {
  return [holds, quotes = std::vector{quote}](const ModelServer::Request& request) {
    const bool verdict = holds != flag_at(request.prompt(), "opposite");
    return completion_of(
        to_text({{"quotes", quotes}, {"reason", "scripted"}, {"verdict", verdict ? "true" : "false"}}));
  };
}

}  // namespace tapwright::rigs
