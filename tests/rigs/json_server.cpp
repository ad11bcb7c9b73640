#include "rigs/json_server.hpp"

#include <httplib.h>

namespace tapwright::rigs {

JsonServer::JsonServer(const Handler& handler)
    : server_(std::make_unique<httplib::Server>()), port_(server_->bind_to_any_port("127.0.0.1")) {
  const auto answer = [handler](const httplib::Request& request, httplib::Response& response) {
    const Reply reply = handler(request.method, request.path, request.body);
    response.status = reply.status;
    response.set_content(reply.body, "application/json");
  };
  server_->Get(".*", answer).Post(".*", answer).Delete(".*", answer);
  server_->set_keep_alive_max_count(1);
  thread_ = std::thread([this] { server_->listen_after_bind(); });
  server_->wait_until_ready();
}

JsonServer::~JsonServer() {
  server_->stop();
  thread_.join();
}

}  // namespace tapwright::rigs
