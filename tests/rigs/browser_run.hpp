#pragma once

#include <ostream>
#include <string>

#include "base/clock.hpp"
#include "device/device.hpp"
#include "engine/worker.hpp"
#include "model/advisor.hpp"
#include "record/case_record.hpp"
#include "rigs/site.hpp"

namespace tapwright::rigs {

struct RunSetup {
  std::string viewport = "phone";
  /// Generous, so that a busy machine does not matter. A case that is meant to fail waits this long, so it sets less.
  Duration timeout{20'000};
  bool pixels = false;
  bool continue_on_error = false;
  /// Beside the page under test, which is at "/".
  Site::Pages pages;
  ModelTier* model = nullptr;
  WorkerOptions functions;
  /// The text of the script to replay.
  std::string script;
  bool frozen = false;
  std::map<std::string, std::string> params;
};

inline const RunSetup impatient{.timeout = Duration(1500), .continue_on_error = true};

struct BrowserRun {
  CaseRecord record;
  /// What the page itself noted, each followed by ";": the truth to hold the verdicts against.
  std::string notes;

  /// A letter for each step that ran: P for pass, F for fail and U for undecided.
  std::string verdicts() const;
  /// The reason and the nearest candidates of a step, counted from 1.
  std::string story(std::size_t step) const;

  bool operator==(std::string_view expected_verdicts) const { return verdicts() == expected_verdicts; }
};

std::ostream& operator<<(std::ostream& out, const BrowserRun& run);

/// Runs a case on any device, with real OCR.
CaseRecord run_on(Device& device, Clock& clock, const std::string& steps, const RunSetup& setup);

/// Runs a case in a real Chromium, with real OCR. Throws if it cannot be started.
BrowserRun run_in_browser(const std::string& page, const std::string& steps, const RunSetup& setup = {});

}  // namespace tapwright::rigs
