// The envelope in which a server sends what a model wrote.
#include <algorithm>

#include "base/json.hpp"
#include "base/text.hpp"
#include "model/reply.hpp"

namespace tapwright {
namespace {

std::string text_of(const Json& content) {
  if (content.is_string()) return content.get<std::string>();
  std::string text;
  for (const Json& part : content) text += string_at(part, "text");
  return text;
}

void add_event(const Json& outer, Completion& completion) {
  // Gemini wraps an error in a list.
  const Json& event = outer.is_array() && !outer.empty() ? outer.front() : outer;
  const Json& nested = member(event, "error");
  const Json& failure = nested.is_object() ? nested : event;
  if (nested.is_string()) completion.error_message = nested.get<std::string>();
  if (const std::string message = string_at(failure, "message"); !message.empty()) {
    completion.error_message = message;
    for (const char* key : {"type", "status", "code"}) {
      if (const std::string code = string_at(failure, key); !code.empty()) completion.error_code = code;
    }
  }
  if (const Json& choices = member(event, "choices"); choices.is_array() && !choices.empty()) {
    for (const char* key : {"message", "delta"})
      completion.content += text_of(member(member(choices.front(), key), "content"));
    completion.is_cut_off = completion.is_cut_off || string_at(choices.front(), "finish_reason") == "length";
  }
  const Json& usage = member(event, "usage");
  completion.prompt_tokens =
      std::max({completion.prompt_tokens, integer_at(usage, "prompt_tokens"), integer_at(usage, "input_tokens")});
  completion.reply_tokens =
      std::max({completion.reply_tokens, integer_at(usage, "completion_tokens"), integer_at(usage, "output_tokens")});
}

}  // namespace

Completion read_completion(const HttpResponse& response) {
  Completion completion;
  const Json whole = parse_json(response.body);
  bool is_read = !whole.is_discarded();
  if (is_read) add_event(whole, completion);
  for (const std::string& line : is_read ? std::vector<std::string>() : split(response.body, '\n')) {
    if (!line.starts_with("data:")) continue;
    add_event(parse_json(line.substr(5)), completion);
    is_read = true;
  }
  if (completion.error_message.empty() && (response.status != 200 || !is_read))
    completion.error_message = trim(response.body).empty() ? "it sent nothing" : "it sent " + in_quotes(response.body);
  return completion;
}

}  // namespace tapwright
