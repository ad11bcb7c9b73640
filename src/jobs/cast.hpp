#pragma once

#include <list>

#include "engine/engine.hpp"

namespace tapwright {

/// What a job works with. All of it outlives the job.
struct Workbench {
  Device& device;
  Vision vision;
  const Phrasebook& book;
  Clock& clock;
  /// Where steps may name their device: all of them, starting with that one.
  std::vector<std::pair<std::string, Device*>> named_devices;
};

/// An engine for each device that steps can name. They share what is remembered.
class Cast {
 public:
  Cast(const Workbench& bench, Secrets& secrets, const EngineOptions& options);

  /// With no name, or one that it does not have, it stays with the device of the step before.
  Engine& turn_to(const std::string& name);
  /// Empty if there is only one.
  const std::string& current_name() const { return current_->name; }

 private:
  struct Member {
    Member(std::string own_name, Device& device, const Workbench& bench, Secrets& secrets, const EngineOptions& options)
        : name(std::move(own_name)), engine(device, bench.vision, bench.book, bench.clock, secrets, options) {}

    std::string name;
    Engine engine;
  };

  std::list<Member> members_;
  Member* current_;
};

struct AddressedStep {
  /// Empty if it names none.
  std::string device;
  std::string words;
};

/// Takes "On callee," or "在 callee 上" off the front. It is an error to name another further on.
Result<AddressedStep> split_device(const std::string& step, std::span<const std::string> names);

}  // namespace tapwright
