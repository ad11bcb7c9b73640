#include <iostream>

#include "app/commands.hpp"
#include "app/viewer.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "forms/form_model.hpp"
#include "report/markup.hpp"
#include "screen/element_json.hpp"

namespace tapwright {
namespace {

Json json_for(const Element& element, const forms::Understanding& understanding) {
  Json json = to_json(element);
  const forms::Intention* own = understanding.of(element.id);
  if (own == nullptr) return json;
  for (const auto& [axis, label] : {std::pair("business", name_of(own->business)),
                                    {"form", name_of(own->piece)},
                                    {"calculation", name_of(own->calculation)},
                                    {"operation", name_of(own->operation)},
                                    {"value", name_of(own->values.front())}}) {
    if (label != "none") json["intent"][axis] = label;
  }
  if (std::ranges::count(understanding.intentions, own->group, &forms::Intention::group) > 1)
    json["group"] = own->group;
  return json;
}

Result<forms::Understanding> understand(const Screen& screen) {
  TextEncoder encoder(default_models_folder());
  TW_LET(model, forms::FormModel::load(default_models_folder(), encoder));
  return model.understand(screen);
}

void print(const Screen& screen, const Element& element, Json details) {
  std::size_t depth = 0;
  for (int id = element.parent; id != no_node; id = screen[id].parent) ++depth;
  const std::string text = string_at(details, "text");
  for (const char* shown : {"id", "role", "text", "box", "source", "parent", "row", "card"}) details.erase(shown);
  std::cout << printable(std::format("{:4} {}{}{} {}{}\n", element.id, std::string(depth, ' '), name_of(element.role),
                                     text.empty() ? "" : " " + in_quotes(text), to_text(element.seen),
                                     details.empty() ? "" : " " + to_text(details)));
}

}  // namespace

Result<ExitStatus> see_command(const Picture& picture, const Settings& settings) {
  Viewer viewer(settings);
  TW_LET(screen, viewer.view(picture.image, picture.tree));
  if (!picture.marks.empty()) TW_TRY(viewer.write_marked(screen, marks_for(screen), picture.marks));
  TW_LET(understanding, understand(screen));
  Json elements = Json::array();
  for (const Element& element : screen.elements()) {
    if (!element.visible()) continue;
    elements.push_back(json_for(element, understanding));
    if (!settings.json) print(screen, element, elements.back());
  }
  const Size size = screen.frame().size();
  const std::string& foreground = screen.system_ui().foreground;
  Json seen{{"size", Point{size.width, size.height}}, {"elements", std::move(elements)}};
  if (!foreground.empty()) seen["foreground"] = foreground;
  const SystemUi& ui = screen.system_ui();
  for (const auto& [key, box] :
       {std::pair("status_bar", ui.status_bar), {"navigation_bar", ui.navigation_bar}, {"keyboard", ui.keyboard}}) {
    if (!box.empty()) seen[key] = box;
  }
  if (settings.json) std::cout << to_text(seen) << '\n';
  if (!settings.json && !foreground.empty()) std::cout << printable(std::format("in front: {}\n", foreground));
  return ExitStatus::passed;
}

}  // namespace tapwright
