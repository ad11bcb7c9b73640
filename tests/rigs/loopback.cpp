#include "rigs/loopback.hpp"

#include <stdexcept>

#include <fcntl.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include "base/connection.hpp"

namespace tapwright::rigs {

Listener listen_on(int port) {
  Descriptor socket(::socket(AF_INET, SOCK_STREAM, 0));
  ::fcntl(socket.number(), F_SETFD, FD_CLOEXEC);
  const int yes = 1;
  ::setsockopt(socket.number(), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_port = htons(static_cast<std::uint16_t>(port));
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  auto* generic = reinterpret_cast<sockaddr*>(&address);
  socklen_t length = sizeof address;
  if (::bind(socket.number(), generic, length) != 0 || ::listen(socket.number(), 16) != 0 ||
      ::getsockname(socket.number(), generic, &length) != 0) {
    throw std::runtime_error(std::format("cannot listen on port {}: {}", port, last_system_error()));
  }
  return {std::move(socket), ntohs(address.sin_port)};
}

void await_port(int port) {
  SystemClock clock;
  for (const Deadline deadline(clock, std::chrono::minutes(1)); !Connection::open("127.0.0.1", port);
       clock.sleep(Duration(20))) {
    if (deadline.passed()) throw std::runtime_error(std::format("nothing came to listen on port {}", port));
  }
}

}  // namespace tapwright::rigs
