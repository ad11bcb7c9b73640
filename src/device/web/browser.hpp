#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "base/clock.hpp"
#include "base/files.hpp"
#include "base/json_fwd.hpp"
#include "base/process.hpp"

namespace tapwright::web {

/// A Chromium of our own with an empty profile, spoken to in the DevTools protocol over a pair of pipes.
/// No port is opened, and the browser exits when the pipes close, however this process ends.
class Browser {
 public:
  /// `session` is empty for the browser itself. A handler may `post`, but not `call`.
  using EventHandler = std::function<void(const std::string& session, const std::string& method, const Json& params)>;

  /// `program` is a name or path; empty to look for one.
  static Result<std::unique_ptr<Browser>> launch(const std::string& program, double scale, Clock& clock);

  Browser(TemporaryFolder profile, Process process, Descriptor commands, Descriptor replies, Clock& clock);
  Browser(const Browser&) = delete;
  Browser& operator=(const Browser&) = delete;
  ~Browser();

  /// Such as "Chrome/140.0.7339.80".
  const std::string& version() const { return version_; }
  void on_event(EventHandler handler) { handler_ = std::move(handler); }
  /// A page's script that holds up input or a look for this long is ended, and its tab gets the event `frozen_event`.
  void stop_scripts_after(Duration time) { freeze_after_ = time; }
  static constexpr std::string_view frozen_event = "Tapwright.frozen";

  /// Sends a command and waits for its result, handling events meanwhile. A command that the browser refuses gives
  /// `{"refused": message}`, and so does one for which `give_up` turns true: an error means that the browser is lost.
  Result<Json> call(const std::string& session, std::string_view method, Json params,
                    const std::function<bool()>& give_up = {});
  /// Sends a command whose result does not matter.
  void post(const std::string& session, std::string_view method, Json params);
  /// Handles the events that have arrived, and those that arrive within `wait`.
  Status pump(Duration wait = {});

 private:
  Result<std::optional<Json>> receive(Duration wait);
  Error explain_exit() const;

  // Destroyed from the last to the first: the profile goes once nothing can write to it.
  TemporaryFolder profile_;
  Process process_;
  Descriptor commands_;
  Descriptor replies_;
  Clock& clock_;
  EventHandler handler_;
  std::string version_;
  std::string unread_;
  std::size_t scanned_ = 0;
  int last_id_ = 0;
  /// The last command was never answered.
  bool is_silent_ = false;
  Duration freeze_after_{30'000};
};

}  // namespace tapwright::web
