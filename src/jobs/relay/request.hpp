#pragma once

#include "jobs/relay/rules.hpp"

namespace tapwright::relay {

/// What a prompt asks, without its words about the dialog itself. Each quoted text is taken out, so that a message to
/// be sent is never matched as a request.
struct Request {
  Request(const std::string& content, const Wording& wording);

  /// With a ¤ and a letter in the place of each quoted text.
  std::vector<std::string> sentences;
  /// Those that only set the scene. They may give values.
  std::vector<std::string> background;
  std::vector<std::string> quotes;
  bool is_question = false;

  /// With the quoted texts put back.
  std::string restored(std::string text) const;
  /// Nothing unless the prompt has just one of that sort.
  std::optional<std::string> value(Capture sort) const;
  bool has(Capture sort) const { return !values(sort).empty(); }

 private:
  std::vector<std::string> values(Capture sort) const;
};

/// Whether a sentence has all that the example has, but for small words and misspellings, and no opposite of it.
bool is_like(const std::string& sentence, const std::string& example, const Wording& wording);

}  // namespace tapwright::relay
