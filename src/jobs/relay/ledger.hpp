#pragma once

#include <optional>

#include "base/files.hpp"
#include "base/verdict.hpp"
#include "jobs/relay/mapping.hpp"

namespace tapwright::relay {

/// How far the prompt at hand has got. It is written before each thing that must not be done twice.
struct Ledger {
  enum class Stage { clear, begun, done, answered };

  /// A clear one if there is no such file.
  static Result<Ledger> load(const Path& file);
  Status save(const Path& file) const;
  bool is_about(const std::string& content) const;
  void begin(const std::string& content);

  Stage stage = Stage::clear;
  /// A hash of its words, which may hold a secret.
  std::string prompt;
  Verdict verdict = Verdict::undecided;
  /// Captured from earlier prompts.
  Values values;
};

}  // namespace tapwright::relay

template <>
inline constexpr auto tapwright::enum_names<tapwright::relay::Ledger::Stage> =
    std::array{"clear", "begun", "done", "answered"};
