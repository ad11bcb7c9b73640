#include "base/interrupt.hpp"

#include <atomic>
#include <cerrno>
#include <csignal>
#include <thread>
#include <utility>
#include <vector>

#include <unistd.h>

namespace tapwright {
namespace {

std::atomic<bool> interrupted{false};
thread_local int shields = 0;
thread_local std::vector<std::pair<Deadline, std::string>> limits;
thread_local std::stop_token cancellation;

}  // namespace

void catch_interrupts() {
  struct sigaction action{};
  action.sa_handler = [](int) { interrupted = true; };
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaction(signal, &action, nullptr);
  std::signal(SIGPIPE, SIG_IGN);
}

Status check_interrupt() {
  if (shields > 0) return {};
  if (interrupted) return error(ErrorKind::interrupted, "the run was interrupted");
  if (cancellation.stop_requested()) return error(ErrorKind::interrupted, "it was cancelled");
  for (const auto& [end, name] : limits) {
    if (end.passed()) return error(ErrorKind::interrupted, "{} ran out", name);
  }
  return {};
}

Uninterrupted::Uninterrupted() { ++shields; }

Uninterrupted::~Uninterrupted() { --shields; }

TimeLimit::TimeLimit(Deadline end, std::string name) { limits.emplace_back(end, std::move(name)); }

TimeLimit::~TimeLimit() { limits.pop_back(); }

Cancellable::Cancellable(std::stop_token token) : outer_(std::exchange(cancellation, std::move(token))) {}

Cancellable::~Cancellable() { cancellation = std::move(outer_); }

void interrupt_at_end_of_input() {
  std::thread([] {
    char ignored = 0;
    for (ssize_t count = 1; count > 0 || (count < 0 && errno == EINTR);) count = ::read(STDIN_FILENO, &ignored, 1);
    interrupted = true;
  }).detach();
}

}  // namespace tapwright
