#include "screen/element_json.hpp"

#include "base/json.hpp"
#include "base/text.hpp"

namespace tapwright {

Json to_json(const Element& element) {
  const bool own_words = !element.text.empty() || is_control(element.role) || element.role == Role::heading;
  Json json{{"id", element.id},
            {"role", name_of(element.role)},
            {"text", own_words ? element.words : ""},
            {"box", element.seen},
            {"source", name_of(element.source)}};
  for (const auto& [key, text] : {std::pair("label", element.any_label()),
                                  {"name", element.name},
                                  {"hint", element.hint},
                                  {"value", element.value},
                                  {"icon", element.icon}}) {
    if (!text.empty()) json[key] = collapse_spaces(text);
  }
  if (element.checked) json["checked"] = *element.checked;
  if (!element.enabled) json["enabled"] = false;
  if (element.selected) json["selected"] = true;
  if (element.focused) json["focused"] = true;
  for (const auto& [key, id] : {std::pair("parent", element.parent), {"row", element.row}, {"card", element.card}}) {
    if (id != no_node && id != element.id) json[key] = id;
  }
  return json;
}

}  // namespace tapwright
