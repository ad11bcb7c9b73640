#pragma once

#include <atomic>
#include <map>

#include "rigs/phone/automation_server.hpp"
#include "rigs/phone/shell.hpp"

namespace tapwright::rigs {

/// Android's command-line tools, over a handset. Thread-safe.
class Android {
 public:
  explicit Android(Handset& handset);

  /// `hung_up` tells a program that runs until then when to end.
  Printed run(const std::string& line, const std::function<bool()>& hung_up);
  /// Every command line so far that has these words.
  std::size_t times_run(std::string_view words) const;

  std::optional<std::string> read(const std::string& path) const;
  void write(const std::string& path, std::string bytes);
  /// A setting, or "granted", "installed" or "default_input_method".
  std::string setting(const std::string& name) const;
  /// The port on this computer of the UiAutomator2 server; 0 unless it is running.
  int server_port() const { return instrumented_ ? server_.port() : 0; }
  const AutomationServer& server() const { return server_; }

 private:
  Printed dispatch(const Words& words, const std::string& piped, const std::function<bool()>& hung_up);
  void put(const std::string& name, std::string value);
  /// The display's pixels to one of the screen's.
  double scale() const { return handset_.has(Quirk::resized) ? 0.75 : 1; }

  Printed am(const Words& words);
  Printed cat(const Words& words);
  Printed cmd(const Words& words);
  Printed dumpsys(const Words& words);
  Printed getprop(const Words& words);
  Printed ime(const Words& words);
  Printed input(const Words& words);
  Printed instrument(const std::function<bool()>& hung_up);
  Printed logcat(const Words& words);
  Printed monkey(const Words& words);
  Printed pm(const Words& words);
  Printed rm(const Words& words);
  Printed screencap(const Words& words);
  Printed settings(const Words& words);
  Printed uiautomator(const Words& words);
  Printed wm(const Words& words);
  Printed type(const std::string& text);

  Handset& handset_;
  AutomationServer server_{handset_, Dialect::ui_automator};
  std::atomic<bool> instrumented_ = false;
  mutable std::mutex mutex_;
  std::vector<std::string> history_;
  std::map<std::string, std::string> files_;
  std::map<std::string, std::string> settings_;
  std::string log_;
};

}  // namespace tapwright::rigs
