#include "base/interrupt.hpp"

#include <atomic>
#include <csignal>

namespace tapwright {
namespace {

std::atomic<bool> interrupted{false};
thread_local int shields = 0;

}  // namespace

void catch_interrupts() {
  struct sigaction action{};
  action.sa_handler = [](int) { interrupted = true; };
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaction(signal, &action, nullptr);
  std::signal(SIGPIPE, SIG_IGN);
}

Status check_interrupt() {
  if (interrupted && shields == 0) return error(ErrorKind::interrupted, "the run was interrupted");
  return {};
}

Uninterrupted::Uninterrupted() { ++shields; }

Uninterrupted::~Uninterrupted() { --shields; }

}  // namespace tapwright
