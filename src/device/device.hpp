#pragma once

#include <cstdint>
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
};

/// Something that happened in the app without being asked for.
struct Incident {
  enum class Kind { uncaught_error, crash, new_tab };
  Kind kind = Kind::uncaught_error;
  std::string message;
};
template <>
inline constexpr auto enum_names<Incident::Kind> = std::array{"uncaught_error", "crash", "new_tab"};

/// A screen that can be seen and touched. Drivers only do as they are told: waiting, searching and judging are
/// written once, above them. Not thread-safe. What a device cannot do is an `ErrorKind::unsupported`.
class Device {
 public:
  virtual ~Device() = default;

  /// For reports, such as "Chromium 140, 390×844 at 2×, touch".
  virtual std::string description() const = 0;
  virtual Result<Image> capture() = 0;
  virtual Result<Tree> read_tree() = 0;
  /// Done once and never repeated, also where it ends in an error.
  virtual Status perform(const Input& input) = 0;

  virtual Result<Activity> activity() { return Activity{}; }
  /// Those since the last call.
  virtual std::vector<Incident> take_incidents() { return {}; }
};

}  // namespace tapwright
