#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <thread>

#include "base/json.hpp"
#include "model/advisor.hpp"

namespace httplib {
class Server;
}

namespace tapwright::rigs {

/// A server on loopback that answers as it is scripted to. It is no model, and says nothing of how well one does.
class ModelServer {
 public:
  struct Request {
    std::string path;
    std::string authorization;
    Json body;

    std::string instructions() const;
    /// The user's message, parsed.
    Json prompt() const;
    Image picture() const;
    /// The mark of the listed element that has this text, label or name, counting from 1 among those that do.
    int mark_of(const std::string& words, int nth = 1) const;
  };
  struct Reply {
    int status = 200;
    std::string body;
    std::string retry_after;
    Duration delay{0};
  };
  using Turn = std::function<Reply(const Request&)>;

  /// The last turn is taken again and again.
  explicit ModelServer(std::vector<Turn> turns);
  ModelServer(const ModelServer&) = delete;
  ModelServer& operator=(const ModelServer&) = delete;
  ~ModelServer();

  std::string origin() const { return "http://127.0.0.1:" + std::to_string(port_); }
  std::string url() const { return origin() + "/v1"; }
  std::vector<Request> requests() const;
  /// The choice's address is this server's unless it has one.
  ModelTier tier(Clock& clock, ModelChoice choice = {}, Budget budget = {}) const;

 private:
  std::unique_ptr<httplib::Server> server_;
  int port_;
  mutable std::mutex mutex_;
  std::vector<Request> requests_;
  std::thread thread_;
};

ModelServer::Reply completion_of(const std::string& content);
ModelServer::Turn says(const std::string& content);
ModelServer::Turn sends(int status, const std::string& body);
/// The answer, with the mark of those words added.
ModelServer::Turn marks(const std::string& words, const std::string& answer = "{}", int nth = 1);
/// Gives that verdict on a claim, and the other on its opposite.
ModelServer::Turn finds(bool holds, const std::string& quote);

}  // namespace tapwright::rigs
