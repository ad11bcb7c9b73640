#include "model/client.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "base/interrupt.hpp"
#include "base/json.hpp"
#include "base/text.hpp"

namespace tapwright {
namespace {

using namespace std::chrono_literals;

/// Together they outlast a limit that is counted by the minute.
constexpr std::array<Duration, 5> pauses{1s, 3s, 8s, 20s, 30s};
/// A server that is not there is seldom there a minute later.
constexpr std::size_t tries_without_response = 3;
constexpr int longest_reply = 1024;

std::string seconds(Duration time) { return std::format("{} s", time / 1s); }

}  // namespace

Size ModelClient::size_to_send(Size screen) const {
  const double cell = endpoint_.cell;
  const auto in_cells = [&](double length) { return static_cast<int>(std::max(1.0, length) * cell); };
  const Size rounded{in_cells(std::round(screen.width / cell)), in_cells(std::round(screen.height / cell))};
  if (Box::of(rounded).area() <= endpoint_.most_pixels) return rounded;
  const double excess = std::sqrt(static_cast<double>(Box::of(screen).area()) / endpoint_.most_pixels);
  return {in_cells(std::floor(screen.width / excess / cell)), in_cells(std::floor(screen.height / excess / cell))};
}

Status ModelClient::check_budget() const {
  const std::string spent = spent_.calls >= budget_.calls     ? std::format("{} model calls", budget_.calls)
                            : spent_.tokens >= budget_.tokens ? std::format("{} tokens", budget_.tokens)
                            : spent_.time >= budget_.time     ? seconds(budget_.time) + " of the model's time"
                                                              : "";
  return spent.empty() ? Status() : error(ErrorKind::unsupported, "the budget of {} is spent", spent);
}

Result<ModelClient::Response> ModelClient::send_once(const std::string& url, const std::string& body, Asked account) {
  HttpRequest request{.method = "POST",
                      .url = url,
                      .body = body,
                      .timeout = std::min(endpoint_.timeout, budget_.time - spent_.time),
                      .proxy = endpoint_.proxy};
  if (!endpoint_.key.empty()) request.headers.push_back("Authorization: Bearer " + endpoint_.key);
  const Instant start = clock_.now();
  Result<HttpResponse> http = fetch(request);
  // A server may echo the key that it refuses.
  if (http && endpoint_.has_real_key()) http->body = replace_all(std::move(http->body), endpoint_.key, "•••");
  const Completion completion =
      http ? read_completion(*http) : Completion{.error_message = "it " + http.error().message};
  Exchange& exchange = account.exchange;
  exchange.time = clock_.now() - start;
  exchange.reply = completion.content;
  exchange.problem = completion.error_message;
  exchange.prompt_tokens = completion.prompt_tokens;
  exchange.reply_tokens = completion.reply_tokens;
  // A server that does not count must not be free.
  const int estimate =
      exchange.problem.empty()
          ? static_cast<int>((exchange.instructions.size() + exchange.prompt.size() + exchange.reply.size()) / 3)
          : 0;
  ++spent_.calls;
  spent_.tokens += completion.prompt_tokens > 0 ? completion.prompt_tokens + completion.reply_tokens : estimate;
  spent_.time += exchange.time;
  asked_.push_back(std::move(account));
  if (!http) return std::unexpected(http.error());
  return Response{std::move(*http), completion};
}

bool ModelClient::may_pass(const Response& response) const {
  const std::string code = fold(response.completion.error_code);
  const int status = response.http.status;
  if (code == "insufficient_quota") return code == endpoint_.throttles_with;
  const bool is_throttled = code.contains("limit") || code.contains("throttl") || code.contains("overload");
  // llama.cpp answers a picture that it cannot take with 500.
  const bool is_refusal = response.completion.error_message.contains("not supported");
  return status == 408 || status == 429 || (status >= 500 && status != 501 && !is_refusal) ||
         (status == 200 && is_throttled);
}

Result<ModelClient::Response> ModelClient::send(const std::string& url, const std::string& body, const Asked& account) {
  for (std::size_t tries = 1;; ++tries) {
    TW_TRY(check_budget());
    Result<Response> response = send_once(url, body, account);
    if (!response && response.error().kind == ErrorKind::interrupted) return response;
    if (!response && (tries >= tries_without_response || response.error().kind == ErrorKind::input))
      return error(ErrorKind::unsupported, "the model at {} {}", without_credentials(endpoint_.url),
                   response.error().message);
    if (response && (response->completion.error_message.empty() || !may_pass(*response) || tries > pauses.size()))
      return response;
    const Duration pause = std::max(pauses.at(tries - 1), response ? response->http.retry_after : Duration(0));
    if (response && spent_.time + pause >= budget_.time) return response;
    spent_.time += pause;
    for (const Deadline end(clock_, pause); !end.passed(); clock_.sleep(std::min<Duration>(end.left(), 50ms)))
      TW_TRY(check_interrupt());
  }
}

std::string ModelClient::body_for(const Question& question) const {
  Json content = question.prompt;
  if (!question.picture.empty()) {
    Json address{{"url", "data:image/jpeg;base64," + to_base64(question.picture.encode(ImageFormat::jpeg, 85))}};
    if (!endpoint_.picture_detail.empty()) address["detail"] = endpoint_.picture_detail;
    content = Json::array(
        {{{"type", "image_url"}, {"image_url", std::move(address)}}, {{"type", "text"}, {"text", question.prompt}}});
  }
  Json body = parse_json(endpoint_.extras);
  if (!endpoint_.name.empty()) body["model"] = endpoint_.name;
  body["messages"] = Json::array(
      {{{"role", "system"}, {"content", question.instructions}}, {{"role", "user"}, {"content", std::move(content)}}});
  body[endpoint_.length_member] = sets_temperature_ ? longest_reply : 8 * longest_reply;
  if (sets_temperature_) body["temperature"] = 0;
  if (endpoint_.takes_schema && !question.schema.empty())
    body["response_format"] = {{"type", "json_schema"},
                               {"json_schema", {{"name", question.role}, {"schema", parse_json(question.schema)}}}};
  return to_text(body);
}

bool ModelClient::do_without(const Response& response, bool had_picture) {
  const int status = response.http.status;
  if (status != 400 && status != 422 && status != 500 && status != 501) return false;
  const std::string message = fold(response.completion.error_message);
  const auto says = [&](std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return message.contains(word); });
  };
  if (says({"detail"}) && !std::exchange(endpoint_.picture_detail, "").empty()) return true;
  // Models that think take no temperature, and their thoughts count as part of the reply.
  if (says({"temperature"}) && std::exchange(sets_temperature_, false)) return true;
  if (says({"max_completion_tokens"}) &&
      std::exchange(endpoint_.length_member, "max_completion_tokens") == "max_tokens")
    return true;
  if (says({"response_format", "schema", "grammar", "'json'"}) && std::exchange(endpoint_.takes_schema, false))
    return true;
  if (says({"thinking", "chat_template_kwargs"}) && std::exchange(endpoint_.extras, "{}") != "{}") return true;
  const bool is_blind =
      had_picture && says({"image", "multimodal", "vision"}) && says({"support", "mmproj", "unknown variant"});
  if (is_blind) endpoint_.sees_pictures = false;
  return is_blind;
}

std::unexpected<Error> ModelClient::failure(const Response& response) const {
  const int status = response.http.status;
  const std::string& code = response.completion.error_code;
  const std::string_view hint = status == 401 || status == 403
                                    ? "; check TAPWRIGHT_API_KEY, and that it is for this region"
                                : status == 404 ? "; check TAPWRIGHT_MODEL, and that the address ends in /v1"
                                                : "";
  return error(ErrorKind::unsupported, "the model at {} answered {}{}: {}{}", without_credentials(endpoint_.url),
               status, code.empty() ? "" : " " + code,
               collapse_spaces(response.completion.error_message.substr(0, 400)), hint);
}

Result<Completion> ModelClient::ask(const Question& question) {
  while (true) {
    Question now = question;
    if (!endpoint_.sees_pictures) now.picture = Image();
    TW_LET(response, send(endpoint_.url + "/chat/completions", body_for(now),
                          {{now.role, endpoint_.name, now.instructions, now.prompt}, now.picture}));
    if (response.completion.error_message.empty()) return std::move(response.completion);
    if (!do_without(response, !now.picture.empty())) return failure(response);
  }
}

Result<std::string> ModelClient::post(const std::string& url, const std::string& body, const Asked& account) {
  TW_LET(response, send(url, body, account));
  if (!response.completion.error_message.empty()) return failure(response);
  asked_.back().exchange.reply = response.http.body;
  return std::move(response.http.body);
}

}  // namespace tapwright
