#include "app/local_server.hpp"

#include <iostream>
#include <random>

#include <fcntl.h>
#include <httplib.h>

#include "base/encoding.hpp"
#include "base/interrupt.hpp"
#include "base/json.hpp"

namespace tapwright {
namespace {

constexpr std::size_t largest_request = 16 << 20;

std::string random_token() {
  std::random_device random;
  return std::format("{:08x}{:08x}{:08x}{:08x}", random(), random(), random(), random());
}

/// Another site can reach loopback through the user's browser, by a name of its own or from a page of its own.
bool is_own(const httplib::Request& request, int port) {
  const std::string host = request.get_header_value("Host");
  const bool is_loopback = host == std::format("127.0.0.1:{}", port) || host == std::format("localhost:{}", port);
  return is_loopback && (!request.has_header("Origin") || request.get_header_value("Origin") == "http://" + host);
}

}  // namespace

LocalServer::LocalServer() : server_(std::make_unique<httplib::Server>()), token_(random_token()) {}

LocalServer::~LocalServer() {
  server_->stop();
  if (thread_.joinable()) thread_.join();
}

void LocalServer::serve(const std::string& purpose, bool as_json) const {
  const std::string address = std::format("http://127.0.0.1:{}/{}/", port_, token_);
  std::cout << (as_json ? to_text({{"url", address}}) : std::format("Open {} {}. Ctrl-C ends this.", address, purpose))
            << '\n'
            << std::flush;
  for (SystemClock clock; check_interrupt();) clock.sleep(Duration(100));
}

LocalServer::Reply LocalServer::page(std::string_view title, std::string_view style, std::string_view script) {
  return {
      std::format(
          R"(<!doctype html><html><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; connect-src 'self'; frame-src 'self'; img-src 'self' blob: data:; style-src 'unsafe-inline'; script-src 'sha256-{}'">
<link rel="icon" href="data:,"><title>{}</title><style>{}</style><body><script>{}</script></html>)",
          sha256_base64(script), title, style, script),
      "text/html; charset=utf-8"};
}

Result<std::unique_ptr<LocalServer>> LocalServer::start(int port, Handler handler) {
  auto own = std::make_unique<LocalServer>();
  httplib::Server& server = *own->server_;
  // The default would share the port with any other program that listens on it.
  server.set_socket_options([](socket_t socket) { ::fcntl(socket, F_SETFD, FD_CLOEXEC); });
  own->port_ = port == 0 ? server.bind_to_any_port("127.0.0.1") : server.bind_to_port("127.0.0.1", port) ? port : -1;
  if (own->port_ <= 0) return error(ErrorKind::input, "cannot listen on port {}; is it in use?", port);
  const auto serve = [handler = std::move(handler), prefix = "/" + own->token_ + "/", port = own->port_](
                         const httplib::Request& request, httplib::Response& response) {
    const bool is_allowed = is_own(request, port) && sha256(request.path.substr(0, prefix.size())) == sha256(prefix);
    const Result<Reply> reply = is_allowed ? handler({request.method, request.path.substr(prefix.size()), request.body})
                                           : Reply{"Open the address that Tapwright printed.", "text/plain", 403};
    const Reply sent = reply ? *reply : Reply{.body = to_text({{"error", reply.error().message}}), .status = 400};
    response.status = sent.status;
    if (sent.is_sandboxed) response.set_header("Content-Security-Policy", "sandbox allow-scripts");
    response.set_content(sent.body, sent.type);
  };
  server.Get(".*", serve).Post(".*", serve);
  server.set_default_headers({{"Cache-Control", "no-store"},
                              {"Referrer-Policy", "same-origin"},
                              {"X-Content-Type-Options", "nosniff"},
                              {"X-Frame-Options", "SAMEORIGIN"}});
  server.set_exception_handler(
      [](const httplib::Request&, httplib::Response& response, const std::exception_ptr& thrown) {
        try {
          std::rethrow_exception(thrown);
        } catch (const std::exception& bug) {
          response.status = 500;
          response.set_content(to_text({{"error", std::format("internal error: {}", bug.what())}}), "application/json");
        }
      });
  server.set_payload_max_length(largest_request);
  server.set_keep_alive_timeout(1);
  own->thread_ = std::thread([&server] { server.listen_after_bind(); });
  server.wait_until_ready();
  return own;
}

}  // namespace tapwright
