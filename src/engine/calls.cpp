// The clauses that call a user's own code.
#include <algorithm>

#include "base/json.hpp"
#include "base/text.hpp"
#include "engine/arguments.hpp"
#include "engine/engine.hpp"
#include "screen/element_json.hpp"

namespace tapwright {
namespace {

/// The result's values by name: a map's own, or else those that the step gives, in order.
Result<Json> named_values(const Json& result, const intent::Call& call) {
  if (result.is_object()) {
    const auto missing =
        std::ranges::find_if(call.names, [&](const std::string& name) { return member(result, name).is_null(); });
    if (missing == call.names.end()) return result;
    std::vector<std::string> keys;
    for (const auto& [key, value] : result.items())
      keys.push_back(std::format("[{}]{}", key, value.is_null() ? " with no value" : ""));
    return error(ErrorKind::unsupported, "{} returned no [{}], but {}", call.function, *missing,
                 keys.empty() ? "an empty map" : join(keys, ", "));
  }
  Json values = Json::object();
  if (call.names.empty()) return values;
  const Json list = result.is_null()                             ? Json::array()
                    : result.is_array() && call.names.size() > 1 ? result
                                                                 : Json::array({result});
  if (list.size() != call.names.size())
    return error(ErrorKind::unsupported, "the step names {} values, but {} returned {}", call.names.size(),
                 call.function, list.size());
  for (std::size_t i = 0; i < list.size(); ++i) values[call.names[i]] = list[i];
  return values;
}

}  // namespace

Attempt<Json> Engine::show_function() {
  Deadline deadline(watcher_.clock(), options_.timeout);
  TW_TRY(watcher_.settle(Calm::brief, deadline));
  TW_TRY(watcher_.consult_tree(deadline));
  const Screen& screen = watcher_.screen();
  const Path picture = worker_.folder() / "screen.png";
  if (const Image frame = picture_of(screen); !frame.empty())
    TW_TRY(write_file(picture, frame.encode(ImageFormat::png)));
  Json elements = Json::array();
  for (const Element& element : screen.elements()) {
    if (element.visible()) elements.push_back(to_json(element));
  }
  return Json{{"verdict", "pass"}, {"elements", std::move(elements)}, {"screenshot", picture.string()}};
}

Attempt<Json> Engine::ask_worker(const Json& request, const std::string& name, Pass& pass) {
  const Instant start = watcher_.clock().now();
  Attempt<Json> result = worker_.request(request, name, [&](const Json& wish) -> Json {
    const Attempt<Json> done =
        wish.contains("see")
            ? show_function()
            : perform_within(string_at(wish, "step"), pass).transform([] { return Json{{"verdict", "pass"}}; });
    if (done) return *done;
    return {{"verdict", name_of(done.error().outcome.verdict)}, {"reason", done.error().outcome.reason}};
  });
  pass.deadline.extend(watcher_.clock().now() - start);
  pass.result.can_continue = false;
  return result;
}

void Engine::note_secrets_in(const Json& result) {
  if (!result.is_object()) return;
  for (const auto& [name, value] : result.items()) {
    if (watcher_.scene().book.mentions(WordList::passwords, name) && !value.is_null())
      secrets_.add(value.is_string() ? value.get<std::string>() : to_text(value));
  }
}

Attempt<> Engine::call(const intent::Call& call, Pass& pass, Part& part) {
  TW_LET(result, ask_worker({{"call", call.function}, {"arguments", arguments_of(call)}}, call.function, pass));
  TW_LET(values, named_values(result, call));
  note_secrets_in(values);
  std::vector<std::string> told;
  for (const auto& [name, value] : values.items()) {
    if (value.is_null()) continue;
    const std::string text = value.is_string() ? value.get<std::string>() : to_text(value);

    told.push_back(std::format("[{}] is {}", name, in_quotes(text)));
    discourse_.remember(name, text);
  }
  part.evidence = !told.empty()      ? join(told, ", ")
                  : result.is_null() ? "it returned"
                                     : "it returned " + in_quotes(to_text(result));
  return {};
}

Attempt<std::string> Engine::ask(const std::string& function, const std::string& argument) {
  StepResult steps;
  Pass pass{.deadline = Deadline(watcher_.clock(), options_.timeout), .result = steps};
  TW_LET(result, ask_worker({{"call", function}, {"arguments", Json::array({argument})}}, function, pass));
  if (!result.is_string() && !result.is_number()) return stop(Verdict::undecided, function + " returned no text");
  return result.is_string() ? result.get<std::string>() : to_text(result);
}

Attempt<Skills> Engine::skills_for(Pass& pass) {
  if (worker_.options().skills.empty() || worker_.is_busy()) return Skills();
  TW_LET(listed, ask_worker({{"skills", worker_.options().skills}}, "the skills", pass));
  if (!listed.is_array()) return stop(Verdict::undecided, "the worker did not give its skills as a list");
  return Skills{to_text(listed),
                [this, &pass](const std::string& name, const std::string& arguments) -> Attempt<std::string> {
                  TW_LET(result, ask_worker({{"skill", name}, {"arguments", parse_json(arguments)}}, name, pass));
                  note_secrets_in(result);
                  return to_text(result);
                }};
}

}  // namespace tapwright
