#pragma once

#include <string>

#include "base/clock.hpp"

namespace tapwright {

/// One request to a model, and what came of it.
struct Exchange {
  /// Such as "pick" or "judge".
  std::string role;
  std::string model;
  /// What it was told to do, and then what it was given to do that with.
  std::string instructions;
  std::string prompt;
  std::string reply;
  /// Why there was no reply, or why it was not taken.
  std::string problem;
  int prompt_tokens = 0;
  int reply_tokens = 0;
  Duration time{0};
  /// The file of the picture that was sent, once it is in a trace.
  std::string picture;
};

}  // namespace tapwright
