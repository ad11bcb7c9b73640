#pragma once

#include <atomic>
#include <memory>

#include "device/device.hpp"

namespace tapwright {

/// Any thread may read these.
struct DeviceCounts {
  /// Screenshots, trees and inputs.
  std::atomic<int> operations;
  std::atomic<int> taps;
};

/// Another device, with a count of what is asked of it. Both must outlive it.
class CountedDevice final : public Device {
 public:
  CountedDevice(Device& device, DeviceCounts& counts) : device_(device), counts_(counts) {}

  Result<Image> capture() override { return used().capture(); }
  Result<Tree> read_tree() override { return used().read_tree(); }
  Result<Tree> read_tree_while(const std::function<Status()>& meanwhile) override {
    return used().read_tree_while(meanwhile);
  }
  Status perform(const Input& input) override {
    if (std::holds_alternative<input::Press>(input)) ++counts_.taps;
    return used().perform(input);
  }

  std::string description() const override { return device_.description(); }
  bool takes_input() const override { return device_.takes_input(); }
  TreeAccess tree_access() const override { return device_.tree_access(); }
  Result<Activity> activity() override { return device_.activity(); }
  Result<SystemUi> system_ui() override { return device_.system_ui(); }
  std::vector<Incident> take_incidents() override { return device_.take_incidents(); }

 private:
  Device& used() {
    ++counts_.operations;
    return device_;
  }

  Device& device_;
  DeviceCounts& counts_;
};

}  // namespace tapwright
