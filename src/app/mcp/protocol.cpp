#include "app/mcp/protocol.hpp"

#include <algorithm>
#include <condition_variable>
#include <list>
#include <mutex>
#include <thread>

#include "base/files.hpp"
#include "base/interrupt.hpp"
#include "base/json.hpp"
#include "base/text.hpp"

namespace tapwright::mcp {
namespace {

constexpr std::string_view stateless_version = "2026-07-28";
/// Those that begin with a handshake, the newest first.
constexpr std::array<std::string_view, 4> older_versions{"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"};
constexpr std::string_view version_key = "io.modelcontextprotocol/protocolVersion";
constexpr std::size_t longest_message = 16 * megabyte;
/// A script that pipes its requests in closes the input before they are answered.
constexpr std::chrono::seconds grace{20};

enum class Code { parse = -32700, request = -32600, method = -32601, params = -32602, version = -32022 };

Json failure(const Json& id, Code code, const std::string& message, const Json& data = nullptr) {
  Json reply{{"jsonrpc", "2.0"}, {"id", id}, {"error", {{"code", static_cast<int>(code)}, {"message", message}}}};
  if (!data.is_null()) reply["error"]["data"] = data;
  return reply;
}

Json all_versions() {
  Json versions = Json::array({stateless_version});
  for (const std::string_view version : older_versions) versions.push_back(version);
  return versions;
}

Json server_info() { return {{"name", "tapwright"}, {"version", TAPWRIGHT_VERSION}}; }

bool has_type(const Json& value, const Json& schema) {
  const std::string type = string_at(schema, "type");
  if (type == "array")
    return value.is_array() &&
           std::ranges::all_of(value, [&](const Json& one) { return has_type(one, schema["items"]); });
  return type == "integer" ? value.is_number_integer() : type == value.type_name();
}

Status check_arguments(const Json& arguments, const Json& schema) {
  if (!arguments.is_object() && !arguments.is_null()) return error(ErrorKind::input, "the arguments must be an object");
  for (const std::string& name : strings_at(schema, "required")) {
    if (member(arguments, name).is_null()) return error(ErrorKind::input, "`{}` is missing", name);
  }
  for (const auto& [name, value] : arguments.items()) {
    const Json& own = member(schema["properties"], name);
    if (own.is_null()) return error(ErrorKind::input, "this tool has no argument {}", in_quotes(name));
    if (!value.is_null() && !has_type(value, own))
      return error(ErrorKind::input, "`{}` must be of the type {}", name, string_at(own, "type"));
  }
  return {};
}

class Server {
 public:
  Server(const Descriptor& output, const Json& offer, const Caller& call)
      : output_(output), offer_(offer), call_(call) {}
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server() {
    const std::scoped_lock lock(mutex_);
    for (Pending& one : pending_) one.stop.request_stop();
  }

  void take(std::string_view line) {
    const Json message = parse_json(line);
    if (message.is_discarded()) return send(failure(nullptr, Code::parse, "that line is not JSON"));
    const std::string method = string_at(message, "method");
    const bool takes_time =
        (method == "tools/call" && message.contains("id")) || (message.is_array() && !message.empty());
    if (!takes_time && method != "notifications/cancelled") return send(answer(message));
    const std::scoped_lock lock(mutex_);
    for (Pending& one : pending_) {
      if (!takes_time && member(one.message, "id") == member(member(message, "params"), "requestId"))
        one.stop.request_stop();
    }
    if (takes_time) pending_.emplace_back().message = message;
    changed_.notify_all();
  }

  void send(const Json& reply) {
    const std::scoped_lock lock(writing_);
    if (reply.is_null()) return;
    // One that was cut off must not take the next with it.
    is_cut_off_ = !output_.write_all((is_cut_off_ ? "\n" : "") + to_text(reply) + "\n");
  }

  void finish() {
    std::unique_lock lock(mutex_);
    const SystemClock clock;
    for (const Deadline deadline(clock, grace); !pending_.empty() && !deadline.passed() && check_interrupt();)
      changed_.wait_for(lock, Duration(50));
  }

 private:
  struct Pending {
    Json message;
    std::stop_source stop;
  };

  void work(const std::stop_token& end) {
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, end, [&] { return !pending_.empty(); })) {
      const Pending& next = pending_.front();
      lock.unlock();
      const Json reply = [&] {
        const Cancellable cancellable(next.stop.get_token());
        return next.stop.stop_requested() ? Json() : answer_all(next.message);
      }();
      if (!next.stop.stop_requested()) send(reply);
      lock.lock();
      pending_.pop_front();
      changed_.notify_all();
    }
  }

  Json answer_all(const Json& message) {
    if (!message.is_array()) return answer(message);
    Json replies;
    for (const Json& one : message) {
      if (Json reply = answer(one); !reply.is_null()) replies.push_back(std::move(reply));
    }
    return replies;
  }

  /// Null for what gets no answer.
  Json answer(const Json& message) {
    const Json& id = member(message, "id");
    const std::string method = string_at(message, "method");
    const bool is_reply = message.contains("result") || message.contains("error");
    if (is_reply || (!method.empty() && !message.contains("id"))) return nullptr;
    const bool has_id = id.is_string() || id.is_number();
    if (method.empty() || !has_id)
      return failure(has_id ? id : Json(), Code::request, "a request needs a method and an id");
    const Json& params = member(message, "params");
    const std::string version = string_at(member(params, "_meta"), version_key);
    if (!version.empty() && version != stateless_version && !std::ranges::contains(older_versions, version))
      return failure(id, Code::version, "that version of the protocol is not supported",
                     {{"supported", all_versions()}, {"requested", version}});
    const bool is_stateless = version == stateless_version || method == "server/discover";
    Json result = result_of(method, params, is_stateless);
    if (result.is_null() && method == "tools/call")
      return failure(id, Code::params, "there is no tool " + in_quotes(string_at(params, "name")));
    if (result.is_null()) return failure(id, Code::method, "there is no method " + in_quotes(method));
    if (is_stateless)
      result.update({{"resultType", "complete"}, {"_meta", {{"io.modelcontextprotocol/serverInfo", server_info()}}}});
    if (is_stateless && method != "tools/call") result.update({{"ttlMs", 3'600'000}, {"cacheScope", "public"}});
    return {{"jsonrpc", "2.0"}, {"id", id}, {"result", std::move(result)}};
  }

  /// Null if there is no such method or tool.
  Json result_of(const std::string& method, const Json& params, bool is_stateless) {
    if (method == "tools/list") return {{"tools", offer_["tools"]}};
    if (method == "tools/call") return call(string_at(params, "name"), member(params, "arguments"));
    if (method == "ping" && !is_stateless) return Json::object();
    Json about{{"capabilities", {{"tools", Json::object()}}}, {"instructions", offer_["instructions"]}};
    if (method == "server/discover") {
      about["supportedVersions"] = all_versions();
      return about;
    }
    if (method != "initialize") return nullptr;
    const std::string asked = string_at(params, "protocolVersion");
    about["protocolVersion"] = std::ranges::contains(older_versions, asked) ? asked : older_versions.front();
    about["serverInfo"] = server_info();
    return about;
  }

  Json call(const std::string& name, const Json& arguments) {
    const Json& tools = offer_["tools"];
    const auto tool = std::ranges::find(tools, name, [](const Json& one) { return string_at(one, "name"); });
    if (tool == tools.end()) return nullptr;
    std::string problem;
    try {
      auto result = check_arguments(arguments, (*tool)["inputSchema"]).and_then([&] { return call_(name, arguments); });
      if (result) return std::move(*result);
      problem = result.error().message;
    } catch (const std::exception& bug) {
      problem = std::format("internal error: {}", bug.what());
    }
    return {{"content", Json::array({{{"type", "text"}, {"text", problem}}})}, {"isError", true}};
  }

  const Descriptor& output_;
  const Json& offer_;
  const Caller& call_;
  std::mutex writing_;
  bool is_cut_off_ = false;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  /// The first is under way.
  std::list<Pending> pending_;
  std::jthread worker_{[this](const std::stop_token& end) { work(end); }};
};

}  // namespace

void serve(const Descriptor& input, const Descriptor& output, const Json& offer, const Caller& call) {
  Server server(output, offer, call);
  std::string buffer;
  bool is_too_long = false;
  for (bool is_open = true; is_open && check_interrupt();) {
    const std::size_t searched = buffer.size();
    is_open = input.read_some(buffer, Duration(100)) != Descriptor::Read::closed;
    if (!is_open) buffer += '\n';
    for (std::size_t end = buffer.find('\n', searched); end != std::string::npos; end = buffer.find('\n')) {
      const std::string line = trim(std::string_view(buffer).substr(0, end));
      buffer.erase(0, end + 1);
      if (std::exchange(is_too_long, false)) {
        server.send(
            failure(nullptr, Code::request, std::format("a message may have {} MB", longest_message / megabyte)));
      } else if (!line.empty()) {
        server.take(line);
      }
    }
    is_too_long = is_too_long || buffer.size() > longest_message;
    if (is_too_long) buffer.clear();
  }
  server.finish();
}

}  // namespace tapwright::mcp
