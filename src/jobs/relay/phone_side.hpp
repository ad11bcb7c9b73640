#pragma once

#include <thread>

#include "base/channel.hpp"
#include "jobs/cast.hpp"
#include "jobs/relay/mapping.hpp"

namespace tapwright::relay {

/// To the phone.
struct Order {
  Instruction instruction;
  /// Its actions may have been done before a restart, so only its expectations are.
  bool only_checks = false;
};

/// From the phone.
struct StepDone {
  std::string text;
  std::string device;
  StepResult result;
  Duration time{0};
  /// All that are known so far.
  Secrets secrets;
  /// The order is over, well or not.
  bool is_last = false;
};

/// Carries out orders on a thread of its own. It knows nothing of the PC.
class PhoneSide {
 public:
  /// What the bench refers to must outlive it, and be used by nothing else.
  PhoneSide(Workbench bench, EngineOptions options, Secrets secrets);

  Channel<Order> orders;
  Channel<StepDone> results;

 private:
  void serve(const std::stop_token& stop);
  void carry_out(const Order& order, Cast& cast);

  Workbench bench_;
  EngineOptions options_;
  Secrets secrets_;
  Values values_;
  std::jthread thread_;
};

}  // namespace tapwright::relay
