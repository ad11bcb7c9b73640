#include "jobs/run/task_queue.hpp"

#include <algorithm>

namespace tapwright {

std::optional<TaskQueue::Ticket> TaskQueue::take(const std::string& device) {
  const auto is_other = [&](const auto& one) { return one.first != device && one.second > 0; };
  const auto may_have = [&](const Ticket& ticket) { return ticket.device.empty() || ticket.device == device; };
  const auto should_have = [&](const Ticket& ticket) {
    return may_have(ticket) &&
           (ticket.shunned != device || !ticket.device.empty() || std::ranges::none_of(workers_, is_other));
  };
  for (std::unique_lock lock(mutex_); !is_closed_; changed_.wait(lock)) {
    if (const auto next = std::ranges::find_if(waiting_, should_have); next != waiting_.end()) {
      Ticket ticket = std::move(*next);
      waiting_.erase(next);
      ++under_way_;
      return ticket;
    }
    if (under_way_ == 0 && std::ranges::none_of(waiting_, may_have)) break;
  }
  return std::nullopt;
}

void TaskQueue::finish() {
  const std::scoped_lock lock(mutex_);
  --under_way_;
  changed_.notify_all();
}

void TaskQueue::give_back(Ticket ticket) {
  const std::scoped_lock lock(mutex_);
  waiting_.push_front(std::move(ticket));
  --under_way_;
  changed_.notify_all();
}

void TaskQueue::retire(const std::string& device) {
  const std::scoped_lock lock(mutex_);
  --workers_[device];
  changed_.notify_all();
}

void TaskQueue::close() {
  const std::scoped_lock lock(mutex_);
  is_closed_ = true;
  changed_.notify_all();
}

bool TaskQueue::has_other_worker(const Ticket& ticket, const std::string& device) {
  const std::scoped_lock lock(mutex_);
  return std::ranges::any_of(workers_, [&](const auto& one) {
    return (ticket.device.empty() || ticket.device == one.first) && one.second > (one.first == device ? 1 : 0);
  });
}

}  // namespace tapwright
