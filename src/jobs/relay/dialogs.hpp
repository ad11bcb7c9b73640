#pragma once

#include <functional>

#include "jobs/relay/regions.hpp"
#include "jobs/relay/rules.hpp"
#include "vision/text_reader.hpp"

namespace tapwright::relay {

/// A message on the watched screen.
struct Dialog {
  std::string title;
  /// Without its title, and without a countdown.
  std::string content;
  /// Around the message, and around that with its buttons.
  Box words;
  Box box;
  std::vector<TextLine> buttons;
  /// It has buttons, a background of its own and few lines, so it is a prompt even if nobody knows what it means.
  bool is_evident = false;

  /// Null if it has none of those.
  const TextLine* button_among(const std::vector<std::string>& labels) const;
};

/// Whether the words mean something, which makes a prompt of a message that is not evidently one.
using Knows = std::function<bool(const std::string& content)>;

/// The likeliest of the messages that have a row of buttons under them; or else an area's text, if there is little.
/// With no areas, it is sought everywhere.
Result<std::optional<Dialog>> find_prompt(const Image& frame, const std::vector<Area>& areas,
                                          const std::function<Result<std::vector<TextLine>>(Box)>& read_lines,
                                          const Wording& wording, const Knows& knows);

}  // namespace tapwright::relay
