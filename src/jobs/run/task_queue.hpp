#pragma once

#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

namespace tapwright {

/// Hands each task to one worker at a time, in order. Thread-safe.
class TaskQueue {
 public:
  struct Ticket {
    std::size_t task = 0;
    /// The device that must run it; empty if any may.
    std::string device;
    /// The one that lost it, which gets it again only if no other is left.
    std::string shunned;
  };

  /// With how many workers each device has.
  TaskQueue(std::vector<Ticket> tickets, std::map<std::string, int> workers)
      : waiting_(tickets.begin(), tickets.end()), workers_(std::move(workers)) {}

  /// Waits while others might yet give one back. Nothing once there is no more for this device.
  std::optional<Ticket> take(const std::string& device);
  /// One of these two follows each `take`.
  void finish();
  void give_back(Ticket ticket);

  /// A worker will take no more.
  void retire(const std::string& device);
  /// No worker will.
  void close();
  /// Whether anyone but the caller, who works that device, could take it.
  bool has_other_worker(const Ticket& ticket, const std::string& device);

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Ticket> waiting_;
  std::map<std::string, int> workers_;
  int under_way_ = 0;
  bool is_closed_ = false;
};

}  // namespace tapwright
