#pragma once

#include <functional>
#include <memory>
#include <string>
#include <thread>

#include "base/error.hpp"

namespace httplib {
class Server;
}

namespace tapwright {

/// Serves one page and its data on loopback, only to a browser that has this launch's token.
class LocalServer {
 public:
  struct Request {
    std::string method;
    std::string path;
    std::string body;
  };
  struct Reply {
    std::string body;
    std::string type = "application/json";
    int status = 200;
    /// A page that Tapwright may not have written, which must not get at the rest.
    bool is_sandboxed = false;
  };
  /// Called on several threads at once. An error becomes `{"error": message}`.
  using Handler = std::function<Result<Reply>(const Request&)>;

  /// On any free port, if `port` is 0.
  static Result<std::unique_ptr<LocalServer>> start(int port, Handler handler);
  /// A page that runs just that script.
  static Reply page(std::string_view title, std::string_view style, std::string_view script);

  LocalServer();
  LocalServer(const LocalServer&) = delete;
  LocalServer& operator=(const LocalServer&) = delete;
  ~LocalServer();

  /// Prints the address, with the token that each path starts with, and waits for Ctrl-C. `purpose` follows "Open …".
  void serve(const std::string& purpose, bool as_json) const;

 private:
  std::unique_ptr<httplib::Server> server_;
  std::string token_;
  int port_ = 0;
  std::thread thread_;
};

}  // namespace tapwright
