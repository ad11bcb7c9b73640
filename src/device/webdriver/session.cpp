#include "device/webdriver/session.hpp"

#include "base/encoding.hpp"
#include "base/http.hpp"
#include "base/interrupt.hpp"
#include "base/json.hpp"
#include "base/text.hpp"

namespace tapwright::webdriver {
namespace {

using namespace std::chrono_literals;

/// A grid queues a request for five minutes before it gives up.
constexpr Duration longest_start = 330s;
constexpr Duration longest_command = 120s;

std::unexpected<Error> blame(const std::string& url, const Error& failure) {
  if (failure.kind == ErrorKind::interrupted) return std::unexpected(failure);
  return error(failure.kind, "the WebDriver server at {} {}", without_credentials(url.substr(0, url.find("/session"))),
               failure.message);
}

std::string complaint_in(const Json& reply, int status) {
  const std::string message = string_at(member(reply, "value"), "message");
  return message.empty() ? std::format("HTTP status {}", status)
                         : collapse_spaces(message.substr(0, std::min<std::size_t>(400, message.find("\n  ("))));
}

}  // namespace

Result<Json> server_status(const std::string& server) {
  const auto response = fetch({.url = server + "/status"});
  if (!response) return blame(server, response.error());
  return response->status == 200 ? member(parse_json(response->body), "value") : Json();
}

Result<std::unique_ptr<Session>> Session::start(const std::string& server, const Json& capabilities,
                                                const SessionOptions& options, Clock& clock) {
  const Json request{{"capabilities", {{"alwaysMatch", capabilities}, {"firstMatch", Json::array({Json::object()})}}}};
  // A session that is being made when the user gives up must still be deleted, which takes its id.
  const auto response = fetch({"POST", server + "/session", to_text(request), longest_start, 10s});
  if (!response) return blame(server, response.error());
  const Json reply = parse_json(response->body);
  const Json& value = member(reply, "value");
  const std::string id = string_at(value.contains("sessionId") ? value : reply, "sessionId");
  if (response->status != 200 || id.empty()) {
    return error(ErrorKind::input, "{} gave no session: {}{}", without_credentials(server),
                 complaint_in(reply, response->status),
                 response->status == 404 ? "; Appium 1 and many device farms want /wd/hub at the address's end" : "");
  }
  auto session = std::make_unique<Session>(std::format("{}/session/{}", server, id),
                                           to_text(member(value, "capabilities")), options, clock);
  TW_TRY(check_interrupt());
  return session;
}

Session::Session(std::string url, std::string capabilities, const SessionOptions& options, Clock& clock)
    : url_(std::move(url)), capabilities_(std::move(capabilities)), options_(options), clock_(clock) {
  if (options_.heartbeat > 0s) heart_ = std::thread([this] { beat(); });
}

Session::~Session() {
  {
    const std::scoped_lock lock(mutex_);
    closed_ = true;
  }
  closing_.notify_all();
  if (heart_.joinable()) heart_.join();
  const Uninterrupted shield;
  std::ignore = fetch({.method = "DELETE", .url = url_, .timeout = 20s});
}

void Session::beat() {
  std::unique_lock lock(mutex_);
  while (!closing_.wait_for(lock, options_.heartbeat, [this] { return closed_; })) {
    if (!std::exchange(used_, false)) std::ignore = fetch({.url = url_ + "/timeouts", .timeout = 10s});
  }
}

Json Session::capabilities() const { return parse_json(capabilities_); }

Result<Json> Session::send(const std::string& method, const std::string& path, const std::string& body) {
  const std::scoped_lock lock(mutex_);
  used_ = true;
  refusal_.clear();
  const Deadline patience(clock_, options_.reconnect_patience);
  auto response = fetch({method, url_ + path, body, longest_command});
  const auto may_retry = [&](ErrorKind kind) {
    return kind == ErrorKind::device || (kind == ErrorKind::uncertain && method == "GET");
  };
  while (!response && may_retry(response.error().kind) && !patience.passed()) {
    clock_.sleep(200ms);
    response = fetch({method, url_ + path, body, longest_command});
  }
  if (!response) return blame(url_, response.error());

  Json reply = parse_json(response->body);
  if (response->status == 200 && reply.is_object()) return std::move(reply["value"]);
  refusal_ = string_at(member(reply, "value"), "error");
  const std::string complaint = complaint_in(reply, response->status);
  if (refusal_ == "invalid session id")
    return error(ErrorKind::device, "the WebDriver session has ended: {}", complaint);
  return error(ErrorKind::unsupported, "the WebDriver server refused: {}", complaint);
}

Result<Json> Session::get(const std::string& path) { return send("GET", path, ""); }

Result<std::string> Session::get_text(const std::string& path) {
  TW_LET(value, get(path));
  if (!value.is_string()) return error(ErrorKind::unsupported, "the WebDriver server gave no text for {}", path);
  return value.get<std::string>();
}

Result<Json> Session::post(const std::string& path, const Json& body) { return send("POST", path, to_text(body)); }

Result<Json> Session::execute(const std::string& script, const Json& arguments) {
  return post("/execute/sync", {{"script", script}, {"args", arguments}});
}

Result<Image> Session::screenshot() {
  TW_LET(text, get_text("/screenshot"));
  std::erase_if(text, [](char c) { return c == '\n' || c == '\r'; });
  return from_base64(text).and_then(Image::decode).transform_error([](const Error& failure) {
    return Error{ErrorKind::device, "the WebDriver server's screenshot " + failure.message};
  });
}

Result<std::string> Session::active_element() {
  TW_LET(element, get("/element/active"));
  const std::string id =
      string_at(element, element.contains("ELEMENT") ? "ELEMENT" : "element-6066-11e4-a52e-4f735466cecf");
  if (id.empty()) return error(ErrorKind::unsupported, "no field has the focus");
  return "/element/" + id;
}

}  // namespace tapwright::webdriver
