#include "base/descriptor.hpp"

#include <array>
#include <cerrno>
#include <climits>
#include <system_error>

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/interrupt.hpp"

namespace tapwright {
namespace {

Status await_room(int pipe) {
  constexpr std::chrono::seconds patience(10);
  const SystemClock clock;
  for (const Deadline deadline(clock, patience); !deadline.passed();) {
    pollfd watched{.fd = pipe, .events = POLLOUT, .revents = 0};
    if (::poll(&watched, 1, 50) > 0) return {};
    TW_TRY(check_interrupt());
  }
  return error(ErrorKind::io, "its reader has taken nothing for {} s", patience.count());
}

}  // namespace

Descriptor::~Descriptor() {
  if (is_open()) ::close(number_);
}

Status Descriptor::write_all(std::string_view bytes) const {
  struct stat file{};
  const bool is_pipe = ::fstat(number_, &file) == 0 && S_ISFIFO(file.st_mode);
  while (!bytes.empty()) {
    // A pipe that has room takes this much without blocking, whatever becomes of its reader.
    if (is_pipe) TW_TRY(await_room(number_));
    const ssize_t written = ::write(number_, bytes.data(), bytes.substr(0, is_pipe ? PIPE_BUF : bytes.size()).size());
    if (written < 0 && errno != EINTR) return error(ErrorKind::io, "{}", last_system_error());
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return {};
}

Descriptor::Read Descriptor::read_some(std::string& buffer, Duration wait) const {
  pollfd watched{.fd = number_, .events = POLLIN, .revents = 0};
  if (::poll(&watched, 1, static_cast<int>(wait.count())) <= 0) return Read::nothing_yet;
  std::array<char, 1 << 16> chunk;  // NOLINT(*-member-init): read() fills it
  const ssize_t length = ::read(number_, chunk.data(), chunk.size());
  if (length < 0 && (errno == EINTR || errno == EAGAIN)) return Read::nothing_yet;
  if (length <= 0) return Read::closed;
  buffer.append(chunk.data(), static_cast<std::size_t>(length));
  return Read::data;
}

Result<Pipe> make_pipe() {
  std::array<int, 2> ends{};
#ifdef __linux__
  const int failure = ::pipe2(ends.data(), O_CLOEXEC);  // before another thread starts a child
#else
  const int failure = ::pipe(ends.data());
#endif
  if (failure != 0) return error(ErrorKind::io, "cannot make a pipe: {}", last_system_error());
  for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
  return Pipe{Descriptor(ends[0]), Descriptor(ends[1])};
}

std::string last_system_error() { return std::generic_category().message(errno); }

}  // namespace tapwright
