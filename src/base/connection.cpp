#include "base/connection.hpp"

#include <cerrno>
#include <memory>

#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>

#include "base/interrupt.hpp"

namespace tapwright {
namespace {

using namespace std::chrono_literals;

constexpr Duration heartbeat = 50ms;

Status await_writable(const Descriptor& socket, Duration patience) {
  const SystemClock clock;
  for (const Deadline deadline(clock, patience); !deadline.passed();) {
    TW_TRY(check_interrupt());
    pollfd watched{.fd = socket.number(), .events = POLLOUT, .revents = 0};
    if (::poll(&watched, 1, static_cast<int>(heartbeat.count())) > 0) return {};
  }
  return error(ErrorKind::device, "did not answer in {} s", patience / 1s);
}

Result<Connection> connect_to(const addrinfo& address, Duration patience) {
#ifdef __linux__
  constexpr int type = SOCK_STREAM | SOCK_CLOEXEC;  // another thread may be starting a process
#else
  constexpr int type = SOCK_STREAM;
#endif
  Connection connection(Descriptor(::socket(address.ai_family, type, 0)));
  const int socket = connection.socket().number();
  int failure = ::connect(socket, address.ai_addr, address.ai_addrlen) == 0 ? 0 : errno;
  if (failure == EINPROGRESS) {
    TW_TRY(await_writable(connection.socket(), patience));
    socklen_t size = sizeof failure;
    ::getsockopt(socket, SOL_SOCKET, SO_ERROR, &failure, &size);
  }
  if (failure == ECONNREFUSED) return error(ErrorKind::device, "is not listening");
  if (failure != 0) return error(ErrorKind::device, "cannot be reached: {}", std::generic_category().message(failure));
  return connection;
}

}  // namespace

Result<Connection> Connection::open(const std::string& host, int port, Duration patience) {
  addrinfo hints{};
  hints.ai_socktype = SOCK_STREAM;
  addrinfo* found = nullptr;
  if (::getaddrinfo(host.c_str(), std::to_string(port).c_str(), &hints, &found) != 0) {
    return error(ErrorKind::device, "is not a known host");
  }
  const std::unique_ptr<addrinfo, decltype(&::freeaddrinfo)> addresses(found, ::freeaddrinfo);
  for (const addrinfo* address = found;; address = address->ai_next) {
    auto connection = connect_to(*address, patience);
    if (connection || address->ai_next == nullptr) return connection;
  }
}

Connection::Connection(Descriptor socket) : socket_(std::move(socket)) {
  const int yes = 1;
  ::fcntl(socket_.number(), F_SETFD, FD_CLOEXEC);
  ::fcntl(socket_.number(), F_SETFL, O_NONBLOCK);
  ::setsockopt(socket_.number(), IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
}

Status Connection::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t sent = ::send(socket_.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (sent >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(sent));
    } else if (errno == EAGAIN || errno == EINTR) {
      TW_TRY(await_writable(socket_, patience_));
    } else {
      return error(ErrorKind::device, "closed the connection");
    }
  }
  return {};
}

Status Connection::fill() {
  unread_.erase(0, std::exchange(taken_, 0));
  const SystemClock clock;
  for (const Deadline deadline(clock, patience_); !deadline.passed();) {
    TW_TRY(check_interrupt());
    const Descriptor::Read read = socket_.read_some(unread_, heartbeat);
    ended_ = read == Descriptor::Read::closed;
    if (read != Descriptor::Read::nothing_yet) return {};
    if (work_) TW_TRY(work_());
  }
  timed_out_ = true;
  return error(ErrorKind::device, "did not answer in {} s", patience_ / 1s);
}

Result<std::string> Connection::read(std::size_t count) {
  while (unread_.size() - taken_ < count) {
    if (ended_) return error(ErrorKind::device, "closed the connection");
    TW_TRY(fill());
  }
  return unread_.substr(std::exchange(taken_, taken_ + count), count);
}

Result<std::string> Connection::read_to_end(std::size_t limit) {
  while (!ended_) {
    TW_TRY(fill());
    if (unread_.size() > limit) return error(ErrorKind::device, "sent more than {} bytes", limit);
  }
  return read(unread_.size() - taken_);
}

bool Connection::is_readable(Duration wait) {
  if (taken_ < unread_.size() || ended_) return true;
  const Descriptor::Read read = socket_.read_some(unread_, wait);
  ended_ = read == Descriptor::Read::closed;
  return read != Descriptor::Read::nothing_yet;
}

}  // namespace tapwright
