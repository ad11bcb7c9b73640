#pragma once

#include <span>
#include <vector>

#include "engine/checker.hpp"
#include "engine/watcher.hpp"
#include "language/sentence.hpp"
#include "language/variables.hpp"
#include "record/secrets.hpp"

namespace tapwright {

struct EngineOptions {
  /// How long one step may wait. "Wait until" gets three times as long.
  Duration timeout{10'000};
  bool pixels_only = false;
  Variables variables = [](const std::string&) { return std::optional<std::string>(); };
};

struct StepResult {
  Outcome outcome;
  std::vector<Part> parts;
  std::vector<Incident> incidents;
  /// Only an expectation went wrong, so the app is where the next step expects it.
  bool can_continue = true;
};

/// The loop that every job shares: see, understand, act, verify.
class Engine {
 public:
  /// All must outlive it. Values typed into password fields are added to the secrets.
  Engine(Device& device, Vision vision, const Phrasebook& book, Clock& clock, Secrets& secrets, EngineOptions options)
      : secrets_(secrets), options_(std::move(options)), watcher_(device, vision, book, clock, options_.pixels_only) {}

  /// `following` is the next step, if there is one: an action makes way for a toast that it is expected to show.
  StepResult perform(const Sentence& sentence, const Sentence* following = nullptr);

 private:
  Attempt<std::size_t> perform_clause(std::span<const Reading> readings, const std::vector<Intent>& later,
                                      Deadline& deadline, Part& part);

  Secrets& secrets_;
  EngineOptions options_;
  Watcher watcher_;
  SinceAction since_;
};

}  // namespace tapwright
