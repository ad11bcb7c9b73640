#include "base/interrupt.hpp"

#include <atomic>
#include <csignal>
#include <vector>

namespace tapwright {
namespace {

std::atomic<bool> interrupted{false};
thread_local int shields = 0;
thread_local std::vector<std::pair<Deadline, std::string>> limits;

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
  for (const auto& [end, name] : limits) {
    if (end.passed()) return error(ErrorKind::interrupted, "{} ran out", name);
  }
  return {};
}

Uninterrupted::Uninterrupted() { ++shields; }

Uninterrupted::~Uninterrupted() { --shields; }

TimeLimit::TimeLimit(Deadline end, std::string name) { limits.emplace_back(end, std::move(name)); }

TimeLimit::~TimeLimit() { limits.pop_back(); }

}  // namespace tapwright
