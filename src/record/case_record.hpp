#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/clock.hpp"
#include "base/exchange.hpp"
#include "base/files.hpp"
#include "base/geometry.hpp"
#include "base/json_fwd.hpp"
#include "base/verdict.hpp"

namespace tapwright {

/// The cheapest tier that was sure.
enum class Tier { script, local, model };
template <>
inline constexpr auto enum_names<Tier> = std::array{"script", "local", "model"};

/// Where on the screen something was done or found.
struct Mark {
  Box box;
  std::optional<Point> touch;
  /// The end of a swipe or drag.
  std::optional<Point> release;
};

/// What a script had for a target, and what was taken for it. Empty where nothing was healed.
struct Healing {
  std::string was;
  std::string now;

  bool empty() const { return was.empty(); }
};

/// One clause of a step.
struct PartRecord {
  std::string understood;
  /// What it acted on, or what showed that it holds.
  std::string evidence;
  /// Picture files, relative to the trace. An expectation has no `after`.
  std::string before;
  std::string after;
  Size screen;
  Mark mark;
  Healing healed;
};

struct IncidentRecord {
  std::string kind;
  std::string message;
};

/// The reason of a step that began and did not finish.
inline constexpr const char* cut_short = "the run ended during this step";

struct StepRecord {
  int number = 0;
  int line = 0;
  std::string text;
  /// Nothing for a step that was not reached.
  std::optional<Outcome> outcome;
  Tier decided_by = Tier::local;
  Duration time{0};
  std::vector<PartRecord> parts;
  std::vector<IncidentRecord> incidents;
  std::vector<Exchange> exchanges;
  /// The step as a script holds it, in JSON.
  std::string script;
  /// Where a run has several: the one that it was done on.
  std::string device;

  bool is_healed() const;
};

/// One run of one case: everything that its trace says. Every report is a view of this.
struct CaseRecord {
  std::string path;
  std::string title;
  std::vector<std::string> notes;
  std::string address;
  std::string device;
  bool pixels_only = false;
  /// UTC, in ISO 8601.
  std::string started_at;
  std::string program_version;
  std::vector<StepRecord> steps;
  std::string priority;
  std::vector<std::string> tags;
  /// Of its data, where it has some.
  std::optional<int> row;
  /// What a job has counted, such as its taps.
  std::map<std::string, int> counts;

  /// The folder of the trace. Not stored.
  Path folder;

  /// Fail if a step failed, pass if all passed, and otherwise undecided: so also for a run that was killed.
  Verdict verdict() const;
  /// The step that decided a verdict other than pass.
  const StepRecord* stopped_at() const;
  Duration time() const;
  int model_calls() const;
  int model_tokens() const;
};

// The JSON of the trace. It is also what `--json` and the HTML report show. Reading skips what it does not know.
Json to_json(const StepRecord& step);
Json to_json(const CaseRecord& record);
StepRecord step_from_json(const Json& json);
CaseRecord case_from_json(const Json& json);

}  // namespace tapwright
