#pragma once

#include <expected>
#include <string>

#include "base/http.hpp"
#include "base/json_fwd.hpp"

namespace tapwright {

/// A value, or why a model's answer was not taken, in words that it can be told.
template <class T>
using Checked = std::expected<T, std::string>;

/// A server's response, whether it came whole or as a stream of events.
struct Completion {
  std::string content;
  bool is_cut_off = false;
  int prompt_tokens = 0;
  int reply_tokens = 0;
  /// Both empty unless it is an error, which a status of 200 does not rule out.
  std::string error_message;
  std::string error_code;
};

Completion read_completion(const HttpResponse& response);

/// The JSON object in what a model wrote, past its thoughts and wrappings, with slips of punctuation mended.
/// One that is cut off is never completed: `{"mark": 1` may have been 12.
Checked<Json> answer_in(const std::string& content);

}  // namespace tapwright
