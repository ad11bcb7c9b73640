#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <string>
#include <thread>

#include "base/clock.hpp"
#include "base/image.hpp"
#include "base/json_fwd.hpp"

namespace tapwright::webdriver {

struct SessionOptions {
  /// How long a server that has stopped answering is waited for.
  Duration reconnect_patience{15'000};
  /// An idle session is given a harmless command this often, so that the server keeps it. Zero for never.
  Duration heartbeat{0};
};

/// A W3C WebDriver session, which is deleted with its owner, after Ctrl-C too.
/// A command that the server refuses is an `unsupported` error, and `refusal` then has its code.
class Session {
 public:
  static Result<std::unique_ptr<Session>> start(const std::string& server, const Json& capabilities,
                                                const SessionOptions& options, Clock& clock);

  Session(std::string url, std::string capabilities, const SessionOptions& options, Clock& clock);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session();

  /// As the server granted them.
  Json capabilities() const;
  /// Such as "no such element".
  const std::string& refusal() const { return refusal_; }

  /// Paths start after the session's id. This is asked again if the connection breaks.
  Result<Json> get(const std::string& path);
  Result<std::string> get_text(const std::string& path);
  /// Never sent twice.
  Result<Json> post(const std::string& path, const Json& body);
  Result<Json> execute(const std::string& script, const Json& arguments);
  Result<Image> screenshot();
  /// The path of the element that has the focus.
  Result<std::string> active_element();

 private:
  Result<Json> send(const std::string& method, const std::string& path, const std::string& body);
  void beat();

  std::string url_;
  std::string capabilities_;
  SessionOptions options_;
  Clock& clock_;
  std::string refusal_;

  /// Held during every command.
  std::mutex mutex_;
  std::condition_variable closing_;
  bool closed_ = false;
  bool used_ = false;
  std::thread heart_;
};

/// What a server says of itself at `/status`, with no session.
Result<Json> server_status(const std::string& server);

}  // namespace tapwright::webdriver
