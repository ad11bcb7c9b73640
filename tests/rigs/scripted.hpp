#pragma once

#include <functional>
#include <vector>

#include "base/clock.hpp"
#include "device/device.hpp"
#include "rigs/sketch.hpp"

namespace tapwright::rigs {

/// Moves only when something waits.
class ManualClock final : public Clock {
 public:
  Instant now() const override { return start + elapsed; }
  void sleep(Duration duration) override { elapsed += duration; }

  static constexpr Instant start{std::chrono::hours(1)};
  Duration elapsed{0};
};

class ScriptedDevice final : public Device {
 public:
  std::function<Sketch()> show;
  std::vector<Input> inputs;
  bool lost = false;

  std::string description() const override { return "scripted"; }
  Result<Image> capture() override { return frame_; }
  Result<Tree> read_tree() override {
    return lost ? error(ErrorKind::device, "the cable was pulled") : Result<Tree>(show().tree());
  }
  Status perform(const Input& input) override {
    inputs.push_back(input);
    return {};
  }

 private:
  Image frame_ = textured_frame();
};

}  // namespace tapwright::rigs
