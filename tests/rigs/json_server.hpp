#pragma once

#include <functional>
#include <memory>
#include <string>
#include <thread>

namespace httplib {
class Server;
}

namespace tapwright::rigs {

/// An HTTP server on loopback that hands every request to one function.
class JsonServer {
 public:
  struct Reply {
    int status = 200;
    std::string body;
  };
  /// Given the method, the path and the body.
  using Handler = std::function<Reply(const std::string&, const std::string&, const std::string&)>;

  explicit JsonServer(const Handler& handler);
  JsonServer(const JsonServer&) = delete;
  JsonServer& operator=(const JsonServer&) = delete;
  ~JsonServer();

  int port() const { return port_; }
  std::string url() const { return "http://127.0.0.1:" + std::to_string(port_); }

 private:
  std::unique_ptr<httplib::Server> server_;
  int port_;
  std::thread thread_;
};

}  // namespace tapwright::rigs
