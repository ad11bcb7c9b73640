#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "device/device.hpp"

namespace tapwright::desktop {

/// X's name for a key or character, which VNC uses too.
using Keysym = std::uint32_t;

Keysym keysym_of(char32_t character);

/// A screen with a mouse and a keyboard, at the level of single events.
class Desk {
 public:
  virtual ~Desk() = default;

  virtual std::string description() const = 0;
  virtual Result<Image> capture() = 0;
  /// Moves the pointer, and then has exactly those buttons down: bit 0 is the left one, and bits 3 to 6 the wheel.
  virtual Status point(Point at, unsigned buttons) = 0;
  /// Shift is added where the character needs it.
  virtual Status key(Keysym key, bool down) = 0;
  /// Puts text on the clipboard, where that is surer than keys for characters that the layout lacks. False otherwise.
  virtual Result<bool> copy(const std::string& /*text*/) { return false; }
  /// Before each action: the last moment at which a broken connection can be mended.
  virtual Status prepare() { return {}; }
  /// Whether shortcuts take Command rather than Control.
  virtual bool is_mac() const { return false; }
};

/// A device with no tree, which turns each input into the desk's events. The clock must outlive it.
Result<std::unique_ptr<Device>> drive(std::unique_ptr<Desk> desk, Clock& clock);

}  // namespace tapwright::desktop
