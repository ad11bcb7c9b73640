#include <iostream>

#include "app/commands.hpp"
#include "app/viewer.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "report/markup.hpp"
#include "screen/element_json.hpp"
#include "vision/marks.hpp"

namespace tapwright {
namespace {

std::vector<NumberedBox> marks_for(const Screen& screen) {
  std::vector<NumberedBox> marks;
  for (const Element& element : screen.elements()) {
    if (element.visible() && stands_by_itself(element, screen)) marks.push_back({element.id, element.seen});
  }
  return marks;
}

void print(const Screen& screen, const Element& element) {
  std::size_t depth = 0;
  for (int id = element.parent; id != no_node; id = screen[id].parent) ++depth;
  Json details = to_json(element);
  const std::string text = string_at(details, "text");
  for (const char* shown : {"id", "role", "text", "box", "source", "parent", "row", "card"}) details.erase(shown);
  std::cout << printable(std::format("{:4} {}{}{} {}{}\n", element.id, std::string(depth, ' '), name_of(element.role),
                                     text.empty() ? "" : " " + in_quotes(text), to_text(element.seen),
                                     details.empty() ? "" : " " + to_text(details)));
}

}  // namespace

Result<ExitStatus> see_command(const Picture& picture, const Settings& settings) {
  TW_LET(screen, Viewer(settings).view(picture.image, picture.tree));
  if (!picture.marks.empty())
    TW_TRY(write_file(picture.marks, draw_marks(screen.frame(), marks_for(screen)).encode(ImageFormat::png)));
  Json elements = Json::array();
  for (const Element& element : screen.elements()) {
    if (!element.visible()) continue;
    elements.push_back(to_json(element));
    if (!settings.json) print(screen, element);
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
