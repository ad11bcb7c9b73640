#include "engine/arguments.hpp"

#include "base/json.hpp"
#include "base/text.hpp"

namespace tapwright {

Json arguments_of(const intent::Call& call) {
  Json arguments = Json::array();
  for (const Words& words : call.arguments) {
    const std::string folded = fold(words.text);
    const Json constant = parse_json(folded == "none" ? "null" : folded);
    arguments.push_back(words.form == Words::Form::quoted || constant.is_discarded() ? Json(words.text) : constant);
  }
  return arguments;
}

}  // namespace tapwright
