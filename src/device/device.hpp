#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/image.hpp"
#include "device/input.hpp"
#include "device/tree.hpp"

namespace tapwright {

/// What a device knows of work that has yet to reach the screen.
struct Activity {
  /// False if the device cannot tell. Only a screen that stays the same then shows that it has settled.
  bool known = false;
  /// A page, or an answer from the network, is on its way.
  bool loading = false;
  /// When the app's next one-off timer fires or animation ends.
  std::optional<Duration> next_change;
  /// How many requests and messages the app has sent so far.
  std::uint64_t messages_sent = 0;
  /// How often the app has replaced a sentence with the very same, which no picture shows.
  int rewrites = 0;
};

/// Something that happened without being asked for.
struct Incident {
  enum class Kind {
    uncaught_error,
    crash,
    new_tab,
    not_responding,
    notice,     // about the device rather than the app
    offscreen,  // the app did something that no picture shows, such as starting a download
  };
  Kind kind = Kind::uncaught_error;
  std::string message;
};
template <>
inline constexpr auto enum_names<Incident::Kind> =
    std::array{"uncaught_error", "crash", "new_tab", "not_responding", "notice", "offscreen"};

/// When a device's view tree is worth reading.
enum class TreeAccess {
  live,        // at every look: it is cheaper than a screenshot
  on_request,  // once for each screen that is searched
  costly,      // only where pixels do not suffice: it takes seconds
  none,
};

/// The result of trying one thing that a device or the installation should be able to do.
struct Check {
  enum class State { ok, limited, broken };
  std::string name;
  State state = State::ok;
  std::string detail;
  std::string remedy;
  std::optional<Duration> time;
};
template <>
inline constexpr auto enum_names<Check::State> = std::array{"ok", "limited", "broken"};

/// In characters of the scripts that have been loaded so far.
struct CodeCoverage {
  std::int64_t run = 0;
  std::int64_t loaded = 0;
};

/// A screen that can be seen and touched. Drivers only do as they are told: waiting, searching and judging are
/// written once, above them. Not thread-safe. What a device cannot do is an `ErrorKind::unsupported`.
class Device {
 public:
  virtual ~Device() = default;

  /// For reports, such as "Chromium 140, 390×844 at 2×, touch".
  virtual std::string description() const = 0;
  virtual Result<Image> capture() = 0;
  /// In the pixels of the last capture.
  virtual Result<Tree> read_tree() = 0;
  /// Done once and never repeated. The error is `ErrorKind::uncertain` if the device may have got it.
  virtual Status perform(const Input& input) = 0;

  /// As closing and opening it would, where there is a quicker way.
  virtual Status start_afresh() { return error(ErrorKind::unsupported, "it has to be opened again"); }
  /// Plays the app's animations in a fraction of their time, or stops doing so, where the device can.
  virtual void hurry(bool /*is_on*/) {}
  virtual bool takes_input() const { return true; }
  virtual TreeAccess tree_access() const { return TreeAccess::live; }
  /// A device that can capture while it makes its tree calls `meanwhile` until the tree is ready.
  virtual Result<Tree> read_tree_while(const std::function<Status()>& /*meanwhile*/) { return read_tree(); }
  virtual Result<Activity> activity() { return Activity{}; }
  virtual Result<SystemUi> system_ui() { return SystemUi{}; }
  /// Those since the last call.
  virtual std::vector<Incident> take_incidents() { return {}; }
  /// Since the device was opened, if it was asked to measure that.
  virtual Result<CodeCoverage> code_coverage() { return error(ErrorKind::unsupported, "it is not measured"); }
  /// All that the app under test says it has, each as `SystemUi::foreground` would name it.
  virtual Result<std::vector<std::string>> declared_pages() { return std::vector<std::string>(); }
  /// Tries what this driver needs besides capture and tree, without changing anything in the app.
  virtual std::vector<Check> self_check(const Clock& /*clock*/) { return {}; }
};

/// Times an attempt, which returns what it found. What is unsupported is a limit, and any other error is broken.
Check try_out(std::string name, const Clock& clock, const std::function<Result<std::string>()>& attempt,
              std::string remedy = {});

}  // namespace tapwright
