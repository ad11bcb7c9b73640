#pragma once

#include "device/device.hpp"
#include "jobs/relay/dialogs.hpp"

namespace tapwright::relay {

struct Prompt {
  /// Each that comes up has the next, also if its words are the same.
  int serial = 0;
  Dialog dialog;
  Image frame;
};

/// The watched screen: it tells of each prompt once, when that has finished drawing, and presses its buttons.
class Console {
 public:
  /// The first three must outlive it. With no areas, the whole screen is watched.
  Console(Device& device, TextReader& reader, Clock& clock, std::vector<Area> areas, bool pixels_only)
      : device_(device), reader_(reader), clock_(clock), areas_(std::move(areas)), pixels_only_(pixels_only) {}

  /// Looks once. Gives a prompt that has not been given before.
  Result<std::optional<Prompt>> look(const Wording& wording, const Knows& knows);
  /// The last that was given, as it is now; null once it has gone.
  const Prompt* showing() const { return showing_ ? &*showing_ : nullptr; }
  /// Whether the screen has held still with no prompt on it.
  bool is_clear() const { return is_clear_; }
  bool can_press() const { return device_.takes_input(); }
  TextReader& reader() const { return reader_; }
  /// One of the buttons of the prompt that is showing.
  Status press(const TextLine& button);

 private:
  Result<std::vector<TextLine>> lines_in(const Image& frame, Box area);
  /// Whether the prompt that was answered has made way, though perhaps for its twin.
  Result<bool> was_taken(const Image& frame);
  Status watch_closely();

  Device& device_;
  TextReader& reader_;
  Clock& clock_;
  std::vector<Area> areas_;
  bool pixels_only_;

  Image last_frame_;
  std::optional<Dialog> seen_;
  /// Since when the words and pixels of `seen_`, or its absence, have been as they are.
  Instant seen_since_;
  std::optional<Prompt> showing_;
  bool is_clear_ = false;
  int serial_ = 0;

  struct Press {
    Instant at;
    Image before;
  };
  std::optional<Press> pressed_;
  /// The device's count at the last look, and whether it went up while nothing was pressed.
  Activity activity_;
  bool is_restless_ = false;
};

}  // namespace tapwright::relay
